import type { Explained } from "@tagmill/data-extraction";
import type { Document } from "@tagmill/tree";
import type { ColumnType, Job, Row } from "../job.js";
import { EXPLAIN_SOURCES } from "./shared-options.js";

/** A reader whose result is mostly one list, such as a thread's posts. */
interface EntriesReader<Result> {
  /** What a page has or lacks, as in "no thread found". */
  noun: string;
  /** The list's key in the result, by which `sources` names its values. */
  key: keyof Result & string;
  columnTypes: Record<string, ColumnType>;
  examples: string[];
  read(document: Document, options: { explain?: boolean }): Result | null;
}

/** Each entry with its own sources, by field. */
function rowsOf(entries: readonly object[], key: string, sources: Explained["sources"]): Row[] {
  return entries.map((entry, at) => {
    if (sources === undefined) return { ...entry };
    const own = Object.keys(entry).map((field) => [field, sources[`${key}[${at}].${field}`]]);
    return { ...entry, sources: Object.fromEntries(own.filter(([, source]) => source !== undefined)) };
  });
}

/** JSON has a page's whole result; the other formats have a row for each entry. */
export function entriesJob<Result extends Explained>(reader: EntriesReader<Result>): Job<{ explain?: boolean }> {
  const { noun, key, columnTypes, examples, read } = reader;
  const lacking = `pages without a ${noun}`;
  return {
    formats: ["json", "jsonl", "csv"],
    options: [EXPLAIN_SOURCES],
    examples,
    compile: ({ options: { explain }, format }) => ({
      columns: [...Object.keys(columnTypes), ...(explain ? ["sources"] : [])],
      columnTypes: { ...columnTypes, ...(explain && { sources: "json" }) },
      linePerPage: format === "json",
      run(page) {
        const found = read(page.document(), { explain });
        if (found === null) return { ...(format === "json" ? { value: null } : { rows: [] }), tally: { [lacking]: 1 } };
        return { rows: format === "json" ? [{ ...found } as Row] : rowsOf(found[key] as object[], key, found.sources) };
      },
      finish: ({ [lacking]: count }) => (count ? [`no ${noun} found on ${count} page${count > 1 ? "s" : ""}`] : []),
    }),
  };
}
