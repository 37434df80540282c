import { compileSelector, type Table, tableRecords, tables } from "@tagmill/query";
import { parseFragment } from "@tagmill/tree";
import { escapeText } from "@tagmill/tree/internal";
import { Failure } from "../failure.js";
import type { Job, PageOutput } from "../job.js";

interface TablesOptions {
  index?: number;
  selector?: string;
  headerRows?: number;
  skipRows?: number;
}

const LONGEST_SUMMARY = 80;

function summarize({ index, caption, columns, rows, headerRows }: Table): string {
  const about = (caption || (headerRows > 0 ? columns : (rows[0] ?? [])).join(", ")).replace(/\s+/g, " ");
  const shown = about.length > LONGEST_SUMMARY ? `${about.slice(0, LONGEST_SUMMARY)}…` : about;
  return `${index}\t${rows.length - headerRows} × ${columns.length}\t${shown}`;
}

/** CSV and Markdown have one header row, so stacked headers are joined. */
function flatRows({ columns, rows, headerRows }: Table): string[][] {
  return headerRows > 1 ? [columns, ...rows.slice(headerRows)] : rows;
}

function asPlainHtml(table: Table): string {
  const rows = table.headerRows > 0 ? flatRows(table) : [table.columns, ...table.rows];
  const row = (cells: string[], tag: string): string =>
    `<tr>${cells.map((cell) => `<${tag}>${escapeText(cell).replaceAll("\n", "<br>")}`).join("")}`;
  const caption = table.caption ? `<p>${escapeText(table.caption)}</p>` : "";
  return `${caption}<table>${rows.map((cells, index) => row(cells, index === 0 ? "th" : "td")).join("")}</table>`;
}

function choose(all: Table[], index: number | undefined): Table[] {
  if (index === undefined) return all;
  if (all.length > 0 && !all.some((table) => table.index === index)) {
    throw new Failure(
      `there is no table ${index}; the tables are numbered ${all[0].index} to ${all[all.length - 1].index}`,
    );
  }
  return all.filter((table) => table.index === index);
}

function asData(chosen: Table[], format: string): PageOutput {
  if (format === "json") return { rows: chosen.map((table) => ({ ...table })) };
  if (chosen.length > 1) {
    throw new Failure(
      `${format === "csv" ? "CSV holds" : "JSON Lines hold"} one table, and there are ${chosen.length}; ` +
        "pick one with --index N or --selector SEL (--format list shows them), or use --format json",
    );
  }
  return {
    rows: chosen.flatMap((table): object[] => (format === "csv" ? flatRows(table) : tableRecords(table))) as string[][],
  };
}

const tablesJob: Job<TablesOptions> = {
  description: "Lists a page's tables with their number, size and caption, or prints those that are picked.",
  formats: ["list", "csv", "json", "jsonl", "markdown"],
  options: [
    {
      name: "index",
      short: "i",
      type: "integer",
      placeholder: "n",
      description: "the table with this number in the list, from 0",
    },
    {
      name: "selector",
      short: "s",
      type: "string",
      placeholder: "selector",
      description: "the tables that match, or that are inside what matches",
    },
    {
      name: "headerRows",
      type: "integer",
      placeholder: "n",
      description: "how many rows name the columns (default: the thead, or the rows of th at the top)",
    },
    {
      name: "skipRows",
      type: "integer",
      placeholder: "n",
      description: "leave out this many rows at the top, such as a title",
    },
  ],
  examples: [
    "tagmill tables page.html",
    "tagmill tables page.html --index 2",
    "tagmill tables page.html -s '#prices' --format markdown",
  ],
  prepare(request, { isFormatChosen }) {
    if (!isFormatChosen && (request.options.index ?? request.options.selector) !== undefined) request.format = "csv";
  },
  async compile({ options, format, limits }) {
    const selector = options.selector === undefined ? undefined : compileSelector(options.selector, { limits });
    const extraction = format === "markdown" ? await import("@tagmill/content-extraction") : undefined;
    return {
      naming: format === "list" ? "prefix" : "heading",
      run(page) {
        const chosen = choose(
          tables(page.document(), { selector, headerRows: options.headerRows, skipRows: options.skipRows }),
          options.index,
        );
        if (extraction)
          return { text: extraction.toMarkdown(parseFragment(chosen.map(asPlainHtml).join(""), { limits })) };
        return format === "list" ? { text: chosen.map(summarize).join("\n") } : asData(chosen, format);
      },
    };
  },
};

export default tablesJob;
