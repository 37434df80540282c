import { compileExpression, compileSelector, elements, evaluate, records, scrape, toJsonValue } from "@tagmill/query";
import { readRecipe } from "@tagmill/query/recipe-text";
import { type Document, Element, Node, parse } from "@tagmill/tree";
import { clip, excerpt, textExcerpt } from "./excerpt.js";
import { type Grid, gridOf } from "./grid.js";
import { csvFile, jsonFile, type RecordFormat } from "./record-files.js";
import { flatten, type Span, spanOf } from "./spans.js";

export type QueryKind = "selector" | "expression" | "recipe";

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
  recordSpans?: Int32Array;
  warnings: string[];
}

const MOST_WARNINGS = 3;

function nodeName(node: Node): string {
  if (!(node instanceof Element)) return node.nodeName;
  const classes = excerpt(node.className).split(" ").filter(Boolean);
  return clip([node.localName + (node.id && `#${node.id}`), ...classes].join("."));
}

function nodeGrid(nodes: Node[]): Grid {
  const rows = nodes.map((node) => [nodeName(node), textExcerpt(node)]);
  return gridOf(["element", "text"], rows, nodes.map(spanOf));
}

function listOf<Item>(value: Item | Item[]): Item[] {
  return Array.isArray(value) ? value : [value];
}

function runSelector(document: Document, text: string): Answer {
  const found = elements(document, compileSelector(text));
  return { grid: nodeGrid(found), noun: "match", matchSpans: flatten(found.map(spanOf)), warnings: [] };
}

function runExpression(document: Document, text: string): Answer {
  const expression = compileExpression(text);
  const spans: (Span | null)[] = [];
  const values = listOf<unknown>(evaluate(document, expression, { onMatch: (match) => spans.push(spanOf(match)) }));
  const rows = values.map((value) => [value]);
  const grid = values.every((value) => value instanceof Node) ? nodeGrid(values) : gridOf([expression.type], rows);
  return { grid, noun: "value", matchSpans: flatten(spans), warnings: [] };
}

function runRecipe(document: Document, text: string): Answer {
  const recipe = readRecipe(text);
  const recordSpans: (Span | null)[] = [];
  const fieldSpans: (Span | null)[] = [];
  const scraped = scrape(document, recipe, {
    onMatch: (match, field) => (field === null ? recordSpans : fieldSpans).push(spanOf(match)),
  });
  const warnings = [
    ...scraped.unmatchedFields.map((field) => `field "${field}" matched nothing in any record`),
    ...scraped.failures.map(({ line, field, reason }) => `line ${line ?? "?"}: field "${field}" is null: ${reason}`),
  ];
  const untold = warnings.length - MOST_WARNINGS;
  return {
    grid: gridOf(recipe.columns, rowsOf(recipe.columns, scraped.records), recordSpans),
    noun: "record",
    matchSpans: flatten(fieldSpans),
    recordSpans: flatten(recordSpans),
    warnings: untold > 0 ? [...warnings.slice(0, MOST_WARNINGS), `and ${untold} more`] : warnings,
  };
}

function rowsOf(columns: readonly string[], found: Record<string, unknown>[]): unknown[][] {
  return found.map((record) => columns.map((column) => record[column]));
}

const RUNNERS = { selector: runSelector, expression: runExpression, recipe: runRecipe };

/** Null while there is nothing to ask. */
export function query({ html, kind, text }: QueryInput): Answer | null {
  return text.trim() === "" ? null : RUNNERS[kind](parse(html), text);
}

/** The whole result, with no value cut short. */
export function queryFile({ html, kind, text, format }: QueryInput & { format: RecordFormat }): Blob {
  const document = parse(html);
  if (kind === "expression") {
    const value = toJsonValue(evaluate(document, text));
    const rows = listOf<unknown>(value).map((item) => [item]);
    return format === "json" ? jsonFile(value) : csvFile(["value"], rows);
  }
  const fields = { text: 'text(element(":scope"))', html: 'element(":scope")' };
  const recipe = kind === "recipe" ? readRecipe(text) : { each: text, fields };
  const columns = "columns" in recipe ? recipe.columns : Object.keys(fields);
  const found = records(document, recipe);
  return format === "json" ? jsonFile(found) : csvFile(columns, rowsOf(columns, found));
}
