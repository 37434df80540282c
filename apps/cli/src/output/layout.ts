import type { PageOutput, Program, Row } from "../framework/definition.js";
import type { Task } from "../framework/job.js";
import type { Marks } from "../framework/verdict.js";
import type { Data } from "./destination.js";
import { stringifyJson } from "./json.js";
import { oneLine, withoutControls } from "./terminal.js";

type CsvWriter = (rows: unknown[][]) => string;

const ROWS_AT_ONCE = 1024;

/** Only the batch may say where a row came from or that it failed, so a field of such a name gains an underscore. */
function ownName(name: string): string {
  return /^(?:source|error)_*$/.test(name) ? `${name}_` : name;
}

function withSource(source: string, row: Row): Row {
  if (Array.isArray(row)) return { source, value: row };
  return { source, ...Object.fromEntries(Object.entries(row).map(([name, value]) => [ownName(name), value])) };
}

async function* groupsOf(rows: Row[] | AsyncIterable<Row[]>): AsyncGenerator<Row[]> {
  if (!Array.isArray(rows)) yield* rows;
  else for (let at = 0; at < rows.length; at += ROWS_AT_ONCE) yield rows.slice(at, at + ROWS_AT_ONCE);
}

/** Writes what pages give in the format that was asked for, each alone or named in an output that they share. */
export class Layout {
  private readonly format: string;
  private readonly shared: boolean;

  private constructor(
    task: Task,
    private readonly program: Program,
    private readonly csv?: CsvWriter,
  ) {
    this.format = task.request.format;
    this.shared = task.shared;
  }

  static async create(task: Task, program: Program): Promise<Layout> {
    return new Layout(task, program, task.request.format === "csv" ? (await import("./csv.js")).csvLines : undefined);
  }

  /** What comes before the first page of a shared output. */
  header(): string {
    const { columns } = this.program;
    return this.csv && columns ? this.csv([["source", ...columns.map(ownName), "error"]]) : "";
  }

  error(source: string, error: string): string {
    const { columns, naming = "heading" } = this.program;
    if (this.csv) return this.csv([columns ? [source, ...columns.map(() => ""), error] : [source, `error: ${error}`]]);
    if (this.format.startsWith("json")) return `${stringifyJson({ source, error })}\n`;
    return naming === "heading" ? `==> ${oneLine(`${source} <== error: ${error}`)}\n\n` : "";
  }

  /** `found` is left unset when only the rows can tell, and `page` sets it as they pass. */
  marksOf({ text, rows, value, found, flagged, tally }: PageOutput): Marks {
    return { found: found ?? (rows ? undefined : Boolean(text) || (value ?? null) !== null), flagged, tally };
  }

  async *page(source: string, output: PageOutput, marks: Marks): AsyncGenerator<Data> {
    const { text, bytes, rows, value, pretty } = output;
    if (rows) yield* this.rows(source, rows, marks);
    else if (bytes && !this.shared) yield bytes;
    else if (text !== undefined) yield this.text(source, text);
    else if (value === undefined) return;
    else yield `${this.shared ? stringifyJson({ source, value }) : stringifyJson(value, pretty)}\n`;
  }

  private text(source: string, given: string): string {
    const { exact, naming = "heading" } = this.program;
    const text = exact || !["text", "markdown", "outline"].includes(this.format) ? given : withoutControls(given);
    if (exact && !this.shared) return text;
    const lines = text === "" || text.endsWith("\n") ? text : `${text}\n`;
    if (!this.shared || naming === "none") return lines;
    if (naming === "prefix") return lines.replace(/(?<=^|\n)(?!$)/g, () => `${oneLine(source)}:`);
    // A line of the page that looks like a heading is indented, so that it cannot pass for another page.
    return `==> ${oneLine(source)} <==\n${lines.replace(/^==> /gm, " ==> ")}\n`;
  }

  private async *rows(source: string, rows: Row[] | AsyncIterable<Row[]>, marks: Marks): AsyncGenerator<string> {
    const { csv, shared } = this;
    const { columns, linePerPage } = this.program;
    const isNamed = shared || linePerPage;
    const isArray = this.format === "json" && !isNamed;
    let isFirst = true;
    if (csv && columns && !shared) yield csv([columns]);
    for await (const group of groupsOf(rows)) {
      if (group.length === 0) continue;
      marks.found ??= true;
      if (csv) yield csv(group.map((row) => this.cells(source, row)));
      else if (isArray) yield `${isFirst ? "[" : ","}\n  ${group.map((row) => stringifyJson(row)).join(",\n  ")}`;
      else yield `${group.map((row) => stringifyJson(isNamed ? withSource(source, row) : row)).join("\n")}\n`;
      isFirst = false;
    }
    if (isArray) yield isFirst ? "[]\n" : "\n]\n";
  }

  private cells(source: string, row: Row): unknown[] {
    const { columns } = this.program;
    const cells = Array.isArray(row) ? row : (columns?.map((name) => row[name]) ?? Object.values(row));
    return this.shared ? [source, ...cells, ...(columns ? [""] : [])] : cells;
  }
}
