import type { NodeId, NodeStore } from "../store/node-store.js";
import { attributeNamespaceOf, localIn, prefixIn } from "../store/xml-names.js";

export interface Attribute {
  name: string;
  localName: string;
  prefix: string | null;
  namespaceURI: string | null;
  value: string;
}

const PREFIX_URIS: Record<string, string> = {
  xlink: "http://www.w3.org/1999/xlink",
  xml: "http://www.w3.org/XML/1998/namespace",
  xmlns: "http://www.w3.org/2000/xmlns/",
};
const NAMESPACED = /^(?:xlink:(?:actuate|arcrole|href|role|show|title|type)|xml:(?:lang|space)|xmlns(?::xlink)?)$/;

/** On an SVG or MathML element, the standard gives a few attributes a namespace. */
export function foreignAttribute(name: string, value: string): Attribute {
  if (!NAMESPACED.test(name)) return { name, localName: name, prefix: null, namespaceURI: null, value };
  const [first, second] = name.split(":");
  return { name, localName: second ?? first, prefix: second ? first : null, namespaceURI: PREFIX_URIS[first], value };
}

export function xmlAttribute(store: NodeStore, element: NodeId, name: string, value: string): Attribute {
  const prefix = prefixIn(name) || null;
  return { name, localName: localIn(name), prefix, namespaceURI: attributeNamespaceOf(store, element, name), value };
}

export const VALID_NAMES = {
  element: /^[A-Za-z][^\0\t\n\f\r />]*$/,
  XML: /^[A-Za-z_:\xc0-\uffff][\w.:\xb7\xc0-\uffff-]*$/,
  attribute: /^[^\0\t\n\f\r />=]+$/,
};

/** Refuses a name that would be read as something else once written. */
export function requireValidName(kind: keyof typeof VALID_NAMES, name: string): void {
  if (typeof name === "string" && VALID_NAMES[kind].test(name)) return;
  throw new DOMException(`${JSON.stringify(name)} is not a valid ${kind} name`, "InvalidCharacterError");
}
