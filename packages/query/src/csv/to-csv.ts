export interface CsvOptions {
  /** What ends each line: "\n" by default. */
  newline?: "\n" | "\r\n";
}

const CONTROLS = /[\0-\x08\x0b\x0e-\x1f\x7f-\x9f]|\r(?!\n)/g;
/** What a spreadsheet would run. It skips white space first, and East Asian editions also read the full-width signs. */
const FORMULA = /^(?:\s*[=+\-@＝＋－＠]|[\t\r\n])/;
/** A signed quantity such as -1.2B or +3 °C, or a row of dashes. With no operator or bracket, it can call nothing. */
const HARMLESS = /^(?:[+-]\p{Sc}?[.,]?\d[\d.,'’ \u00a0\u202f]*(?:e[+-]?\d+)?[\p{L}\p{Sc}%‰°]{0,8}|-+|\+)$/iu;
/** Where the list separator is a semicolon or a tab, an unquoted one would start a cell of the page's choosing. */
const NEEDS_QUOTES = /[",;\t\r\n]/;

function cellText(value: unknown): string {
  if (value === null || value === undefined) return "";
  if (typeof value === "object") {
    const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
    return JSON.stringify(value).replace(/[\x7f-\x9f\u2028\u2029]/g, escaped);
  }
  if (typeof value !== "string") return String(value);
  const text = value.replace(CONTROLS, (control) => (control === "\r" ? "\n" : "\ufffd"));
  return FORMULA.test(text) && !HARMLESS.test(text) ? `'${text}` : text;
}

function cell(value: unknown): string {
  const text = cellText(value);
  return NEEDS_QUOTES.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Lines of CSV in which text stays text in a spreadsheet, and numbers stay numbers. */
export function toCsv(rows: readonly (readonly unknown[])[], { newline = "\n" }: CsvOptions = {}): string {
  let csv = "";
  // A row of one empty cell would be a blank line, which readers drop.
  for (const row of rows) csv += (row.map(cell).join(",") || (row.length === 1 ? '""' : "")) + newline;
  return csv;
}
