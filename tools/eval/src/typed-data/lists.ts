import { readList } from "@tagmill/data-extraction";
import { f1Of, mean } from "../corpus/metrics.js";
import { type LabelledPage, loadSet } from "../corpus/sets.js";
import { figure, printTable } from "../report/table.js";
import { pageAddress } from "./addresses.js";
import { withHalves } from "./halves.js";
import { printKinds } from "./kinds.js";

/** For each entry of the main list, its links. */
type ListPage = LabelledPage & { entries: string[][] };

function scoreOf(page: ListPage): number {
  const items = readList(page.html(), { url: page.url })?.items ?? [];
  const links = new Set(items.map(({ url }) => pageAddress(url, page.url)));
  const hits = page.entries.filter((entry) => entry.some((link) => links.has(pageAddress(link, page.url)))).length;
  return f1Of({ hits: Math.min(hits, items.length), wanted: page.entries.length, found: items.length });
}

export function printLists(): void {
  const pages = loadSet("lists") as ListPage[];
  const scores = new Map(pages.map((page) => [page, scoreOf(page)]));
  const rows = withHalves(pages).map(([part, some]) => [
    part,
    "Tagmill",
    figure(mean(some.map((page) => scores.get(page) ?? 0))),
  ]);
  const baseline = ["all", "The most text among links that share a path, quoted", "0.771"];
  printTable("Lists, F1 over the entries' links", [["Pages", "Reader", "F1"], ...rows, baseline]);
  printKinds("list", readList);
}
