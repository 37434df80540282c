import { PAGE_TYPES } from "@tagmill/content-extraction";
import {
  eachTypeWord,
  endOfOpening,
  type Lexicon,
  MARKUP_GROUPS,
  sigmoid,
  strengthOf,
  typeEvidence,
  typeProbabilities,
  Vocabulary,
  WEIGHT_STEP,
  wrapsPage,
} from "@tagmill/content-extraction/training";
import { seededRandom } from "@tagmill/testing";
import { groupBy } from "../corpus/sets.js";
import type { Example } from "./examples.js";

/** A word must be used by this many sites, so that no weight is about one site. */
const FEWEST_SITES = 6;
const KEPT = { markup: 3000, text: 7000, types: 2500 };
/** A group of types has few pages, so it learns a little from those of the other groups. */
const OTHER_GROUP_WEIGHT = 0.2;
/** Most variants are articles, which would otherwise draw the doubtful pages to that type. */
const VARIANT_TYPE_WEIGHT = 0.4;
const EPOCHS = 4;
const FEWEST_BLOCKS = 40;

/** AdaGrad, with gradients gathered over a page before each step. */
class Learner {
  private readonly squares: Float32Array;
  private readonly gradients: Float32Array;
  private readonly lag: Float64Array;
  private touched: number[] = [];
  private steps = 0;

  constructor(
    readonly weights: Float32Array,
    private readonly rate: number,
    /** Holds back words that have been seen little. */
    damping: number,
    private readonly decay: number,
  ) {
    this.squares = new Float32Array(weights.length).fill(damping);
    this.gradients = new Float32Array(weights.length);
    this.lag = new Float64Array(weights.length);
  }

  add(slot: number, gradient: number): void {
    if (this.gradients[slot] === 0) this.touched.push(slot);
    this.gradients[slot] += gradient;
  }

  addRun(vocabulary: Vocabulary, words: Int32Array, first: number, end: number, gradient: number): void {
    const each = gradient / Math.sqrt(end - first);
    for (let at = first; at < end; at++) {
      const row = vocabulary.rowOf(words[at]);
      if (row !== 0) this.add(row, each);
    }
  }

  step(): void {
    for (const slot of this.touched) {
      const gradient = this.gradients[slot] + this.decay * this.weights[slot];
      this.squares[slot] += gradient * gradient;
      const change = (-this.rate * gradient) / Math.sqrt(this.squares[slot]);
      this.weights[slot] += change;
      this.lag[slot] += change * this.steps ** 2;
      this.gradients[slot] = 0;
    }
    this.touched = [];
    this.steps++;
  }

  /** Ends on the mean of the weights over all steps, later ones counting more, so the last few pages do not decide. */
  settle(): void {
    for (let slot = 0; slot < this.weights.length; slot++) this.weights[slot] -= this.lag[slot] / this.steps ** 2;
  }
}

type WordSource = (example: Example, visit: (hash: number) => void) => void;

const SOURCES: Record<keyof typeof KEPT, WordSource> = {
  markup({ survey: { page } }, visit) {
    for (let at = 0; at < page.markupWords.length; at++) visit(page.markupWords.items[at]);
  },
  text({ survey: { page } }, visit) {
    for (const block of page.blocks)
      for (let at = block.firstWord; at < endOfOpening(block); at++) visit(page.words.items[at]);
  },
  types: ({ survey }, visit) => eachTypeWord(survey, visit),
};

export type CommonWords = Record<keyof typeof KEPT, Int32Array>;

export function commonWords(examples: Example[]): CommonWords {
  const sites = groupBy(
    examples.filter((example) => !example.isVariant),
    (example) => example.truth.domain,
  );
  const find = (source: WordSource): Int32Array => {
    const counts = new Map<number, number>();
    for (const pages of sites.values()) {
      const used = new Set<number>();
      for (const example of pages) source(example, (hash) => used.add(hash));
      for (const hash of used) counts.set(hash, (counts.get(hash) ?? 0) + 1);
    }
    return Int32Array.from(
      [...counts].filter(([, count]) => count >= FEWEST_SITES),
      ([hash]) => hash,
    );
  };
  return { markup: find(SOURCES.markup), text: find(SOURCES.text), types: find(SOURCES.types) };
}

function* epochs<Item>(items: Item[], count: number): Generator<Item> {
  const random = seededRandom(1);
  for (let epoch = 0; epoch < count; epoch++) {
    const keyed = items.map((item) => ({ item, key: random(2 ** 30) }));
    for (const { item } of keyed.sort((a, b) => a.key - b.key)) yield item;
  }
}

/** The words that matter most, with weights rounded as they will be stored. */
function strongest({ hashes, weights }: Vocabulary, width: number, count: number): Vocabulary {
  const rowOf = (index: number): Float32Array => weights.subarray((index + 1) * width, (index + 2) * width);
  const ranked = Array.from(hashes, (hash, index) => ({ hash, row: rowOf(index), size: Math.hypot(...rowOf(index)) }));
  const kept = ranked.sort((a, b) => b.size - a.size).slice(0, count);
  const rounded = new Float32Array((kept.length + 1) * width);
  const round = (weight: number): number =>
    Math.max(-127, Math.min(127, Math.round(weight / WEIGHT_STEP))) * WEIGHT_STEP;
  kept.forEach(({ row }, index) => {
    rounded.set(row.map(round), (index + 1) * width);
  });
  return new Vocabulary(
    Int32Array.from(kept, ({ hash }) => hash),
    rounded,
  );
}

/** Blocks of like length and link density share an intercept, so that words learn only what those do not tell. */
function stratumOf({ survey }: Example, index: number): number {
  const { length, linkLength } = survey.page.blocks[index];
  return Math.min(11, 32 - Math.clz32(length)) * 3 + Math.round((2 * linkLength) / length);
}

const STRATA = 36;

function fitMarkup(examples: Example[], hashes: Int32Array, count: number): Vocabulary {
  const vocabulary = new Vocabulary(hashes, new Float32Array(hashes.length + 1));
  const learner = new Learner(vocabulary.weights, 0.25, 0.02, 0.002);
  const intercepts = new Learner(new Float32Array(STRATA), 0.3, 0.01, 0);
  for (const example of epochs(examples, EPOCHS)) {
    const { page } = example.survey;
    const { regions, blocks } = page;
    const words = page.markupWords.items;
    const totals = new Float32Array(regions.length);
    const gradients = new Float32Array(regions.length);
    for (const region of regions) {
      if (region.parent === null || wrapsPage(page, region)) continue;
      totals[region.index] = totals[region.parent.index] + vocabulary.weigh(words, region.firstWord, region.endWord);
    }
    blocks.forEach(({ region, firstInlineWord, endInlineWord }, index) => {
      if (example.weights[index] === 0) return;
      const stratum = stratumOf(example, index);
      const logit =
        intercepts.weights[stratum] + totals[region.index] + vocabulary.weigh(words, firstInlineWord, endInlineWord);
      const gradient = (sigmoid(logit) - example.labels[index]) * example.weights[index];
      gradients[region.index] += gradient;
      intercepts.add(stratum, gradient);
      learner.addRun(vocabulary, words, firstInlineWord, endInlineWord, gradient);
    });
    for (const region of regions.toReversed()) {
      if (region.parent === null || wrapsPage(page, region)) continue;
      gradients[region.parent.index] += gradients[region.index];
      learner.addRun(vocabulary, words, region.firstWord, region.endWord, gradients[region.index]);
    }
    learner.step();
    intercepts.step();
  }
  learner.settle();
  return strongest(vocabulary, 1, count);
}

function fitText(examples: Example[], hashes: Int32Array, count: number): Vocabulary {
  const vocabulary = new Vocabulary(hashes, new Float32Array(hashes.length + 1));
  const learner = new Learner(vocabulary.weights, 0.4, 0.001, 0.0003);
  const intercepts = new Learner(new Float32Array(STRATA * 2), 0.3, 0.01, 0);
  for (const example of epochs(examples, EPOCHS)) {
    const { page, container } = example.survey;
    page.blocks.forEach((block, index) => {
      if (example.weights[index] === 0) return;
      const stratum = stratumOf(example, index) * 2 + Number(container.holds(index));
      const end = endOfOpening(block);
      const logit = intercepts.weights[stratum] + vocabulary.weigh(page.words.items, block.firstWord, end);
      const gradient = (sigmoid(logit) - example.labels[index]) * Math.min(0.05, example.weights[index]);
      intercepts.add(stratum, gradient);
      learner.addRun(vocabulary, page.words.items, block.firstWord, end, gradient);
    });
    learner.step();
    intercepts.step();
  }
  learner.settle();
  return strongest(vocabulary, 1, count);
}

function fitTypes(examples: Example[], hashes: Int32Array): Vocabulary {
  const width = PAGE_TYPES.length;
  const vocabulary = new Vocabulary(hashes, new Float32Array((hashes.length + 1) * width));
  const learner = new Learner(vocabulary.weights, 0.3, 0.05, 0.001);
  const pages = examples
    // A page cut down to a few blocks no longer shows its type, and most small pages are articles.
    .filter(({ isBare }) => !isBare)
    .filter(
      ({ isVariant, worded, survey, type }) =>
        !isVariant || worded !== survey || PAGE_TYPES[type] === "article" || survey.page.blocks.length > FEWEST_BLOCKS,
    )
    .map(({ worded, type, isVariant }) => ({
      type,
      weight: isVariant ? VARIANT_TYPE_WEIGHT : 1,
      evidence: typeEvidence(worded, vocabulary),
    }));
  for (const { type, weight, evidence } of epochs(pages, EPOCHS)) {
    typeProbabilities(evidence, vocabulary.weights).forEach((probability, each) => {
      const error = probability - Number(each === type);
      if (Math.abs(error) < 0.002) return;
      for (let at = 0; at < evidence.rows.length; at++)
        learner.add(evidence.rows[at] * width + each, weight * error * strengthOf(evidence, at));
    });
    learner.step();
  }
  learner.settle();
  return strongest(vocabulary, width, KEPT.types);
}

export function fitLexicon(examples: Example[], words: CommonWords): Lexicon {
  const originals = examples.filter((example) => !example.isVariant);
  const others = originals.filter((example) => PAGE_TYPES[example.type] !== "article");
  const groupMarkup = MARKUP_GROUPS.map((group) => {
    const weighed = others.map((example) =>
      group.includes(PAGE_TYPES[example.type])
        ? example
        : { ...example, weights: example.weights.map((weight) => weight * OTHER_GROUP_WEIGHT) },
    );
    return fitMarkup(weighed, words.markup, KEPT.markup / 2);
  });
  return {
    markup: fitMarkup(originals, words.markup, KEPT.markup),
    text: fitText(originals, words.text, KEPT.text),
    groupMarkup,
    types: fitTypes(examples, words.types),
  };
}
