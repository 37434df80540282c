import { type ManualFaults, manualFaults } from "../corpus/losses.js";
import { mean, sum } from "../corpus/metrics.js";
import type { Rendering } from "../corpus/rendering.js";
import type { LabelledPage } from "../corpus/sets.js";
import { percent, printTable } from "./table.js";

const KEPT = ["paragraphs", "code", "headings"] as const;

/** `renderings` has each extractor's answers, by its name, in the order of `pages`. */
export function printManuals(pages: LabelledPage[], renderings: Map<string, Rendering[]>): void {
  const rows = [...renderings].map(([name, answers]) => {
    const faults = pages.map((page, at) => manualFaults(page, answers[at]));
    const shareOf = (kind: keyof ManualFaults): number =>
      sum(faults.map((each) => each[kind].length)) / sum(pages.map((page) => page[kind]?.length ?? 0));
    const whole = mean(faults.map((each) => Number(KEPT.every((kind) => each[kind].length === 0))));
    return [name, ...KEPT.map((kind) => (1 - shareOf(kind)).toFixed(4)), percent(whole), percent(shareOf("chrome"))];
  });
  printTable(`manuals (${pages.length} pages): the share that is kept`, [
    ["", "Paragraphs", "Code", "Headings", "Pages that lose nothing", "Chrome let in"],
    ...rows,
  ]);
}
