import { records } from "@tagmill/query";
import { openPage, type PageInput, type ReadOptions } from "../page/input.js";
import { NamedParts } from "../page/named-parts.js";
import { findNextPage } from "../page/next-page.js";
import { Outline } from "../page/outline.js";
import { SourceLog } from "../page/sources.js";
import { candidateOf, findCandidates } from "./candidates.js";
import { withKin } from "./kin.js";
import type { List, ListItem } from "./list.js";
import { isMainList } from "./main-list.js";
import { recipeFor } from "./recipe.js";
import { noteSources } from "./sources.js";

const EMPTY: ListItem = {
  title: null,
  url: null,
  image: null,
  price: null,
  currency: null,
  published: null,
  text: null,
};

/** The main list of a page: search results, a shop's grid, a blog's index. Null for a page that is about something else. */
export function readList(input: PageInput, options: ReadOptions = {}): List | null {
  const document = openPage(input, options);
  const page = new NamedParts(new Outline(document));
  const candidates = findCandidates(page);
  if (candidates.length === 0) return null;
  const series = withKin(candidates).map(({ entries }) => entries);
  const list = candidateOf(series.flat(), candidates[0].standing);
  if (!isMainList(page.outline, list)) return null;
  // The items are read by the recipe itself, so the two cannot disagree.
  const recipe = recipeFor(page, series);
  const items = records(document, recipe).map((record): ListItem => ({ ...EMPTY, ...record }));
  if (items.length === 0) return null;
  const next = findNextPage(page.outline, list.entries);
  const log = new SourceLog(options.explain);
  if (options.explain) noteSources(log, document, recipe, items);
  if (next !== null) log.note("nextPage", { node: next.element, origin: "attribute", detail: "href" });
  return log.attachTo({ items, nextPage: next?.url ?? null, recipe });
}
