import { noteShape } from "@tagmill/tokenizer/internal";
import type { Block } from "../blocks/cut-page.js";
import { BlockFeatures } from "../features/block-features.js";
import { ContextFeatures } from "../features/context-features.js";
import { Evidence } from "../features/evidence.js";
import type { FeatureWriter } from "../features/feature-writer.js";
import { FirstImpression, HOPELESS } from "../features/first-impression.js";
import { applyLexicon, type Lexicon } from "../features/lexicon.js";
import type { Pitch } from "../features/pitch.js";
import { ZoneFeatures } from "../features/zone-features.js";
import type { Survey } from "../survey/survey.js";
import type { Forest } from "./forest.js";

export interface Model {
  lexicon: Lexicon;
  /** A small forest that judges every block alone. */
  firstPass: Forest;
  /** One that judges elements and series of records as wholes. */
  zonePass: Forest;
  /** One that judges the hopeful blocks again, knowing the verdict on the zones around them. */
  secondPass: Forest;
  /** The weights of a logistic model over `confidenceFeatures`. */
  confidence: Float32Array;
}

export interface Judgement {
  evidence: Evidence;
  /** By block: the probability that it is main content, after the first pass and after the last. */
  first: Float32Array;
  chances: Float32Array;
  /** By region, and by series: the share of its text that is expected to be main content. */
  regionChances: Float32Array;
  seriesChances: Float32Array;
  pitch: Pitch;
}

/** Rows are written and judged this many at a time, which keeps them in the cache and bounds their memory. */
const BATCH = 64;
const LONGEST_MENU_ITEM = 100;
const MOST_FEATURES = 255;
const rows = new Float32Array(BATCH * MOST_FEATURES);
const rowBits = new Int32Array(rows.buffer);
const logits = new Float32Array(BATCH);

export function sigmoid(logit: number): number {
  return 1 / (1 + Math.exp(-logit));
}

/** Sets `chances` for the given blocks or zones. */
function runForest(forest: Forest, features: FeatureWriter, blocks: number[], chances: Float32Array): void {
  for (let done = 0; done < blocks.length; done += BATCH) {
    const count = Math.min(BATCH, blocks.length - done);
    for (let at = 0; at < count; at++) features.write(blocks[done + at], rows, at * features.width);
    forest.predict(rowBits, features.width, count, logits);
    for (let at = 0; at < count; at++) chances[blocks[done + at]] = sigmoid(logits[at]);
  }
}

/** Menus are most of a page's blocks, and one item is much like the last. */
function continuesMenu(blocks: Block[], index: number): boolean {
  const { region, length, linkLength } = blocks[index];
  if (index === 0 || linkLength < length || length > LONGEST_MENU_ITEM) return false;
  const previous = blocks[index - 1];
  return previous.linkLength === previous.length && previous.region.path === region.path;
}

export function firstVerdict(forest: Forest, evidence: Evidence): Float32Array {
  const { ruledOut, page } = evidence.survey;
  const features = noteShape(new BlockFeatures(evidence));
  const chances = new Float32Array(ruledOut.length);
  const leaders: number[] = [];
  const followers: number[] = [];
  for (let index = 0; index < ruledOut.length; index++) {
    if (!ruledOut[index]) (continuesMenu(page.blocks, index) ? followers : leaders).push(index);
  }
  runForest(forest, features, leaders, chances);
  for (const index of followers) chances[index] = chances[index - 1];
  runForest(
    forest,
    features,
    followers.filter((index) => chances[index] > HOPELESS),
    chances,
  );
  return chances;
}

export function zoneVerdict(forest: Forest, features: ZoneFeatures): Float32Array {
  const chances = new Float32Array(features.zones.all.length);
  runForest(forest, features, [...chances.keys()], chances);
  return chances;
}

export function judgeBlocks(survey: Survey, model: Model): Judgement {
  const evidence = noteShape(new Evidence(survey, applyLexicon(survey, model.lexicon)));
  const first = firstVerdict(model.firstPass, evidence);
  const zoning = noteShape(new ZoneFeatures(new FirstImpression(evidence, first)));
  const zoneChances = zoneVerdict(model.zonePass, zoning);
  const context = noteShape(new ContextFeatures(zoning, zoneChances));
  const chances = first.slice();
  runForest(model.secondPass, context, context.candidates(), chances);
  const seriesChances = Float32Array.from(zoning.zones.ofSeries, (zone) => (zone < 0 ? 0 : zoneChances[zone]));
  return { evidence, first, chances, regionChances: context.regionChances, seriesChances, pitch: zoning.pitch };
}
