import {
  type Cell,
  eachPart,
  Kind,
  type Part,
  type Row,
  type Run,
  Style,
  startsCell,
  type Table,
} from "../content/content-tree.js";
import { runsOf, withStyle } from "../content/lines.js";
import type { Output } from "../content/output.js";
import { oneLine } from "../elements/element-text.js";
import { CodeGuard } from "./code-guard.js";
import { Place } from "./escapes.js";
import { lineMarkdown } from "./lines.js";

const RULES = { center: ":-:", right: "--:" };
/** A cell this short is written in each row that it spans, so that a row can be read alone. */
const LONGEST_REPEATED = 200;

function plainRun(text: string, styles = 0): Run {
  return { text, styles, link: null, inset: null };
}

/** Whether a table can be one of GFM, whose cells cannot hold the lines of a block of code. */
export function fitsGrid(table: Table): boolean {
  let fits = true;
  eachPart([table], (part) => {
    fits &&= part.kind !== Kind.Code || !part.code.text.includes("\n");
  });
  return fits;
}

/** The lines that stand for some parts in a cell. */
function addLines(parts: Part[], lines: Run[][], isTerm = false): Run[][] {
  for (const part of parts) {
    if (part.kind === Kind.Paragraph || part.kind === Kind.Heading)
      lines.push(isTerm ? withStyle(part.line, Style.Strong) : runsOf(part.line));
    else if (part.kind === Kind.Code) lines.push([plainRun(oneLine(part.code.text) || " ", Style.Code)]);
    else if (part.kind === Kind.Formula) lines.push([{ ...plainRun(""), inset: part }]);
    else if (part.kind === Kind.List) {
      for (const { number, isDone, parts } of part.items) {
        const first = lines.length;
        addLines(parts, lines);
        const sign = isDone !== null ? (isDone ? "☑ " : "☐ ") : number === null ? "" : `${number}. `;
        if (sign !== "") lines[first] = [plainRun(sign), ...lines[first]];
      }
    } else if ("parts" in part) addLines(part.parts, lines, part.kind === Kind.Term);
  }
  return lines;
}

function cellMarkdown(cells: Cell[], guard: CodeGuard): string {
  const [{ parts }] = cells;
  if (cells.length === 1 && parts.length === 1 && parts[0].kind === Kind.Paragraph)
    return lineMarkdown(parts[0].line, Place.Cell, guard);
  const runs = cells.flatMap((cell) =>
    addLines(cell.parts, []).flatMap((line, at) => [plainRun(at === 0 ? " " : "\n"), ...line]),
  );
  return lineMarkdown(runs.slice(1), Place.Cell, guard);
}

/** GFM has one header row, so a group's name goes before each of its columns' own. */
function headersOver({ rows, headRows }: Table, x: number): Cell[] {
  if (headRows === 1 && !startsCell(rows, 0, x)) return [];
  return [...new Set(rows.slice(0, headRows).flatMap((row) => row[x] ?? []))];
}

/** A table that `fitsGrid`, without its caption. */
export function tableMarkdown(table: Table, output: Output): string {
  const { rows, headRows } = table;
  const guard = new CodeGuard();
  const long = new Set<Cell>();
  let markdown = "";
  const addRow = (row: Row, textAt: (cell: Cell | null, x: number) => string): void => {
    markdown += markdown === "" ? "|" : "\n|";
    row.forEach((cell, x) => {
      const text = textAt(cell, x);
      output.expect(markdown.length + text.length);
      markdown += text === "" ? " |" : ` ${text} |`;
    });
  };
  addRow(rows[0], (_, x) => {
    const headers = headersOver(table, x);
    return headers.length === 0 ? "" : cellMarkdown(headers, guard);
  });
  addRow(rows[rows.length - 1], (cell) => (cell?.alignment ? RULES[cell.alignment] : "---"));
  for (const row of rows.slice(headRows)) {
    addRow(row, (cell, x) => {
      if (cell === null || (x > 0 && cell === row[x - 1]) || long.has(cell)) return "";
      const text = cellMarkdown([cell], guard);
      if (text.length > LONGEST_REPEATED) long.add(cell);
      return text;
    });
  }
  return markdown;
}

/** A table's cells one after the other, each under the name of its column, with a rule between rows. */
export function tableAsParts(table: Table): Part[] {
  const { rows, headRows } = table;
  const parts: Part[] = [];
  const named = new Set<Cell>();
  const isShort = (cell: Cell): boolean =>
    addLines(cell.parts, [])
      .flat()
      .reduce((sum, run) => sum + run.text.length + 1, 0) <= LONGEST_REPEATED;
  const headers = rows[0].map((_, x) => headersOver(table, x));
  const repeated = new Set(headers.flat().filter(isShort));
  for (let y = headRows; y < rows.length; y++) {
    if (parts.length > 0) parts.push({ kind: Kind.Rule });
    rows[y].forEach((cell, x) => {
      if (cell === null || !startsCell(rows, y, x)) return;
      for (const header of headers[x]) {
        if (repeated.has(header) || !named.has(header)) parts.push({ kind: Kind.Term, parts: header.parts });
        named.add(header);
      }
      parts.push({ kind: cell.isHeader ? Kind.Term : Kind.Definition, parts: cell.parts });
    });
  }
  const unused = [...new Set(headers.flat())].filter((header) => !named.has(header));
  return [...unused.map(({ parts }): Part => ({ kind: Kind.Term, parts })), ...parts];
}
