import type { Limits } from "@tagmill/tree";
import { storeOf } from "@tagmill/tree/internal";
import { Within } from "../blocks/cut-page.js";
import { likeliestType } from "../features/lexicon.js";
import { documentOf, type PageInput } from "../page/input.js";
import { isList } from "../page/page-type.js";
import { judgeBlocks, type Model } from "../scores/model.js";
import { shippedModel } from "../scores/shipped.js";
import { type Survey, surveyPage } from "../survey/survey.js";
import { type SiteTemplate, TEMPLATE_VERSION, TemplateError, type TemplateLayout } from "./format.js";
import { recurrenceOf, withoutRepeats } from "./repeats.js";

export interface LearnOptions {
  /** The encoding of pages given as bytes, where their own label is missing or wrong. */
  encoding?: string;
  limits?: Partial<Limits>;
}

interface SampleBlock {
  text: number;
  recurrence: number;
  path: number;
  length: number;
  /** A heading or code, which recurs without being clutter. */
  isStructure: boolean;
  chance: number;
}

/** All that learning keeps of a page. */
interface Sample {
  blocks: SampleBlock[];
  texts: Set<number>;
  paths: Set<number>;
  headline: number | undefined;
  isList: boolean;
  /** Kept for the first pages, to judge them again once the recurring text is known. */
  survey: Survey | null;
}

const SAME_CONTENT = 0.8;
const SAME_LAYOUT = 0.5;
const LANDMARK_SHARE = 0.75;
const REPEATED_SHARE = 0.15;
/** A page is compared with this many layouts at most, so that learning from many unlike pages stays linear. */
const MOST_LAYOUTS = 64;
const MOST_SURVEYS = 50;

function sampleOf(model: Model, input: PageInput, options: LearnOptions, keepsSurvey: boolean): Sample | null {
  const store = storeOf(documentOf(input, options));
  const survey = surveyPage(store, store.url);
  if (survey === null) return null;
  const { chances, evidence } = judgeBlocks(survey, model);
  const { blocks, regions } = survey.page;
  return {
    blocks: blocks.map((block, at) => ({
      text: block.hash,
      recurrence: recurrenceOf(block),
      path: block.region.path,
      length: block.length,
      isStructure: (block.within & (Within.Heading | Within.Preformatted)) !== 0,
      chance: chances[at],
    })),
    texts: new Set(blocks.map((block) => block.hash)),
    paths: new Set(regions.map((region) => region.path)),
    headline: blocks[survey.headline]?.hash,
    isList: isList(likeliestType(evidence.scores)),
    survey: keepsSurvey ? survey : null,
  };
}

function tally(sets: Set<number>[]): Map<number, number> {
  const counts = new Map<number, number>();
  for (const set of sets) for (const hash of set) counts.set(hash, (counts.get(hash) ?? 0) + 1);
  return counts;
}

function repeatsContent(sample: Sample, earlier: Sample): boolean {
  let [shared, all] = [0, 0];
  for (const { text, length, chance } of sample.blocks) {
    all += length * chance;
    if (earlier.texts.has(text)) shared += length * chance;
  }
  // Two short stories under one long notice share most of their text too, but not their headline.
  return shared >= all * (sample.headline === earlier.headline ? SAME_CONTENT : 0.97);
}

/** A page that was saved twice would make its own story look like the site's boilerplate. */
function withoutDuplicates(samples: Sample[]): Sample[] {
  const firstWithText = new Map<number, Sample>();
  return samples.filter((sample) => {
    const weightiest = sample.blocks.toSorted((a, b) => b.length * b.chance - a.length * a.chance).slice(0, 8);
    const suspects = new Set(weightiest.flatMap(({ text }) => firstWithText.get(text) ?? []));
    if ([...suspects].some((earlier) => repeatsContent(sample, earlier))) return false;
    for (const { text } of sample.blocks) if (!firstWithText.has(text)) firstWithText.set(text, sample);
    return true;
  });
}

function likeness(one: Set<number>, other: Set<number>): number {
  let shared = 0;
  for (const path of one) if (other.has(path)) shared++;
  return shared / (one.size + other.size - shared);
}

function groupByLayout(samples: Sample[]): Sample[][] {
  const groups: Sample[][] = [];
  for (const sample of samples) {
    const scores = groups.map((group) =>
      Math.max(...group.slice(0, 3).map(({ paths }) => likeness(sample.paths, paths))),
    );
    const best = Math.max(...scores);
    if (best >= SAME_LAYOUT) groups[scores.indexOf(best)].push(sample);
    else if (groups.length < MOST_LAYOUTS) groups.push([sample]);
  }
  return groups.filter((group) => group.length > 1);
}

function repeatedTexts(samples: Sample[]): number[] {
  const fewest = Math.max(Math.min(samples.length, 3), samples.length * REPEATED_SHARE);
  const counts = tally(samples.map(({ blocks }) => new Set(blocks.map((block) => block.recurrence))));
  return [...counts].filter(([, count]) => count >= fewest).map(([recurrence]) => recurrence);
}

function judgeAgain(model: Model, { survey, blocks, isList }: Sample, repeated: Set<number>): void {
  if (survey === null || isList) return;
  const isRepeated = blocks.map((block) => repeated.has(block.recurrence));
  const cleared = withoutRepeats(survey, isRepeated);
  if (cleared === null) return;
  judgeBlocks(cleared, model).chances.forEach((chance, index) => {
    blocks[index].chance = chance;
  });
}

function layoutOf(samples: Sample[], repeated: Set<number>): TemplateLayout {
  const shares = new Map<number, number[]>();
  for (const sample of samples) {
    const totals = new Map<number, { content: number; length: number }>();
    for (const { recurrence, path, length, chance, isStructure } of sample.blocks) {
      // Where most text recurs, as teasers do, the rest is clutter too.
      const content = repeated.has(recurrence) && !sample.isList && !isStructure ? 0 : length * chance;
      const total = totals.get(path) ?? { content: 0, length: 0 };
      totals.set(path, { content: total.content + content, length: total.length + length });
    }
    for (const [path, { content, length }] of totals) {
      if (!shares.has(path)) shares.set(path, []);
      shares.get(path)?.push(content / length);
    }
  }
  const mean = (values: number[]): number => Math.round((values.reduce((a, b) => a + b) / values.length) * 100) / 100;
  const paths = [...tally(samples.map((sample) => sample.paths))];
  return {
    pages: samples.length,
    landmarks: paths.filter(([, count]) => count >= samples.length * LANDMARK_SHARE).map(([path]) => path),
    places: [...shares].filter(([, values]) => values.length > 1).map(([path, values]) => [path, mean(values)]),
  };
}

export function learnTemplateWith(model: Model, pages: Iterable<PageInput>, options: LearnOptions = {}): SiteTemplate {
  if (typeof pages === "string" || typeof pages?.[Symbol.iterator] !== "function") {
    throw new TypeError("learnTemplate takes an array of pages");
  }
  const given = Array.from(pages, (page, index) => sampleOf(model, page, options, index < MOST_SURVEYS));
  if (given.length === 0) throw new TemplateError("there are no pages to learn a template from");
  const samples = withoutDuplicates(given.filter((sample) => sample !== null));
  const groups = groupByLayout(samples);
  const repeated = new Set(groups.flatMap(repeatedTexts));
  for (const sample of groups.flat()) judgeAgain(model, sample, repeated);
  return {
    format: "tagmill-template",
    version: TEMPLATE_VERSION,
    pages: samples.length,
    layouts: groups.map((group) => layoutOf(group, repeated)),
    repeated: [...repeated],
  };
}

/**
 * Finds what repeats among some pages of one site, and where their content sits. A layout needs two different pages;
 * with no two alike the template has no layouts, and changes nothing.
 */
export function learnTemplate(pages: Iterable<PageInput>, options?: LearnOptions): SiteTemplate {
  return learnTemplateWith(shippedModel(), pages, options);
}
