import { blockText, groupAround, type Survey } from "@tagmill/content-extraction/training";
import { collapse, sum, tokens } from "../corpus/metrics.js";
import type { LabelledPage } from "../corpus/sets.js";

/** The label of a block of which the set says nothing. */
export const UNKNOWN = -1;
const SEED = 3;
const SHORTEST_PARAGRAPH = 80;
const SHORTEST_REST = 1000;
/** A phrase that the truth repeats more often than this is tried only at its first places. */
const MOST_PLACES = 12;

interface Run {
  inPage: number;
  inTruth: number;
  length: number;
}

function commonRuns(page: number[], truth: number[]): Run[] {
  const keyAt = (all: number[], at: number): number =>
    (Math.imul(Math.imul(all[at], 40_503) + all[at + 1], 0x9e3779b1) + all[at + 2]) >> 1;
  const places = new Map<number, number[]>();
  for (let at = 0; at + SEED <= truth.length; at++) {
    const key = keyAt(truth, at);
    const known = places.get(key);
    if (!known) places.set(key, [at]);
    else if (known.length < MOST_PLACES) known.push(at);
  }
  const runs: Run[] = [];
  for (let inPage = 0; inPage + SEED <= page.length; inPage++) {
    for (const inTruth of places.get(keyAt(page, inPage)) ?? []) {
      if (inPage > 0 && inTruth > 0 && page[inPage - 1] === truth[inTruth - 1]) continue;
      let length = 0;
      while (inPage + length < page.length && page[inPage + length] === truth[inTruth + length]) length++;
      if (length >= SEED) runs.push({ inPage, inTruth, length });
    }
  }
  return runs.sort((a, b) => b.length - a.length);
}

/**
 * The share of each block that is in the true text. The longest common runs claim their words first, and each true
 * word is claimed once, so a table of contents or a teaser that repeats the text gets no credit.
 */
export function alignText(texts: string[], truthText: string): Float32Array {
  const numbers = new Map<string, number>();
  const numbered = (text: string): number[] =>
    tokens(text.toLowerCase()).map((word) => numbers.get(word) ?? numbers.set(word, numbers.size).size - 1);
  const byBlock = texts.map(numbered);
  const lines = truthText.split(/[\n|\t]/).map(numbered);
  const [page, truth] = [byBlock.flat(), lines.flat()];
  const isMatched = new Uint8Array(page.length);
  const isClaimed = new Uint8Array(truth.length);
  for (const { inPage, inTruth, length } of commonRuns(page, truth)) {
    for (let step = 0; step < length; step++) {
      if (!isMatched[inPage + step] && !isClaimed[inTruth + step])
        isMatched[inPage + step] = isClaimed[inTruth + step] = 1;
    }
  }
  let at = 0;
  const labels = Float32Array.from(byBlock, ({ length }) => {
    at += length;
    return length === 0 ? UNKNOWN : isMatched.subarray(at - length, at).reduce((a, b) => a + b, 0) / length;
  });

  // Lines too short to start a run are matched whole, near blocks that are already in.
  const shortLines = new Map<string, number>();
  at = 0;
  for (const line of lines) {
    const key = line.join(" ");
    if (line.length > 0 && line.length < SEED && !isClaimed[at]) shortLines.set(key, (shortLines.get(key) ?? 0) + 1);
    at += line.length;
  }
  byBlock.forEach((words, index) => {
    const left = words.length < SEED && labels[index] === 0 ? shortLines.get(words.join(" ")) : 0;
    if (!left || !labels.subarray(Math.max(0, index - 4), index + 5).some((label) => label > 0.7)) return;
    labels[index] = 1;
    shortLines.set(words.join(" "), left - 1);
  });
  // A few stray words in common are chance.
  return labels.map((label) => (label === UNKNOWN ? label : label < 0.25 ? 0 : label > 0.85 ? 1 : label));
}

export interface Labels {
  /** By block: from 0 to 1, or UNKNOWN. */
  values: Float32Array;
  /** The blocks that a phrase names outright; the other labels of such a page are inferred. */
  named: Set<number>;
}

/** From phrases to keep and to drop: what lies among the kept is content, and what lies beyond the dropped is not. */
function spreadPhrases({ page, byPath }: Survey, texts: string[], truth: LabelledPage): Labels {
  const flat = texts.map(collapse);
  const holding = (phrase: string): number[] =>
    flat.flatMap((text, at) => (text.includes(collapse(phrase)) ? [at] : []));
  const kept = (truth.with ?? []).map(holding).flatMap((found) => (found.length === 1 ? found : []));
  const dropped = (truth.without ?? []).flatMap(holding).filter((index) => !kept.includes(index));
  const values = new Float32Array(texts.length).fill(UNKNOWN);
  if (kept.length > 0) {
    const [first, last] = [Math.min(...kept), Math.max(...kept)];
    const paths = new Set(kept.map((index) => byPath.groupOf[index]));
    const alike = texts.flatMap((_, index) => (paths.has(byPath.groupOf[index]) ? [index] : []));
    const before = Math.max(-1, ...dropped.filter((index) => index < Math.min(first, alike[0])));
    const after = Math.min(texts.length, ...dropped.filter((index) => index > Math.max(last, alike[alike.length - 1])));
    page.blocks.forEach((block, index) => {
      const isFarLink = (index < first - 5 || index > last + 5) && block.linkLength === block.length;
      if (index >= first && index <= last && paths.has(byPath.groupOf[index])) values[index] = 1;
      else if (index < before || index > after || isFarLink) values[index] = 0;
    });
  }
  for (const index of dropped) values[index] = 0;
  for (const index of kept) values[index] = 1;
  return { values, named: new Set([...kept, ...dropped]) };
}

/**
 * A manual's truth has its paragraphs, code and headings. The items, terms and cells among them are content too, and
 * what is outside the element that holds them all is not.
 */
function fillManual({ page }: Survey, texts: string[], truth: LabelledPage): Labels {
  const squeezed = (text: string): string => tokens(text).join("");
  const wanted = new Set([truth.paragraphs, truth.code].flatMap((list) => list ?? []).map(squeezed));
  const [headings, chrome] = [truth.headings, truth.chrome].map((list) => new Set(list?.map(squeezed)));
  const keys = texts.map(squeezed);
  const isWanted = (key: string, at: number): boolean =>
    key !== "" &&
    (wanted.has(key) || (headings.has(key) && /^h\d$/.test(page.store.names.text(page.blocks[at].region.tag))));
  const [first, last] = [keys.findIndex(isWanted), keys.findLastIndex(isWanted)];
  const holder = page.regions.findLast((region) => region.blockCount > 1 && region.holds(first) && region.holds(last));
  const values = Float32Array.from(page.blocks, ({ linkLength, length, region }, at) => {
    if (holder === undefined) return UNKNOWN;
    if (isWanted(keys[at], at)) return 1;
    if (at >= first && at <= last) return linkLength * 1.2 < length ? 1 : UNKNOWN;
    const isNear =
      holder.holds(at) || (holder.outer.holds(at) && linkLength * 2 < length && region.outer !== page.regions[0]);
    return isNear && !chrome.has(keys[at]) ? UNKNOWN : 0;
  });
  return { values, named: new Set() };
}

/**
 * Many labels stop part of the way through a thread or a long text. What follows them in the place of a labelled post,
 * or in the very element of a labelled paragraph, would teach that late content is clutter.
 */
function forgetUnlabelledRest({ page, byPath }: Survey, values: Float32Array, isThread: boolean): void {
  const { blocks } = page;
  const placeOf = (index: number): unknown => (isThread ? byPath.groupOf[index] : groupAround(blocks[index].region));
  const last = blocks.findLastIndex(({ prose }, index) => prose > 0 && values[index] > 0.5);
  const places = new Set(blocks.flatMap(({ prose }, at) => (prose > 0 && values[at] > 0.5 ? [placeOf(at)] : [])));
  const rest = [...values.keys()].filter((at) => at > last && blocks[at].prose > 0 && places.has(placeOf(at)));
  const length = sum(rest.map((at) => blocks[at].prose));
  if (rest.length >= 3 && (isThread || length > SHORTEST_REST)) values.fill(UNKNOWN, last + 1, Math.max(...rest) + 1);
}

export function labelBlocks(survey: Survey, truth: LabelledPage): Labels {
  const texts = survey.page.blocks.map((block) => blockText(survey.page, block));
  if (truth.metric === "manual") return fillManual(survey, texts, truth);
  if (truth.text === undefined) return spreadPhrases(survey, texts, truth);
  // Some labels keep the soft hyphens that blocks' text is without.
  const values = alignText(texts, truth.text.replaceAll("\u00ad", ""));
  // Which copy of a paragraph the alignment took is chance, and a rule drops the second anyway.
  const taken = new Set(texts.filter((_, index) => values[index] > 0.5));
  survey.page.blocks.forEach((block, index) => {
    if (block.prose > SHORTEST_PARAGRAPH && values[index] === 0 && taken.has(texts[index])) values[index] = UNKNOWN;
  });
  forgetUnlabelledRest(survey, values, truth.type.endsWith("forum"));
  return { values, named: new Set() };
}
