import { type DataProblem, structuredData, tableRecords, tables } from "@tagmill/query";
import { parse } from "@tagmill/tree";
import { clip } from "./excerpt.js";
import { type Grid, gridOf } from "./grid.js";
import { csvFile, jsonFile, type RecordFormat } from "./record-files.js";
import { type Span, spanOf } from "./spans.js";

export type Vocabulary = "microformats" | "jsonLd" | "microdata" | "openGraph";

export interface PageData {
  counts: Record<Vocabulary | "tables", number>;
  /** Null where the data nests too deeply to be written. */
  json: Record<Vocabulary, string | null>;
  problems: DataProblem[];
  table: { index: number; caption: string | null; grid: Grid; span: Span | null } | null;
}

interface DataInput {
  html: string;
  tableIndex: number;
}

const MOST_PROBLEMS = 3;

function written(value: unknown): string | null {
  try {
    return JSON.stringify(value, null, 2);
  } catch (error) {
    if (error instanceof RangeError) return null;
    throw error;
  }
}

export function data({ html, tableIndex }: DataInput): PageData {
  const document = parse(html);
  const { microformats, jsonLd, microdata, openGraph, problems } = structuredData(document);
  const found = tables(document);
  const index = Math.min(tableIndex, found.length - 1);
  const table = found.at(index);
  return {
    counts: {
      microformats: microformats.items.length,
      jsonLd: jsonLd.length,
      microdata: microdata.length,
      openGraph: Object.keys(openGraph).length,
      tables: found.length,
    },
    json: {
      microformats: written(microformats),
      jsonLd: written(jsonLd),
      microdata: written(microdata),
      openGraph: written(openGraph),
    },
    problems: problems.slice(0, MOST_PROBLEMS),
    table: table
      ? {
          index,
          caption: table.caption && clip(table.caption),
          grid: gridOf(table.columns, table.rows.slice(table.headerRows)),
          span: spanOf(table.element),
        }
      : null,
  };
}

export function tableFile({ html, tableIndex, format }: DataInput & { format: RecordFormat }): Blob {
  const table = tables(parse(html))[tableIndex];
  return format === "json" ? jsonFile(tableRecords(table)) : csvFile(table.columns, table.rows.slice(table.headerRows));
}
