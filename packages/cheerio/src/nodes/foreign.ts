import { Namespace } from "@tagmill/tokenizer/internal";
import { NodeType } from "@tagmill/tree";
import {
  createStore,
  DOCUMENT,
  NAMESPACE_URIS,
  NO_OFFSET,
  NONE,
  type NodeId,
  type NodeStore,
} from "@tagmill/tree/internal";
import { type AnyNode, type Element, ElementType, type ProcessingInstruction } from "./node-types.js";
import { CDATA_NAME, isNode, nameNumber, nodeAt } from "./nodes.js";

type Foreign = Partial<Omit<Element, "type"> & Omit<ProcessingInstruction, "type" | "nodeType">> & { type: string };

const TYPES: Record<string, NodeType | undefined> = {
  [ElementType.Tag]: NodeType.Element,
  [ElementType.Script]: NodeType.Element,
  [ElementType.Style]: NodeType.Element,
  [ElementType.Text]: NodeType.Text,
  [ElementType.Comment]: NodeType.Comment,
  [ElementType.Directive]: NodeType.ProcessingInstruction,
  [ElementType.CDATA]: NodeType.DocumentFragment,
  [ElementType.Root]: NodeType.DocumentFragment,
};

const copies = new WeakMap<object, AnyNode>();

function isForeign(value: unknown): value is Foreign {
  const node = value as Foreign | null;
  if (typeof node !== "object" || node === null || !Object.hasOwn(TYPES, node.type)) return false;
  return typeof node.data === "string" || Array.isArray(node.children) || typeof node.attribs === "object";
}

function copyOne(store: NodeStore, node: Foreign): NodeId {
  const isDoctype = node["x-name"] !== undefined;
  const type = isDoctype ? NodeType.DocumentType : (TYPES[node.type] as NodeType);
  const name = node.type === ElementType.CDATA ? CDATA_NAME : node.name;
  const namespace = Math.max(Namespace.Html, NAMESPACE_URIS.indexOf(node.namespace ?? ""));
  const copy = store.create(type, name ? nameNumber(store, name) : 0, namespace, NO_OFFSET, NO_OFFSET);
  if (isDoctype) {
    const [publicId, systemId] = [node["x-publicId"] ?? "", node["x-systemId"] ?? ""];
    store.doctypes.set(copy, { name: node["x-name"] ?? "", publicId, systemId });
  } else if (type === NodeType.Element) {
    for (const [key, value] of Object.entries(node.attribs ?? {})) {
      const prefix = node["x-attribsPrefix"]?.[key];
      store.appendAttribute(copy, nameNumber(store, prefix ? `${prefix}:${key}` : key), String(value));
    }
  } else if (type !== NodeType.DocumentFragment) store.setData(copy, String(node.data));
  return copy;
}

function copyTree(top: Foreign): void {
  const store = createStore();
  const pending: [Foreign, NodeId][] = [[top, top.type === ElementType.Root ? DOCUMENT : copyOne(store, top)]];
  for (const [node, copy] of pending) {
    copies.set(node, nodeAt(store, copy));
    for (const child of (node.children ?? []) as Foreign[]) {
      const childCopy = copyOne(store, child);
      store.insert(copy, childCopy, NONE);
      pending.push([child, childCopy]);
    }
  }
  store.compact();
}

/**
 * A node of this package, or null for what is no node. A node from htmlparser2 or the real cheerio, or one written as
 * a plain object, is copied with all its tree the first time that it is met.
 */
export function ownNode(value: unknown): AnyNode | null {
  if (isNode(value)) return value;
  if (!isForeign(value)) return null;
  let top = value;
  while (!copies.has(top) && !isNode(top.parent) && isForeign(top.parent)) top = top.parent;
  if (!copies.has(top)) copyTree(top);
  if (!copies.has(value)) copyTree(value);
  return copies.get(value) as AnyNode;
}
