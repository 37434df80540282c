import { LimitError } from "@tagmill/tokenizer";
import { trimWhitespace } from "@tagmill/tokenizer/internal";
import type { Handle, NodeId, NodeStore } from "../store/node-store.js";
import { traverse } from "../store/traverse.js";
import { describeNode } from "./json.js";

/** Past this depth a line gives its depth as a number, or the output would be quadratic. */
const DEEPEST_INDENT = 60;
const PREVIEW = { lines: 24, width: 100 };

function label(store: NodeStore, node: NodeId): string {
  const json = describeNode(store, node);
  switch (json.type) {
    case "element": {
      const attributes = Object.entries(json.attributes).map(([name, value]) => ` ${name}=${JSON.stringify(value)}`);
      return `<${json.namespace ? `${json.namespace} ` : ""}${json.name}${attributes.join("")}>`;
    }
    case "text":
      return JSON.stringify(json.data);
    case "comment":
      return `<!--${JSON.stringify(json.data).slice(1, -1)}-->`;
    case "processingInstruction":
      return `<?${json.target} ${JSON.stringify(json.data).slice(1, -1)}?>`;
    case "doctype": {
      const ids =
        json.publicId || json.systemId ? ` ${JSON.stringify(json.publicId)} ${JSON.stringify(json.systemId)}` : "";
      return `<!DOCTYPE ${json.name}${ids}>`;
    }
    default:
      return json.type === "document" ? "#document" : "#document-fragment";
  }
}

/** Calls `take` with each node and its indentation. It returns whether to go inside. */
function eachLine({ store, nodeId }: Handle, take: (node: NodeId, indent: string) => boolean): void {
  let depth = 0;
  traverse(store, nodeId, {
    enter(node) {
      const indent = "  ".repeat(Math.min(depth, DEEPEST_INDENT)) + (depth > DEEPEST_INDENT ? `[${depth}] ` : "");
      const enters = take(node, indent);
      if (enters) depth++;
      return enters;
    },
    leave: () => depth--,
  });
}

/** A tree as indented lines, one for each node. */
export function outline(root: Handle): string {
  const { store } = root;
  let text = "";
  eachLine(root, (node, indent) => {
    text += `${text && "\n"}${indent}${label(store, node)}`;
    if (text.length > store.limits.outputSize) throw new LimitError("outputSize", store.limits.outputSize);
    return true;
  });
  return text;
}

/** The first lines of the outline, without blank text. */
export function preview(root: Handle): string {
  const { store } = root;
  const lines: string[] = [];
  eachLine(root, (node, indent) => {
    if (lines.length > PREVIEW.lines) return false;
    if (node !== root.nodeId && store.isText(node) && trimWhitespace(store.data(node)) === "") return false;
    const text = lines.length === PREVIEW.lines ? "…" : label(store, node);
    lines.push(indent + (text.length > PREVIEW.width ? `${text.slice(0, PREVIEW.width)}…` : text));
    return true;
  });
  return lines.join("\n");
}
