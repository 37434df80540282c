import { type Document, DocumentType, Element, type Node, parse, type RepairPolicy } from "@tagmill/tree";
import { idOf, storeOf, traverse } from "@tagmill/tree/internal";
import { Allowance } from "./excerpt.js";
import { type PlacedList, packPlaced } from "./packed-list.js";
import { parsePage } from "./parse-page.js";
import { type Span, spanOf } from "./spans.js";

export interface NodeRow {
  kind: "element" | "text" | "other";
  /** An element's name, or the text of any other node. */
  label: string;
  attributes?: [string, string][];
  /** Whether the source has no start tag for this element. */
  isImplied?: boolean;
}

/** The nodes in document order, without blank text. */
export interface TreeRows {
  rows: PlacedList<NodeRow>;
  depths: Int32Array;
}

function rowOf(node: Node, allowance: Allowance): NodeRow {
  const [store, nodeId] = [storeOf(node), idOf(node)];
  if (node instanceof Element) {
    // Repair may copy one long value to many elements.
    const attributes = node.attributes.map(({ name, value }): [string, string] => [name, allowance.keep(value)]);
    return { kind: "element", label: node.localName, attributes, isImplied: !store.hasOwnTag(nodeId) };
  }
  if (node instanceof DocumentType) return { kind: "other", label: `<!DOCTYPE ${node.name}>` };
  const text = (node.nodeValue ?? "").trim();
  if (store.isText(nodeId)) return { kind: "text", label: text };
  return { kind: "other", label: node.nodeName === "#comment" ? `<!-- ${text} -->` : `<?${node.nodeName} ${text}?>` };
}

export function treeRows(document: Document): TreeRows {
  const [store, root] = [storeOf(document), idOf(document)];
  const allowance = new Allowance();
  const rows: [NodeRow, Span | null][] = [];
  const depths: number[] = [];
  let depth = -1;
  traverse(store, root, {
    enter(nodeId) {
      const node = store.handle(nodeId) as Node;
      const row = nodeId === root ? null : rowOf(node, allowance);
      if (row?.label) {
        rows.push([row, spanOf(node)]);
        depths.push(depth);
      }
      depth++;
      return true;
    },
    leave: () => depth--,
  });
  return { rows: packPlaced(rows), depths: Int32Array.from(depths) };
}

export function tree({ html, policy }: { html: string; policy: RepairPolicy }): TreeRows {
  return treeRows(policy === "standard" ? parsePage(html) : parse(html, { repair: policy }));
}
