import { noteShape } from "@tagmill/tokenizer/internal";
import type { Block } from "../blocks/cut-page.js";
import { BlockFeatures, type FeatureWriter } from "../features/block-features.js";
import { ContextFeatures, HOPELESS } from "../features/context-features.js";
import { applyLexicon, type Lexicon } from "../features/lexicon.js";
import type { Survey } from "../survey/survey.js";
import type { Forest } from "./forest.js";

export interface Model {
  lexicon: Lexicon;
  /** A small forest that judges every block alone. */
  firstPass: Forest;
  /** A larger one that judges the hopeful blocks again, knowing the first verdict on the others. */
  secondPass: Forest;
  /** The weights of a logistic model over `confidenceFeatures`. */
  confidence: Float32Array;
}

export interface Judgement {
  features: BlockFeatures;
  /** By block: the probability that it is main content, after each pass. */
  first: Float32Array;
  chances: Float32Array;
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

/** Sets `chances` for the given blocks. */
export function runForest(forest: Forest, features: FeatureWriter, blocks: number[], chances: Float32Array): void {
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

export function firstVerdict(forest: Forest, features: BlockFeatures): Float32Array {
  const { ruledOut, page } = features.survey;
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

export function judgeBlocks(survey: Survey, model: Model): Judgement {
  const features = noteShape(new BlockFeatures(survey, applyLexicon(survey, model.lexicon)));
  const first = firstVerdict(model.firstPass, features);
  const context = noteShape(new ContextFeatures(features, first));
  const chances = first.slice();
  runForest(model.secondPass, context, context.candidates(), chances);
  return { features, first, chances };
}
