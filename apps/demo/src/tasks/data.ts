import {
  type DataProblem,
  elements,
  jsonLd,
  microdata,
  microformats,
  openGraph,
  type Table,
  tableRecords,
  tables,
} from "@tagmill/query";
import { type Document, type Element, parse } from "@tagmill/tree";
import { clip } from "./excerpt.js";
import { attempt, type Outcome } from "./failure.js";
import { describeFound, type Found, type FoundKind, foundFile, READERS } from "./found.js";
import { type Grid, gridOf } from "./grid.js";
import { type PlacedList, packPlaced } from "./packed-list.js";
import { csvFile, jsonFile, type RecordFormat } from "./record-files.js";
import { type Span, spanOf } from "./spans.js";

export type Vocabulary = "microformats" | "jsonLd" | "microdata" | "openGraph";

export interface Declared {
  count: number;
  /** Null where the data nests too deeply to be written. */
  json: string | null;
}

export interface PageTable {
  /** Of all the page's tables, of which only this one is read. */
  count: number;
  index: number;
  span: Span | null;
  content: Outcome<{ caption: string | null; grid: Grid }>;
}

/** Each kind is null if the page has none, and fails by itself. */
export interface PageData
  extends Record<FoundKind, Outcome<Found | null>>,
    Record<Vocabulary, Outcome<Declared | null>> {
  tables: Outcome<PageTable | null>;
  problems: PlacedList<DataProblem>;
}

interface DataInput {
  html: string;
  tableIndex: number;
}

function declared(value: unknown, count: number): Declared | null {
  try {
    return count === 0 ? null : { count, json: JSON.stringify(value, null, 2) };
  } catch (error) {
    if (error instanceof RangeError) return { count, json: null };
    throw error;
  }
}

function readTable(element: Element): Table {
  return tables(element, { selector: ":scope" })[0];
}

function tableAt(document: Document, wanted: number): PageTable | null {
  const all = elements(document, "table");
  if (all.length === 0) return null;
  const index = Math.min(wanted, all.length - 1);
  const content = attempt(() => {
    const { caption, columns, rows, headerRows } = readTable(all[index]);
    const body = rows.slice(headerRows).map((cells) => ({ cells }));
    return { caption: caption && clip(caption), grid: gridOf(columns, body) };
  });
  return { count: all.length, index, span: spanOf(all[index]), content };
}

function placed(document: Document, problems: DataProblem[]): PlacedList<DataProblem> {
  const scripts = problems.length === 0 ? [] : elements(document, "script").map(spanOf);
  const spans = new Map(scripts.map((span) => [span?.[0] ?? null, span]));
  return packPlaced(problems.map((problem) => [problem, spans.get(problem.offset) ?? null]));
}

export function data({ html, tableIndex }: DataInput): PageData {
  const document = parse(html);
  const problems: DataProblem[] = [];
  const find = (kind: FoundKind): Outcome<Found | null> =>
    attempt(() => {
      const found = READERS[kind](document, { explain: true });
      return found && describeFound(found);
    });
  const read = <Value>(reader: (root: Document) => Value, count: (value: Value) => number): Outcome<Declared | null> =>
    attempt(() => {
      const value = reader(document);
      return declared(value, count(value));
    });
  return {
    product: find("product"),
    thread: find("thread"),
    list: find("list"),
    microformats: read(microformats, ({ items }) => items.length),
    jsonLd: read(
      (root) => jsonLd(root, { onProblem: (problem) => problems.push(problem) }),
      ({ length }) => length,
    ),
    microdata: read(microdata, ({ length }) => length),
    openGraph: read(openGraph, (properties) => Object.keys(properties).length),
    tables: attempt(() => tableAt(document, tableIndex)),
    problems: placed(document, problems),
  };
}

export function dataFile(input: DataInput & { kind: FoundKind | "tables"; format: RecordFormat }): Blob {
  const { kind, format } = input;
  const document = parse(input.html);
  if (kind !== "tables") return foundFile(document, kind, format);
  const table = readTable(elements(document, "table")[input.tableIndex]);
  return format === "json" ? jsonFile(tableRecords(table)) : csvFile(table.columns, table.rows.slice(table.headerRows));
}
