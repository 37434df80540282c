import { groupBy, type LabelledPage } from "../corpus/sets.js";
import type { OwnAnswer } from "../own-answer.js";
import { printTable } from "./table.js";

const WORDS_SHOWN = 5;

export function printFormats(rows: { page: LabelledPage; answer: OwnAnswer }[]): void {
  const count = (own: typeof rows, format: keyof OwnAnswer["lacking"]): string =>
    String(own.filter(({ answer }) => answer.lacking[format].length > 0).length);
  printTable("Pages whose Markdown or HTML lacks words that `text` has", [
    ["Set", "Pages", "Markdown", "HTML"],
    ...[...groupBy(rows, (row) => row.page.set)].map(([set, own]) => [
      set,
      String(own.length),
      count(own, "markdown"),
      count(own, "html"),
    ]),
  ]);
  for (const { page, answer } of rows) {
    const words = [...new Set([...answer.lacking.markdown, ...answer.lacking.html])];
    if (words.length > 0) console.log(`${page.set} ${page.id}: ${words.slice(0, WORDS_SHOWN).join(", ")}`);
  }
}
