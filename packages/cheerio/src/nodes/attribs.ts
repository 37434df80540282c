import { foreignNamespaceOf, localIn, type NodeId, type NodeStore, prefixIn, reclaim } from "@tagmill/tree/internal";
import type { Element } from "./node-types.js";
import { homeOf, nameNumber, placeOf } from "./nodes.js";
import { originOf } from "./origin.js";

type Attribs = Record<string, string>;

/** The `attribs` that have been handed out: plain objects kept up to date, behind proxies that pass edits on. */
const mirrors = new WeakMap<Element, { values: Attribs; proxy: Attribs }>();
const PREFIXES = ["xlink:", "xml:", "xmlns:"];

/** In SVG and MathML, cheerio calls `xlink:href` just `href`. */
function keyOf(store: NodeStore, element: NodeId, name: string): string {
  return store.tag(element) === 0 && foreignNamespaceOf(name) ? localIn(name) : name;
}

function indexOf(store: NodeStore, element: NodeId, key: string): number {
  const index = store.attributeIndex(element, store.names.find(key));
  if (index >= 0 || store.tag(element) !== 0) return index;
  const name = PREFIXES.map((prefix) => prefix + key).find(
    (full) => keyOf(store, element, full) === key && store.attributeIndex(element, store.names.find(full)) >= 0,
  );
  return name === undefined ? -1 : store.attributeIndex(element, store.names.find(name));
}

export function readAttribute(element: Element, key: string): string | undefined {
  const store = homeOf(element);
  const id = placeOf(element);
  const index = indexOf(store, id, key);
  return index < 0 ? undefined : store.attributeValue(id, index);
}

/** Null removes the attribute. */
export function writeAttribute(element: Element, key: string, value: string | null): void {
  const store = homeOf(element);
  const id = placeOf(element);
  const index = indexOf(store, id, key);
  if (index < 0 && value === null) return;
  const name = index < 0 ? nameNumber(store, key) : store.attributeName(id, index);
  if (value === null) store.removeAttribute(id, name);
  else store.setAttribute(id, name, value);
  const values = mirrors.get(element)?.values;
  if (values && value === null) delete values[keyOf(store, id, key)];
  else if (values) values[keyOf(store, id, key)] = value as string;
  reclaim(store);
}

export function attribsOf(element: Element): Attribs {
  const known = mirrors.get(element);
  if (known) return known.proxy;
  const store = homeOf(element);
  const id = placeOf(element);
  const values: Attribs = originOf(store).isLoose ? {} : Object.create(null);
  for (let index = 0; index < store.attributeCount(id); index++) {
    values[keyOf(store, id, store.names.text(store.attributeName(id, index)))] = store.attributeValue(id, index);
  }
  const write = (key: string | symbol, value: string | null): boolean => {
    if (typeof key === "string" && mirrors.get(element)?.values === values) writeAttribute(element, key, value);
    else if (value === null) Reflect.deleteProperty(values, key);
    else Reflect.set(values, key, value);
    return true;
  };
  const proxy = new Proxy(values, {
    set: (_, key, value) => write(key, String(value ?? "")),
    deleteProperty: (_, key) => write(key, null),
  });
  mirrors.set(element, { values, proxy });
  return proxy;
}

/** The object that was `attribs` until now keeps its values, as programs save it before they clear it. */
export function replaceAttribs(element: Element, attribs: Attribs | null): void {
  if (attribs === mirrors.get(element)?.proxy) return;
  const entries = Object.entries(attribs ?? {});
  mirrors.delete(element);
  const store = homeOf(element);
  const id = placeOf(element);
  for (let index = store.attributeCount(id) - 1; index >= 0; index--) {
    store.removeAttribute(id, store.attributeName(id, index));
  }
  for (const [key, value] of entries) writeAttribute(element, key, String(value ?? ""));
}

export function attributeList(element: Element): Element["attributes"] {
  const store = homeOf(element);
  const id = placeOf(element);
  return Array.from({ length: store.attributeCount(id) }, (_, index) => {
    const name = store.names.text(store.attributeName(id, index));
    const namespace = store.tag(id) === 0 ? foreignNamespaceOf(name) : undefined;
    return {
      name: keyOf(store, id, name),
      value: store.attributeValue(id, index),
      namespace,
      prefix: namespace && prefixIn(name),
    };
  });
}
