import { f1Of, isWrong, mean, sum } from "../corpus/metrics.js";
import type { OwnAnswer } from "../own-answer.js";
import type { Row } from "./accuracy.js";
import { figure, percent, printTable } from "./table.js";

const BANDS = [0, 0.6, 0.7, 0.8, 0.9, 0.95];

/** The chance that a wrong page has a lower confidence than a right one. */
function areaUnderCurve(rows: Row<OwnAnswer>[]): number {
  const right = rows.filter((row) => !isWrong(row)).map((row) => row.answer.confidence);
  const above = ({ answer }: Row<OwnAnswer>): number =>
    sum(right.map((other) => (Math.sign(other - answer.confidence) + 1) / 2));
  return mean(rows.filter(isWrong).map(above)) / right.length;
}

export function printConfidence(all: Row<OwnAnswer>[]): void {
  const rows = all.filter((row) => row.page.text !== undefined);
  if (rows.length === 0) return;
  const bands = BANDS.flatMap((least, at) => {
    const inside = rows.filter(({ answer }) => answer.confidence >= least && answer.confidence < (BANDS[at + 1] ?? 2));
    const over = (value: (row: Row<OwnAnswer>) => number): number => mean(inside.map(value));
    const cells = [
      `${least} to ${BANDS[at + 1] ?? 1}`,
      String(inside.length),
      figure(over((row) => row.answer.confidence)),
      figure(over((row) => f1Of(row.overlap))),
      percent(over((row) => Number(isWrong(row)))),
    ];
    return inside.length > 0 ? [cells] : [];
  });
  printTable("Confidence against the real F1", [
    ["Confidence", "Pages", "Mean confidence", "Mean F1", "Wrong"],
    ...bands,
  ]);
  console.log(`\nArea under the ROC curve for finding wrong pages: ${figure(areaUnderCurve(rows))}`);
  const typed = rows.filter((row) => row.page.set === "wcxb");
  if (typed.length === 0) return;
  console.log(
    `wcxb pages given the right type: ${percent(mean(typed.map((row) => Number(row.answer.type === row.page.type))))}`,
  );
}
