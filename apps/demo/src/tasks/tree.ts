import { type Document, DocumentType, Element, type Node, parse, type RepairPolicy } from "@tagmill/tree";
import { idOf, storeOf, traverse } from "@tagmill/tree/internal";
import { attributeExcerpts, clip, excerpt } from "./excerpt.js";
import { type PackedList, pack } from "./packed-list.js";
import { type Span, spanOf } from "./spans.js";

export interface NodeRow {
  kind: "element" | "text" | "other";
  /** An element's name, or the text of any other node. */
  label: string;
  attributes?: [string, string][];
  /** Whether the source has no start tag for this element. */
  isImplied?: boolean;
  span: Span | null;
}

/** The nodes in document order, without blank text. */
export interface TreeRows {
  rows: PackedList<NodeRow>;
  depths: Int32Array;
}

function rowOf(node: Node): NodeRow {
  const [store, nodeId] = [storeOf(node), idOf(node)];
  const span = spanOf(node);
  if (node instanceof Element) {
    const attributes = attributeExcerpts(node.attributes.map(({ name, value }) => [name, value]));
    return { kind: "element", label: clip(node.localName), attributes, isImplied: !store.hasOwnTag(nodeId), span };
  }
  if (node instanceof DocumentType) return { kind: "other", label: clip(`<!DOCTYPE ${node.name}>`), span };
  const text = excerpt(node.nodeValue ?? "");
  if (store.isText(nodeId)) return { kind: "text", label: text, span };
  return {
    kind: "other",
    label: node.nodeName === "#comment" ? `<!-- ${text} -->` : `<?${node.nodeName} ${text}?>`,
    span,
  };
}

export function treeRows(document: Document): TreeRows {
  const [store, root] = [storeOf(document), idOf(document)];
  const rows: NodeRow[] = [];
  const depths: number[] = [];
  let depth = -1;
  traverse(store, root, {
    enter(node) {
      const row = node === root ? null : rowOf(store.handle(node));
      if (row?.label) {
        rows.push(row);
        depths.push(depth);
      }
      depth++;
      return true;
    },
    leave: () => depth--,
  });
  return { rows: pack(rows), depths: Int32Array.from(depths) };
}

export function tree({ html, policy }: { html: string; policy: RepairPolicy }): TreeRows {
  return treeRows(parse(html, { repair: policy }));
}
