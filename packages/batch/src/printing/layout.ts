import type { Input } from "../input.js";
import type { PageOutput, Program, Row } from "../job.js";
import { oneLine, withoutControls } from "./controls.js";
import { formatNamed } from "./formats.js";
import { stringifyJson } from "./json.js";

/** What the batch, and not the page, says of each row. */
export type Label = Pick<Input, "source" | "truncated" | "warc">;

export interface Arrangement {
  /** Whether the pages share one output, in which each must be named. */
  shared: boolean;
  /** Whether shared CSV has the columns `truncated` and `warc`. */
  hasProvenance?: boolean;
}

type CsvWriter = (rows: unknown[][]) => string;

const ROWS_AT_ONCE = 256;

/** Only the batch may say where a row came from or how it fared, so a field of such a name gains an underscore. */
export function ownName(name: string): string {
  return /^(?:source|error|truncated|warc)_*$/.test(name) ? `${name}_` : name;
}

type Fields = [name: string, value: unknown][];

/** Written field by field, since an object would put a column named "2024" before all others. */
function labelled({ source, truncated, warc }: Label, fields: Fields): string {
  const all: Fields = [["source", source], ...fields, ["truncated", truncated || undefined], ["warc", warc]];
  const members = all.filter(([, value]) => value !== undefined);
  return `{${members.map(([name, value]) => `${stringifyJson(name)}:${stringifyJson(value)}`).join(",")}}`;
}

function fieldsOf(row: Row): Fields {
  if (Array.isArray(row)) return [["value", row]];
  return Object.entries(typeof row.toJSON === "function" ? row.toJSON() : row).map(([name, value]) => [
    ownName(name),
    value,
  ]);
}

async function* groupsOf(rows: Row[] | AsyncIterable<Row[]>): AsyncGenerator<Row[]> {
  if (!Array.isArray(rows)) yield* rows;
  else for (let at = 0; at < rows.length; at += ROWS_AT_ONCE) yield rows.slice(at, at + ROWS_AT_ONCE);
}

/** The JSON of a long array, which need not be in memory all at once. */
function* arrayInParts(items: unknown[], pretty?: boolean): Generator<string> {
  const end = pretty ? "\n]" : "]";
  for (let at = 0; at < items.length; at += ROWS_AT_ONCE) {
    yield (at === 0 ? "[" : ",") + stringifyJson(items.slice(at, at + ROWS_AT_ONCE), pretty).slice(1, -end.length);
  }
  yield `${end}\n`;
}

/** Writes what pages give in the format that was asked for, each alone or named in an output that they share. */
export class Layout {
  private constructor(
    private readonly format: string,
    private readonly program: Program,
    private readonly arrangement: Arrangement,
    private readonly csv?: CsvWriter,
  ) {}

  static async create(format: string, program: Program, arrangement: Arrangement): Promise<Layout> {
    return new Layout(format, program, arrangement, format === "csv" ? (await import("./csv.js")).toCsv : undefined);
  }

  /** What comes before the first page of a shared output. */
  header(): string {
    const { columns } = this.program;
    if (!this.csv || !columns) return "";
    const provenance = this.arrangement.hasProvenance ? ["truncated", "warc"] : [];
    return this.csv([["source", ...columns.map(ownName), ...provenance, "error"]]);
  }

  error(label: Label, error: string): string {
    const { columns, naming = "heading" } = this.program;
    if (this.csv) return this.csv([this.sharedCells(label, columns?.map(() => "") ?? [`error: ${error}`], error)]);
    if (this.format.startsWith("json")) return `${labelled(label, [["error", error]])}\n`;
    return naming === "heading" ? `==> ${oneLine(`${label.source} <== error: ${error}`)}\n\n` : "";
  }

  /** Where only the rows can tell whether anything was found, this sets `output.found` as they pass. */
  async *page(label: Label, output: PageOutput): AsyncGenerator<string | Uint8Array> {
    const { text, bytes, rows, value, pretty } = output;
    const { shared } = this.arrangement;
    if (rows) yield* this.rows(label, rows, output);
    else if (bytes && !shared) yield bytes;
    else if (text !== undefined) yield this.text(label, text);
    else if (value === undefined) return;
    else if (!shared && Array.isArray(value) && value.length > ROWS_AT_ONCE) yield* arrayInParts(value, pretty);
    else yield `${shared ? labelled(label, [["value", value]]) : stringifyJson(value, pretty)}\n`;
  }

  private text({ source, truncated }: Label, given: string): string {
    const { exact, naming = "heading" } = this.program;
    const { shared } = this.arrangement;
    const text = exact || formatNamed(this.format).isSource ? given : withoutControls(given);
    if (exact && !shared) return text;
    const lines = text === "" || text.endsWith("\n") ? text : `${text}\n`;
    if (!shared || naming === "none") return lines;
    if (naming === "prefix") return lines.replace(/(?<=^|\n)(?!$)/g, () => `${oneLine(source)}:`);
    // A line of the page that looks like a heading is indented, so that it cannot pass for another page.
    return `==> ${oneLine(source)} <==${truncated ? " truncated" : ""}\n${lines.replace(/^==> /gm, " ==> ")}\n`;
  }

  private async *rows(label: Label, rows: Row[] | AsyncIterable<Row[]>, output: PageOutput): AsyncGenerator<string> {
    const { csv } = this;
    const { shared } = this.arrangement;
    const { columns, linePerPage } = this.program;
    const isNamed = shared || linePerPage;
    const isArray = this.format === "json" && !isNamed;
    let isFirst = true;
    if (csv && columns && !shared) yield csv([columns]);
    for await (const group of groupsOf(rows)) {
      if (group.length === 0) continue;
      output.found ??= true;
      if (csv) yield csv(group.map((row) => this.cells(label, row)));
      else if (isArray) yield `${isFirst ? "[" : ","}\n  ${group.map((row) => stringifyJson(row)).join(",\n  ")}`;
      else yield `${group.map((row) => (isNamed ? labelled(label, fieldsOf(row)) : stringifyJson(row))).join("\n")}\n`;
      isFirst = false;
    }
    if (isArray) yield isFirst ? "[]\n" : "\n]\n";
  }

  private cells(label: Label, row: Row): unknown[] {
    const { columns } = this.program;
    const cells = Array.isArray(row) ? row : (columns?.map((name) => row[name]) ?? Object.values(row));
    return this.arrangement.shared ? this.sharedCells(label, cells) : cells;
  }

  private sharedCells({ source, truncated, warc }: Label, cells: unknown[], error = ""): unknown[] {
    if (!this.program.columns) return [source, ...cells];
    return [source, ...cells, ...(this.arrangement.hasProvenance ? [truncated || "", warc] : []), error];
  }
}
