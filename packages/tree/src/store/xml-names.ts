import type { NodeId, NodeStore } from "./node-store.js";

/** By `Namespace`. */
export const NAMESPACE_URIS: readonly string[] = [
  "http://www.w3.org/1999/xhtml",
  "http://www.w3.org/2000/svg",
  "http://www.w3.org/1998/Math/MathML",
];

/** The prefixes that need no declaration. */
export const FIXED_PREFIXES: ReadonlyMap<string, string> = new Map([
  ["xml", "http://www.w3.org/XML/1998/namespace"],
  ["xmlns", "http://www.w3.org/2000/xmlns/"],
]);

/** What XML says of an element's name beyond its local part. Elements share these, so none is ever changed. */
export interface XmlName {
  readonly prefix: string | null;
  readonly namespaceURI: string | null;
  /** What the prefixes of its attributes stand for. */
  readonly attributeUris: ReadonlyMap<string, string> | null;
}

export function setXmlName(store: NodeStore, element: NodeId, name: XmlName): void {
  store.xmlNames ??= [];
  store.xmlNames[element] = name;
}

/** The part of a name before its colon, or "". */
export function prefixIn(name: string): string {
  const colon = name.indexOf(":");
  return colon > 0 && colon < name.length - 1 ? name.slice(0, colon) : "";
}

/** A name without its prefix. */
export function localIn(name: string): string {
  return prefixIn(name) === "" ? name : name.slice(name.indexOf(":") + 1);
}

export function prefixOf(store: NodeStore, element: NodeId): string | null {
  return store.xmlNames?.[element]?.prefix ?? null;
}

/** An element's name as it is written, such as `dc:creator`. */
export function qualifiedName(store: NodeStore, element: NodeId): string {
  const prefix = prefixOf(store, element);
  return prefix === null ? store.localName(element) : `${prefix}:${store.localName(element)}`;
}

export function namespaceUriOf(store: NodeStore, element: NodeId): string | null {
  const name = store.xmlNames?.[element];
  return name ? name.namespaceURI : (NAMESPACE_URIS[store.namespace(element)] ?? null);
}

/** The namespace of an XML element's attribute, given its name as written. */
export function attributeNamespaceOf(store: NodeStore, element: NodeId, name: string): string | null {
  const prefix = name === "xmlns" ? name : prefixIn(name);
  return FIXED_PREFIXES.get(prefix) ?? store.xmlNames?.[element]?.attributeUris?.get(prefix) ?? null;
}
