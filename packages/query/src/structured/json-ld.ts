import { Decoding, decodeSpan, detach, knownName } from "@tagmill/tokenizer/internal";
import type { ParentNode } from "@tagmill/tree";
import { idOf, NONE, storeOf } from "@tagmill/tree/internal";
import { OutputBudget } from "../facts/output-budget.js";
import { positionOf } from "../facts/references.js";
import { factsOf } from "../facts/tree-facts.js";
import type { JsonObject, JsonValue } from "../json/json-value.js";

/** A JSON-LD block that could not be read. The place is that of its `<script>`; null if that was not parsed. */
export interface DataProblem {
  message: string;
  line: number | null;
  column: number | null;
  offset: number | null;
}

export interface JsonLdOptions {
  onProblem?(problem: DataProblem): void;
}

const SCRIPT = /* @__PURE__ */ knownName("script");
const TYPE = /* @__PURE__ */ knownName("type");
const OPENERS = /^(?:\s|\/\/|\/\*|\*\/|<!--|<!\[CDATA\[){1,200}/;
const CLOSERS = ["//", "/*", "*/", "-->", "]]>", ";"];
/** An integer with more digits than a double is sure to hold. */
const LONG_INTEGER = /(?<![\d.eE+-])-?\d{16,}(?![\d.eE])/;

/** Takes off the comment and CDATA marks in which pages wrap scripts. */
function unwrap(written: string): string {
  let text = written.trim().replace(OPENERS, "");
  for (;;) {
    const closer = CLOSERS.find((mark) => text.endsWith(mark));
    if (closer === undefined) return text;
    text = text.slice(0, -closer.length).trimEnd();
  }
}

/** Escapes the line breaks that templates leave inside strings, and quotes integers that would lose digits. */
function preserveValues(text: string): string {
  const marks = new RegExp(`\\\\[^]|["\\0-\\x1f]|${LONG_INTEGER.source}`, "g");
  let isInString = false;
  return text.replace(marks, (mark) => {
    if (mark === '"') isInString = !isInString;
    if (mark === '"' || mark[0] === "\\") return mark;
    if (mark.length === 1) return isInString ? JSON.stringify(mark).slice(1, -1) : mark;
    return isInString || Number.isSafeInteger(Number(mark)) ? mark : `"${mark}"`;
  });
}

function parseBlock(text: string): JsonValue {
  try {
    if (!LONG_INTEGER.test(text)) return JSON.parse(text);
  } catch {
    // Most blocks need no mending, so it is tried second.
  }
  // A template has escaped the whole block as HTML, which a script's text never is.
  const isEscaped = /^[\s[]*\{\s*&(?:quot|#0*34|#x0*22);/i.test(text);
  return JSON.parse(preserveValues(isEscaped ? decodeSpan(text, 0, text.length, Decoding.Attribute) : text));
}

/** The nodes of a block, with lists and `@graph` opened. Each keeps the `@context` that applied to it. */
function flatten(block: JsonValue, nodes: JsonObject[], budget: OutputBudget): void {
  const pending: { value: JsonValue; context?: JsonValue; contextSize: number }[] = [{ value: block, contextSize: 0 }];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { value, context, contextSize } = next;
    if (typeof value !== "object" || value === null) continue;
    if (Array.isArray(value)) {
      for (const item of value.toReversed()) pending.push({ value: item, context, contextSize });
      continue;
    }
    const inherits = context !== undefined && !("@context" in value);
    const { "@graph": graph, ...node } = inherits ? ({ "@context": context, ...value } as JsonObject) : value;
    if (inherits) budget.spend(contextSize);
    if (graph === undefined || Object.keys(node).some((key) => key !== "@context" && key !== "@id")) nodes.push(node);
    if (graph === undefined) continue;
    const ownContext = node["@context"];
    pending.push({ value: graph, context: ownContext, contextSize: inherits ? contextSize : sizeOf(ownContext) });
  }
}

function sizeOf(value: JsonValue | undefined): number {
  let size = 0;
  for (const pending = [value]; pending.length > 0; size++) {
    const next = pending.pop();
    if (typeof next === "string") size += next.length;
    if (typeof next === "object" && next !== null)
      for (const [key, item] of Object.entries(next)) pending.push(key, item);
  }
  return size;
}

/** The JSON-LD nodes of a page. A broken block goes to `onProblem`, and the other blocks are still read. */
export function jsonLd(root: ParentNode, options: JsonLdOptions = {}): JsonObject[] {
  const store = storeOf(root);
  const budget = new OutputBudget(store);
  const nodes: JsonObject[] = [];
  for (let at = store.firstChild(idOf(root)); at !== NONE; at = store.following(at, idOf(root))) {
    if (store.tag(at) !== SCRIPT || !/^\s*application\/ld\+json\s*(?:;|$)/i.test(store.attribute(at, TYPE) ?? ""))
      continue;
    const text = unwrap(store.descendantText(at));
    if (text === "") continue;
    let block: JsonValue;
    try {
      block = parseBlock(text);
      if (typeof block !== "object") throw new SyntaxError("it holds neither an object nor a list");
    } catch (error) {
      options.onProblem?.({
        message: detach(`broken JSON-LD block: ${(error as Error).message.replace(/[\s\0-\x1f]+/g, " ")}`),
        ...(positionOf(factsOf(store), store.start(at)) ?? { line: null, column: null, offset: null }),
      });
      continue;
    }
    budget.spend(text.length);
    flatten(block, nodes, budget);
  }
  return nodes;
}
