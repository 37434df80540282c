import { stringify } from "csv-stringify/sync";
import { stringifyJson } from "./json.js";
import { withoutControls } from "./terminal.js";

/** What a spreadsheet would run. It skips white space first, and East Asian editions also read the full-width signs. */
const FORMULA = /^(?:\s*[=+\-@＝＋－＠]|[\t\r\n])/;
/** A signed number or a lone dash, which can call nothing. */
const HARMLESS = /^(?:[+-][$€£¥]?[\d.,]+(?:e[+-]?\d+)?%?|-)$/i;

function cell(value: unknown): string {
  if (value === null || value === undefined) return "";
  if (typeof value === "object") return stringifyJson(value);
  const text = withoutControls(String(value));
  return typeof value === "string" && FORMULA.test(text) && !HARMLESS.test(text) ? `'${text}` : text;
}

/** Lines of CSV in which text stays text in a spreadsheet, and numbers stay numbers. */
export function csvLines(rows: unknown[][]): string {
  return stringify(
    rows.map((row) => row.map(cell)),
    {
      // Where the list separator is a semicolon or a tab, an unquoted one would start a cell of the page's choosing.
      quoted_match: /[;\t\r]/,
      // A row of one empty cell would be a blank line, which readers drop.
      quoted_empty: rows[0]?.length === 1 || undefined,
    },
  );
}
