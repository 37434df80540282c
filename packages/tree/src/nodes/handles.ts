import { type NodeId, NodeStore, NodeType } from "../store/node-store.js";
import { Document } from "./document.js";
import { Element } from "./element.js";
import { Comment, DocumentType, ProcessingInstruction, Text } from "./leaves.js";
import type { Node } from "./node.js";
import { DocumentFragment } from "./parent-node.js";

function makeHandle(store: NodeStore, node: NodeId): Node {
  switch (store.type(node)) {
    case NodeType.Element:
      return new Element(store, node);
    case NodeType.Text:
      return new Text(store, node);
    case NodeType.Comment:
      return new Comment(store, node);
    case NodeType.ProcessingInstruction:
      return new ProcessingInstruction(store, node);
    case NodeType.DocumentType:
      return new DocumentType(store, node);
    case NodeType.DocumentFragment:
      return new DocumentFragment(store, node);
    default:
      return new Document(store, node);
  }
}

/** A store that holds only its document node. Fill it, then call `compact`. */
export function createStore(): NodeStore {
  return new NodeStore(makeHandle);
}

/** The flat tree that holds a node. Guards against the commonest slips: HTML text, or a search's null. */
export function storeOf(node: Node): NodeStore {
  if (node?.store !== undefined) return node.store;
  const given =
    typeof node === "string" ? "a string; call parse() on HTML first" : node === null ? "null" : typeof node;
  throw new TypeError(`expected a node of @tagmill/tree but got ${given}`);
}

/** A node's number in its store. */
export function idOf(node: Node): NodeId {
  return node.nodeId;
}
