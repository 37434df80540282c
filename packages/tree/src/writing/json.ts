import { Namespace } from "@tagmill/tokenizer/internal";
import { type DoctypeParts, type NodeId, type NodeStore, NodeType } from "../store/node-store.js";
import { traverse } from "../store/traverse.js";
import { qualifiedName } from "../store/xml-names.js";

export type NodeJson =
  | { type: "document" | "fragment"; children: NodeJson[] }
  | {
      type: "element";
      name: string;
      namespace?: "svg" | "math";
      attributes: Record<string, string>;
      children: NodeJson[];
    }
  | { type: "text" | "comment"; data: string }
  | { type: "processingInstruction"; target: string; data: string }
  | ({ type: "doctype" } & DoctypeParts);

/** One node, with its children left empty. */
export function describeNode(store: NodeStore, node: NodeId): NodeJson {
  switch (store.type(node)) {
    case NodeType.Element: {
      const pairs = Array.from({ length: store.attributeCount(node) }, (_, index) => [
        store.names.text(store.attributeName(node, index)),
        store.attributeValue(node, index),
      ]);
      const namespace = store.namespace(node);
      return {
        type: "element",
        name: qualifiedName(store, node),
        ...(namespace === Namespace.Svg && { namespace: "svg" }),
        ...(namespace === Namespace.MathMl && { namespace: "math" }),
        attributes: Object.fromEntries(pairs),
        children: [],
      };
    }
    case NodeType.Text:
      return { type: "text", data: store.data(node) };
    case NodeType.Comment:
      return { type: "comment", data: store.data(node) };
    case NodeType.ProcessingInstruction:
      return { type: "processingInstruction", target: store.localName(node), data: store.data(node) };
    case NodeType.DocumentType:
      return { type: "doctype", ...(store.doctypes.get(node) as DoctypeParts) };
    default:
      return { type: store.type(node) === NodeType.Document ? "document" : "fragment", children: [] };
  }
}

/** A template's content is given as its children. */
export function toJson(store: NodeStore, root: NodeId): NodeJson {
  const lists: NodeJson[][] = [[]];
  traverse(store, root, {
    enter(node) {
      const json = describeNode(store, node);
      lists[lists.length - 1].push(json);
      if ("children" in json) lists.push(json.children);
      return "children" in json;
    },
    leave: () => lists.pop(),
  });
  return lists[0][0];
}
