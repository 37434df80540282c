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
