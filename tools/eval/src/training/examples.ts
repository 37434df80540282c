import { PAGE_TYPES } from "@tagmill/content-extraction";
import { blockText, type Survey, surveyPage } from "@tagmill/content-extraction/training";
import { seededRandom } from "@tagmill/testing";
import { type Element, parse } from "@tagmill/tree";
import { type NodeId, storeOf } from "@tagmill/tree/internal";
import { foldOf, partOf } from "../corpus/parts.js";
import type { LabelledPage } from "../corpus/sets.js";
import { age, append, blind, crowd, inUnknownLanguage, shrink } from "../variants/altered.js";
import { composeArticle, composeSplitArticle, composeThread, sequel } from "../variants/composed.js";
import { LABEL, Markup } from "../variants/markup.js";
import { languageOf } from "../variants/wording.js";
import { type Labels, labelBlocks, UNKNOWN } from "./labels.js";

export interface Example {
  truth: LabelledPage;
  survey: Survey;
  /** What the lexicon reads: the survey, unless its words have been disguised. */
  worded: Survey;
  labels: Float32Array;
  /** By block: how much a mistake on it would cost the page's score. */
  weights: Float32Array;
  /** An index into `PAGE_TYPES`. */
  type: number;
  /** An altered copy of a page, which is trained on but never scored. */
  isVariant: boolean;
  /** A variant with so little left around its content that it says nothing of the page's type. */
  isBare?: boolean;
}

/** The smaller sets count for more a page, since they stand for whole languages and kinds of site. */
const SET_WEIGHTS: Record<string, number> = {
  wcxb: 1.25,
  news: 2,
  snippets: 1,
  cjk: 2.5,
  forums: 1.25,
  threads: 1,
  manuals: 0.6,
};
/** Added to each block's length: a stray byline annoys a reader more than its few words suggest. */
const BLOCK_COST = 25;
const MOST_NEGATIVE_WEIGHT = 3;
const PHRASE_WEIGHT = 0.08;
const VARIANT_WEIGHT = 0.28;
const AGED_WEIGHT = 0.3;
const BARE_WEIGHT = 0.14;
const COMPOSED_WEIGHT = 0.32;
/** Articles are most of the pages and of the variants, but the other types have most of the mistakes. */
const OTHER_TYPE_WEIGHT = 1.4;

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

function typeOf(truth: LabelledPage): number {
  return Math.max(
    0,
    PAGE_TYPES.findIndex((name) => truth.type.endsWith(name)),
  );
}

function exampleOf(truth: LabelledPage, survey: Survey, labels: Labels, scale: number, isVariant: boolean): Example {
  return {
    truth,
    survey,
    worded: survey,
    labels: labels.values,
    weights: weigh(survey, labels, scale),
    type: typeOf(truth),
    isVariant,
  };
}

/** Where most of the true text is not in the markup, the labels would teach that content is clutter. */
function isSound({ page }: Survey, { values }: Labels, truth: LabelledPage): boolean {
  const found = page.blocks.reduce((sum, block, at) => sum + block.length * Math.max(0, values[at]), 0);
  return found > (truth.text?.replace(/\s/g, "").length ?? 0) * 0.4;
}

function originalExample(truth: LabelledPage): Example[] {
  // The manuals were all given one made-up address, which would tell their type.
  const url = truth.metric === "manual" ? null : (truth.url ?? null);
  const survey = surveyPage(storeOf(parse(truth.html())), url);
  if (survey === null) return [];
  const labels = labelBlocks(survey, truth);
  const weight = SET_WEIGHTS[truth.set] * (typeOf(truth) === 0 ? 1 : OTHER_TYPE_WEIGHT);
  return [exampleOf(truth, survey, labels, isSound(survey, labels, truth) ? weight : 0, false)];
}

function foreignExample(truth: LabelledPage): Example[] {
  const isBlinded = partOf(truth, 3, "blind") > 0;
  const survey = surveyPage(storeOf(parse(isBlinded ? blind(truth.html()) : truth.html())), null);
  if (survey === null) return [];
  const labels = labelBlocks(survey, truth);
  if (!isSound(survey, labels, truth)) return [];
  return [
    {
      ...exampleOf(truth, survey, labels, SET_WEIGHTS[truth.set] * VARIANT_WEIGHT, true),
      worded: inUnknownLanguage(survey),
    },
  ];
}

function paragraphsOf({ survey: { page }, labels }: Example): string[] {
  return page.blocks
    .filter(({ prose }, index) => prose > 50 && prose < 700 && labels[index] === 1)
    .map((block) => blockText(page, block));
}

function labelsByNode({ page }: Survey, byNode: Map<NodeId, number>): Float32Array {
  return Float32Array.from(page.blocks, (block) => byNode.get(page.pieces[block.firstPiece]) ?? UNKNOWN);
}

/** Gives each block of an altered page the label of the original's block with the same words, by its first node. */
function carryLabels(original: Survey, labels: Float32Array, { page }: Survey): Map<NodeId, number> {
  const byText = new Map<number, number[]>();
  original.page.blocks.forEach(({ hash }, index) => {
    byText.set(hash, [...(byText.get(hash) ?? []), labels[index]]);
  });
  return new Map(
    page.blocks.map((block) => [page.pieces[block.firstPiece], byText.get(block.hash)?.shift() ?? UNKNOWN]),
  );
}

/** A story as an old site has it: often short, among all of its clutter, in plain markup and in any language. */
function agedExample({ truth, survey: whole, labels, weights, type }: Example): Example[] {
  if (PAGE_TYPES[type] !== "article" || !weights.some((weight) => weight > 0)) return [];
  const random = seededRandom(partOf(truth, 2 ** 30, `${truth.id} aged`));
  const document = parse(age(random(3) ? blind(truth.html()) : truth.html(), random));
  const before = surveyPage(storeOf(document), null);
  if (before === null) return [];
  const byNode = carryLabels(whole, labels, before);
  const shrinking = { length: 300 + random(2000), isBare: false, keepsClutter: true };
  shrink(document, before, labelsByNode(before, byNode), shrinking, random);
  const survey = surveyPage(storeOf(document), null);
  if (survey === null) return [];
  const values = labelsByNode(survey, byNode);
  if (!values.includes(1)) return [];
  const example = exampleOf(truth, survey, { values, named: new Set() }, AGED_WEIGHT, true);
  return [random(4) > 0 ? { ...example, worded: inUnknownLanguage(survey) } : example];
}

/** A page cut down to a short story, often with the donor's paragraphs as clutter around it. */
function shrunkExample(
  { truth, survey: whole, labels, weights, type }: Example,
  donor: Example,
  isBare: boolean,
): Example[] {
  if (!weights.some((weight) => weight > 0)) return [];
  const random = seededRandom(partOf(truth, 2 ** 30, truth.id));
  const document = parse(random(2) ? blind(truth.html()) : truth.html());
  const url = random(2) && truth.metric !== "manual" ? (truth.url ?? null) : null;
  const before = surveyPage(storeOf(document), url);
  if (before === null) return [];
  const byNode = carryLabels(whole, labels, before);
  const carried = labelsByNode(before, byNode);
  const length = ((isBare ? 80 : 150) + random(600)) * (PAGE_TYPES[type] === "article" ? 1 : 2);
  shrink(document, before, carried, { length, isBare }, random);
  let survey = surveyPage(storeOf(document), url);
  if (survey !== null && isBare && random(5) < 2) {
    for (const text of crowd(survey, labelsByNode(survey, byNode), paragraphsOf(donor), random)) byNode.set(text, 0);
    survey = surveyPage(storeOf(document), url);
  }
  if (survey !== null && PAGE_TYPES[type] === "article" && paragraphsOf(donor).length > 2 && random(2)) {
    const markup = new Markup(random, languageOf(paragraphsOf(donor).join(" ")), paragraphsOf(donor));
    for (const text of append(survey, labelsByNode(survey, byNode), sequel(markup), random)) byNode.set(text, 0);
    survey = surveyPage(storeOf(document), url);
  }
  if (survey === null) return [];
  const values = labelsByNode(survey, byNode);
  const weight = isBare ? BARE_WEIGHT : VARIANT_WEIGHT;
  return [{ ...exampleOf(truth, survey, { values, named: new Set() }, weight, true), isBare }];
}

function composedExample(example: Example, donor: Example, round: number): Example[] {
  const { truth, survey: whole, type } = example;
  const [paragraphs, borrowed] = [paragraphsOf(example), paragraphsOf(donor)];
  const isThread = PAGE_TYPES[type] === "forum";
  if (!isThread && PAGE_TYPES[type] !== "article") return [];
  if (whole.headline < 0 || paragraphs.length < 3 || borrowed.length < 3) return [];
  const random = seededRandom(partOf(truth, 2 ** 30, `${truth.id} ${round}`));
  const markup = new Markup(random, languageOf(paragraphs.join(" ")), borrowed);
  const story = { title: blockText(whole.page, whole.page.blocks[whole.headline]), paragraphs };
  const url = random(2) ? (truth.url ?? null) : null;
  const composeStory = random(12) === 0 ? composeSplitArticle : composeArticle;
  const store = storeOf(parse(isThread ? composeThread(markup, story, url !== null) : composeStory(markup, story)));
  const survey = surveyPage(store, url);
  if (survey === null) return [];
  const values = Float32Array.from(survey.page.blocks, ({ region }) => {
    let at = store.handle(region.node) as Element;
    while (!at.hasAttribute(LABEL)) at = at.parentElement as Element;
    return Number(at.getAttribute(LABEL));
  });
  return [exampleOf(truth, survey, { values, named: new Set() }, COMPOSED_WEIGHT, true)];
}

export function makeExamples(pages: LabelledPage[]): Example[] {
  const originals = pages.flatMap(originalExample);
  // The shops and listings are all English, but most of what is extracted in other languages is news and blogs.
  const foreign = pages.filter(
    (page) => partOf(page, page.type.endsWith("article") || page.set === "news" ? 2 : 5, "foreign") === 0,
  );
  // The sets are in order, so a near page is nearly always in the same language. It is of the same fold, so that no
  // model is trained on the text of a page that it is scored on.
  const donorFor = (index: number, skipped: number): Example => {
    let left = skipped;
    for (let step = 1; step < originals.length; step++) {
      const donor = originals[(index + step) % originals.length];
      if (foldOf(donor.truth) === foldOf(originals[index].truth) && --left === 0) return donor;
    }
    return originals[index];
  };
  const shrunk = originals.flatMap((example, index) =>
    shrunkExample(example, donorFor(index, 1), partOf(example.truth, 2, "shrink") === 1),
  );
  const composed = originals.flatMap((example, index) => {
    const rounds = example.truth.set === "cjk" || PAGE_TYPES[example.type] === "forum" ? [1, 2, 3] : [1, 2];
    return rounds.flatMap((round) => composedExample(example, donorFor(index, round), round));
  });
  return [...originals, ...foreign.flatMap(foreignExample), ...originals.flatMap(agedExample), ...shrunk, ...composed];
}
