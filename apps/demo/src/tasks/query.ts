import { compileExpression, compileSelector, compileXPath, elements, evaluate, scrape, xpath } from "@tagmill/query";
import { readRecipe } from "@tagmill/query/recipe-text";
import { Attr, type Document, Element, LimitError, Node, ParentNode, serialize } from "@tagmill/tree";
import { idOf, storeOf, TextReader } from "@tagmill/tree/internal";
import { Allowance, clip, excerpt } from "./excerpt.js";
import { type Grid, type GridRow, gridOf } from "./grid.js";
import { parsePage } from "./parse-page.js";
import { cellsOf, csvFile, jsonFile, type RecordFormat, recordFile } from "./record-files.js";
import { flatten, type Span, spanOf } from "./spans.js";

export type QueryKind = "selector" | "xpath" | "expression" | "recipe";

interface QueryInput {
  html: string;
  kind: QueryKind;
  text: string;
}

export interface Answer {
  grid: Grid;
  /** What a row is, in the singular. */
  noun: string;
  matchSpans: Int32Array;
  recordSpans: Int32Array;
  warnings: string[];
}

type Match = Node | Attr;

/** What a query gave, from which both the table and the downloads are made. */
type Findings = { matchSpans: (Span | null)[] } & (
  | { shape: "nodes"; nodes: Match[] }
  | { shape: "value"; type: string; value: unknown }
  | { shape: "records"; columns: readonly string[]; records: object[]; spans: (Span | null)[]; warnings: string[] }
);

const MOST_WARNINGS = 3;
const FEW_NODES = 400;

function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [value];
}

function findingsOf(value: unknown, type: string, matchSpans?: (Span | null)[]): Findings {
  const nodes = listOf(value);
  if (!nodes.every((node) => node instanceof Node || node instanceof Attr))
    return { shape: "value", type, value, matchSpans: matchSpans ?? [] };
  return { shape: "nodes", nodes, matchSpans: matchSpans ?? nodes.map(spanOf) };
}

function runRecipe(document: Document, text: string): Findings {
  const recipe = readRecipe(text);
  const spans: (Span | null)[] = [];
  const matchSpans: (Span | null)[] = [];
  const { records, unmatchedFields, failures } = scrape(document, recipe, {
    onMatch: (match, field) => (field === null ? spans : matchSpans).push(spanOf(match)),
  });
  const all = [
    ...unmatchedFields.map((field) => `field "${field}" matched nothing in any record`),
    ...failures.map(({ line, field, reason }) => `line ${line ?? "?"}: field "${field}" is null: ${reason}`),
  ];
  const untold = all.length - MOST_WARNINGS;
  const warnings = untold > 0 ? [...all.slice(0, MOST_WARNINGS), `and ${untold} more`] : all;
  // Where `each` is an expression, its matches need not be the records.
  const recordSpans = spans.length === records.length ? spans : [];
  return { shape: "records", columns: recipe.columns, records, spans: recordSpans, warnings, matchSpans };
}

const RUNNERS: Record<QueryKind, (document: Document, text: string) => Findings> = {
  selector: (document, text) => findingsOf(elements(document, compileSelector(text)), "nodes"),
  xpath(document, text) {
    const expression = compileXPath(text);
    return findingsOf(xpath(document, expression), expression.type);
  },
  expression(document, text) {
    const expression = compileExpression(text);
    const spans: (Span | null)[] = [];
    const value = evaluate(document, expression, { onMatch: (match) => spans.push(spanOf(match)) });
    return findingsOf(value, expression.type, spans);
  },
  recipe: runRecipe,
};

function nameOf(node: Match): string {
  if (node instanceof Attr) return clip(`@${node.name}`);
  if (!(node instanceof Element)) return node.nodeName;
  const classes = excerpt(node.className).split(" ").filter(Boolean);
  return clip([node.localName + (node.id && `#${node.id}`), ...classes].join("."));
}

/** As `tagmill select --text` prints it. */
function textOf(node: Match): string {
  if (node instanceof Attr) return node.value;
  return node instanceof ParentNode ? node.innerText : (node.textContent ?? "");
}

function nodeGrid(document: Document, nodes: Match[]): Grid {
  const allowance = new Allowance();
  // Reading all of each of many nested nodes would be quadratic.
  const small = new TextReader(storeOf(document), { mostNodes: FEW_NODES });
  const briefTextOf = (node: Match): string =>
    node instanceof Element && node.ownerDocument === document ? small.of(idOf(node)) || "…" : textOf(node);
  function* rows(): Generator<GridRow> {
    for (const node of nodes)
      yield { cells: [nameOf(node), allowance.isSpent ? briefTextOf(node) : textOf(node)], span: spanOf(node) };
  }
  return gridOf(["node", "text"], rows(), allowance);
}

/** Null while there is nothing to ask. */
export function query({ html, kind, text }: QueryInput): Answer | null {
  if (text.trim() === "") return null;
  const document = parsePage(html);
  const found = RUNNERS[kind](document, text);
  const plain = { matchSpans: flatten(found.matchSpans), recordSpans: flatten([]), warnings: [] };
  if (found.shape === "nodes") return { ...plain, noun: "match", grid: nodeGrid(document, found.nodes) };
  if (found.shape === "value") {
    const rows = listOf(found.value).map((value) => ({ cells: [value] }));
    return { ...plain, noun: "value", grid: gridOf([found.type], rows) };
  }
  const { columns, records, spans, warnings } = found;
  const rows = records.map((record, at) => ({ cells: cellsOf(columns, record), span: spans[at] }));
  return { ...plain, noun: "record", grid: gridOf(columns, rows), recordSpans: flatten(spans), warnings };
}

function nodeRecords(document: Document, nodes: Match[]): object[] {
  const { outputSize } = storeOf(document).limits;
  let size = 0;
  return nodes.map((node) => {
    const record = { text: textOf(node), html: node instanceof Element ? serialize(node) : null };
    size += record.text.length + (record.html?.length ?? 0);
    if (size > outputSize) throw new LimitError("outputSize", outputSize);
    return record;
  });
}

/** The whole result, with no value cut short. */
export function queryFile({ html, kind, text, format }: QueryInput & { format: RecordFormat }): Blob {
  const document = parsePage(html);
  const found = RUNNERS[kind](document, text);
  if (found.shape === "records") return recordFile(format, found.columns, found.records);
  if (found.shape === "nodes") return recordFile(format, ["text", "html"], nodeRecords(document, found.nodes));
  return format === "json"
    ? jsonFile(found.value)
    : csvFile(
        ["value"],
        listOf(found.value).map((value) => [value]),
      );
}
