import { detach, knownName } from "@tagmill/tokenizer/internal";
import type { ParentNode } from "@tagmill/tree";
import { idOf, NONE, storeOf } from "@tagmill/tree/internal";
import { OutputBudget } from "../facts/output-budget.js";
import { positionOf } from "../facts/references.js";
import { factsOf } from "../facts/tree-facts.js";
import { plainJson, withoutEscaping } from "../json/embedded.js";
import type { JsonObject, JsonValue } from "../json/json-value.js";
import { type Literal, readLiteral } from "../json/literal.js";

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

/** Takes off the comment and CDATA marks in which pages wrap scripts. */
function unwrap(written: string): string {
  let text = written.trim().replace(OPENERS, "");
  for (;;) {
    const closer = CLOSERS.find((mark) => text.endsWith(mark));
    if (closer === undefined) return text;
    text = text.slice(0, -closer.length).trimEnd();
  }
}

function parseBlock(written: string): JsonValue {
  const text = withoutEscaping(written);
  const plain = plainJson(text);
  if (plain !== undefined) return plain;
  const { value, end, hasCode } = /^[{[]/.test(text) ? readLiteral(text, 0) : ({} as Partial<Literal>);
  // What cannot be mended is parsed once more, for the message.
  return value !== undefined && end === text.length && !hasCode ? value : JSON.parse(text);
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
