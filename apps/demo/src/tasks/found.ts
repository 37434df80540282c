import { withFlatRating } from "@tagmill/batch/internal/product-row";
import {
  type Explained,
  type List,
  type Product,
  readList,
  readProduct,
  readThread,
  type Thread,
} from "@tagmill/data-extraction";
import { writeRecipe } from "@tagmill/query/recipe-text";
import type { Document } from "@tagmill/tree";
import { type Grid, type GridRow, gridOf } from "./grid.js";
import { cellsOf, jsonFile, type RecordFormat, recordFile } from "./record-files.js";
import { flatten, type Span, spanOfRange } from "./spans.js";

/** A product, a thread or a list, each value with its source. */
export interface Found {
  count: number;
  grid: Grid;
  /** What stands beside the rows, such as the next page. */
  notes: { name: string; value: string; span: Span | null }[];
  sourceSpans: Int32Array;
  /** A list's, in YAML. */
  recipe?: string;
}

export const READERS = { product: readProduct, thread: readThread, list: readList };

export type FoundKind = keyof typeof READERS;

const POST_COLUMNS = ["author", "published", "text", "dateText", "url", "authorUrl"];
const ITEM_COLUMNS = ["title", "price", "currency", "published", "url", "image", "text"];

/** The values inside a value, by their paths as `sources` writes them. */
function leavesOf(value: unknown, path: string): [string, unknown][] {
  if (Array.isArray(value)) return value.flatMap((item, at) => leavesOf(item, `${path}[${at}]`));
  if (typeof value !== "object" || value === null) return [[path, value]];
  return Object.entries(value).flatMap(([name, inner]) => leavesOf(inner, path ? `${path}.${name}` : name));
}

function productGrid({ sources = {}, ...product }: Product): Grid {
  const rows = leavesOf(product, "").map(([path, value]): GridRow<unknown> => {
    // The parts of a rating or a variant may share one source.
    const source = value === null ? undefined : (sources[path] ?? sources[path.replace(/\.\w+$/, "")]);
    const span = spanOfRange(source?.range);
    const origin = source ? `${source.origin}: ${source.detail ?? source.element}` : "";
    return { cells: [path, value, origin], span, cellSpans: [null, span, null] };
  });
  return gridOf(["field", "value", "read from"], rows);
}

function entryGrid({ sources = {} }: Explained, path: string, entries: object[], all: string[]): Grid {
  const columns = all.filter((column) => entries.some((entry) => cellsOf([column], entry)[0] !== null));
  const rows = entries.map((entry, at): GridRow<unknown> => {
    const cellSpans = columns.map((column) => spanOfRange(sources[`${path}[${at}].${column}`]?.range));
    return { cells: cellsOf(columns, entry), span: spanOfRange(sources[`${path}[${at}].text`]?.range), cellSpans };
  });
  return gridOf(columns, rows);
}

export function describeFound(found: Product | Thread | List): Found {
  const { sources = {} } = found;
  const sourceSpans = flatten(Object.values(sources).map(({ range }) => spanOfRange(range)));
  const notesOf = (values: Record<string, string | null>): Found["notes"] =>
    Object.entries(values).flatMap(([name, value]) =>
      value === null ? [] : { name, value, span: spanOfRange(sources[name]?.range) },
    );
  if ("posts" in found) {
    const { posts, title, nextPage } = found;
    const grid = entryGrid(found, "posts", posts, POST_COLUMNS);
    return { count: posts.length, grid, notes: notesOf({ title, nextPage }), sourceSpans };
  }
  if (!("items" in found)) return { count: 1, grid: productGrid(found), notes: [], sourceSpans };
  const { items, nextPage, recipe } = found;
  const grid = entryGrid(found, "items", items, ITEM_COLUMNS);
  return { count: items.length, grid, notes: notesOf({ nextPage }), sourceSpans, recipe: writeRecipe(recipe) };
}

export function foundFile(document: Document, kind: FoundKind, format: RecordFormat): Blob {
  const found = READERS[kind](document);
  if (found === null) throw new Error(`This page has no ${kind}.`);
  if (format === "json") return jsonFile(found);
  const records: object[] = "posts" in found ? found.posts : "items" in found ? found.items : [withFlatRating(found)];
  return recordFile(format, Object.keys(records[0] ?? {}), records);
}
