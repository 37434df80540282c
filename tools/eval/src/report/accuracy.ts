import {
  type Answer,
  type Field,
  fieldAccuracy,
  isWrong,
  mean,
  overlapOf,
  type Scored,
  setF1,
} from "../corpus/metrics.js";
import { groupBy, type LabelledPage } from "../corpus/sets.js";
import { figure, percent, printTable } from "./table.js";

export interface Row<Kind extends Answer = Answer> extends Scored {
  answer: Kind;
}

/** Each extractor's rows, by its name. */
export type Results = Map<string, Row[]>;

export function scoreAnswers<Kind extends Answer>(pages: LabelledPage[], answers: Kind[]): Row<Kind>[] {
  return pages.map((page, at) => ({ page, answer: answers[at], overlap: overlapOf(page, answers[at].text) }));
}

export function summary(rows: Scored[]): string {
  return `${figure(setF1(rows))}, ${percent(mean(rows.map((row) => Number(isWrong(row)))))}`;
}

const QUOTED_PEER = "Trafilatura 2.2.0 (quoted)";
/** It is a Python library, and is not run here: these are from the README of the labelled sets. */
const QUOTED: Record<string, string> = {
  wcxb: "0.823, 12%",
  news: "0.938, 2%",
  snippets: "0.929, 1%",
  cjk: "0.820, 14%",
  sites: "0.833, 11%",
  title: "0.51",
  author: "0.61",
  published: "0.84",
};

function printGrouped(title: string, heading: string, results: Results, groupOf: (page: LabelledPage) => string): void {
  const columns = [...results.values()].map((rows) => groupBy(rows, (row) => groupOf(row.page)));
  const groups = [...columns[0]].filter(([name]) => name !== "");
  if (groups.length === 0) return;
  const isQuoted = groups.some(([name]) => name in QUOTED);
  printTable(title, [
    [heading, "Pages", ...results.keys(), ...(isQuoted ? [QUOTED_PEER] : [])],
    ...groups.map(([name, rows]) => [
      name,
      String(rows.length),
      ...columns.map((column) => summary(column.get(name) ?? [])),
      ...(isQuoted ? [QUOTED[name] ?? ""] : []),
    ]),
  ]);
}

/** `formats` are other formats of the first extractor, which have no metadata of their own. */
export function printAccuracy(results: Results, formats: Results): void {
  const [own, ...peers] = results;
  const all = new Map([own, ...formats, ...peers]);
  printGrouped("F1, and the share of pages that are wrong (F1 under 0.5)", "Set", all, (page) => page.set);
  printGrouped("wcxb by type of page", "Type", all, (page) => (page.set === "wcxb" ? page.type : ""));
  const wcxb = [...results.values()].map((rows) => rows.filter((row) => row.page.set === "wcxb"));
  if (wcxb[0].length === 0) return;
  const fields: Field[] = ["title", "author", "published"];
  printTable("wcxb metadata: the share that match", [
    ["Field", ...results.keys(), QUOTED_PEER],
    ...fields.map((field) => [field, ...wcxb.map((rows) => figure(fieldAccuracy(rows, field))), QUOTED[field]]),
  ]);
}
