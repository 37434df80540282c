import { createHash } from "node:crypto";
import { PAGE_TYPES } from "@tagmill/content-extraction";
import { type Survey, surveyPage } from "@tagmill/content-extraction/training";
import { parse } from "@tagmill/tree";
import type { LabelledPage } from "../corpus/sets.js";
import { type Labels, labelBlocks, UNKNOWN } from "./labels.js";

export interface Example {
  truth: LabelledPage;
  survey: Survey;
  labels: Float32Array;
  /** By block: how much a mistake on it would cost the page's score. */
  weights: Float32Array;
  /** An index into `PAGE_TYPES`. */
  type: number;
  /** A copy of a page with its names taken away. */
  isBlinded: boolean;
}

/** The smaller sets count for more a page, since they stand for whole languages and kinds of site. */
const SET_WEIGHTS: Record<string, number> = { wcxb: 1, news: 2, snippets: 1, cjk: 2.5 };
/** Added to each block's length: a stray byline annoys a reader more than its few words suggest. */
const BLOCK_COST = 25;
const MOST_NEGATIVE_WEIGHT = 3;
const PHRASE_WEIGHT = 0.08;
const BLINDED_WEIGHT = 0.5;

/** Puts every page of a site in the same one of `count` parts. */
export function partOf({ domain }: LabelledPage, count: number, purpose: string): number {
  return createHash("sha1").update(`${purpose} ${domain}`).digest().readUInt32LE() % count;
}

function weigh({ page }: Survey, { values, named }: Labels, scale: number): Float32Array {
  const costs = page.blocks.map((block, index) => (values[index] === UNKNOWN ? 0 : block.length + BLOCK_COST));
  const total = (share: (label: number) => number): number =>
    costs.reduce((sum, cost, at) => sum + cost * share(values[at]), 0);
  const unit = Math.max(
    300,
    total((label) => label),
    total((label) => 1 - label) / MOST_NEGATIVE_WEIGHT,
  );
  const inferred = named.size > 0 ? 0.5 : 1;
  return Float32Array.from(
    costs,
    (cost, at) => scale * (Math.min(0.5, (inferred * cost) / unit) + (named.has(at) ? PHRASE_WEIGHT : 0)),
  );
}

/** A page as it would have been written before semantic elements and telling class names. */
function blind(html: string): string {
  return html
    .replace(/<(\/?)(?:article|main|section|aside|nav|header|footer|figure|figcaption)\b/gi, "<$1div")
    .replace(/\s(class|id)="([^"]*)"/gi, (_, name, value) =>
      ` ${name}="${value.replace(/[a-z]+/gi, "q$&")}"`.toLowerCase(),
    )
    .replace(/\s(?:role|itemprop|data-testid|property)="[^"]*"/gi, "")
    .replaceAll("application/ld+json", "text/plain");
}

function exampleOf(truth: LabelledPage, isBlinded: boolean): Example[] {
  const html = truth.html();
  const survey = surveyPage(parse(isBlinded ? blind(html) : html).store, isBlinded ? null : (truth.url ?? null));
  if (survey === null) return [];
  const labels = labelBlocks(survey, truth);
  const found = survey.page.blocks.reduce((sum, block, at) => sum + block.length * Math.max(0, labels.values[at]), 0);
  // Where most of the true text is not in the markup, the labels would teach that content is clutter.
  const isSound = found > (truth.text?.replace(/\s/g, "").length ?? 0) * 0.4;
  const scale = isSound ? SET_WEIGHTS[truth.set] * (isBlinded ? BLINDED_WEIGHT : 1) : 0;
  const type = Math.max(
    0,
    PAGE_TYPES.findIndex((name) => truth.type.endsWith(name)),
  );
  return [{ truth, survey, labels: labels.values, weights: weigh(survey, labels, scale), type, isBlinded }];
}

export function makeExamples(pages: LabelledPage[]): Example[] {
  const blinded = pages.filter((page) => partOf(page, 4, "blind") === 0);
  return [...pages.flatMap((page) => exampleOf(page, false)), ...blinded.flatMap((page) => exampleOf(page, true))];
}
