import { noteShape } from "@tagmill/tokenizer/internal";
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
const MOST_BETWEEN = 4;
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
    for (let at = 0; at < count; at++) {
      const index = blocks[done + at];
      chances[index] = sigmoid(features.priorOf(index) + logits[at]);
    }
  }
}

/** For a link, or a short line outside the container: the like item just before it, or -1. */
function itemBefore({ page: { blocks }, byPath, container, ruledOut }: Survey, index: number): number {
  const { length, linkLength, prose } = blocks[index];
  const isLink = linkLength === length;
  if (prose > 0 || length > LONGEST_MENU_ITEM || (!isLink && container.holds(index))) return -1;
  for (let at = index - 1; at >= 0 && at >= index - MOST_BETWEEN; at--) {
    if (byPath.groupOf[at] !== byPath.groupOf[index] || ruledOut[at]) continue;
    return (blocks[at].linkLength === blocks[at].length) === isLink ? at : -1;
  }
  return -1;
}

/** Menus and lists of links are most of a page's blocks. Where the first item is hopeless, the rest are not scored. */
export function firstVerdict(forest: Forest, evidence: Evidence): Float32Array {
  const { survey } = evidence;
  const features = noteShape(new BlockFeatures(evidence));
  const chances = new Float32Array(survey.ruledOut.length);
  const leaders: number[] = [];
  for (let index = 0; index < chances.length; index++) {
    if (!survey.ruledOut[index] && itemBefore(survey, index) < 0) leaders.push(index);
  }
  runForest(forest, features, leaders, chances);
  const hopeful: number[] = [];
  for (let index = 0; index < chances.length; index++) {
    const before = survey.ruledOut[index] ? -1 : itemBefore(survey, index);
    if (before < 0) continue;
    chances[index] = chances[before];
    if (chances[index] > HOPELESS) hopeful.push(index);
  }
  runForest(forest, features, hopeful, chances);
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
