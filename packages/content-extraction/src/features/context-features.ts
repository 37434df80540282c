import type { CutPage, Region } from "../blocks/cut-page.js";
import { RunningTotal } from "../blocks/running-total.js";
import type { BlockFeatures, FeatureWriter } from "./block-features.js";
import { groupAround, meetingPoints } from "./lineage.js";

const TOPIC_BITS = 12;
const TOPIC_WORDS_READ = 48;
const LIKELY = 0.6;
const CORE_SHARE = 0.75;
/** Below this, for itself and its surroundings, the first verdict on a block stands. */
export const HOPELESS = 0.04;
const CERTAIN = 0.975;

/** By slot of a word's hash: how often the likely content uses it. */
function topicWeights({ blocks, words }: CutPage, first: Float32Array): Float32Array {
  const weights = new Float32Array(1 << TOPIC_BITS);
  for (let index = 0; index < blocks.length; index++) {
    if (first[index] < LIKELY) continue;
    for (let at = blocks[index].firstWord; at < blocks[index].endWord; at++)
      weights[words.items[at] >>> (32 - TOPIC_BITS)]++;
  }
  return weights;
}

/** A block's own features, and what the first pass made of the blocks around it and like it. */
export class ContextFeatures implements FeatureWriter {
  readonly width: number;
  /** Length times probability: the content that is expected in a run of blocks. */
  private readonly mass: RunningTotal;
  private readonly chances: RunningTotal;
  private readonly pathMass: Float32Array;
  private readonly pathLength: Float32Array;
  private readonly textBest: Float32Array;
  private readonly likelyBefore: Int32Array;
  private readonly likelyAfter: Int32Array;
  private readonly topic: Float32Array;
  /** The smallest region with most of the expected content. */
  private readonly core: Region;
  private readonly meetsCore: Region[];

  constructor(
    private readonly base: BlockFeatures,
    private readonly first: Float32Array,
  ) {
    const { page, byPath, byText } = base.survey;
    const { blocks } = page;
    const count = blocks.length;
    this.width = base.width + 38;
    this.mass = new RunningTotal(count, (index) => blocks[index].length * first[index]);
    this.chances = new RunningTotal(count, (index) => first[index]);
    this.pathMass = new Float32Array(count);
    this.pathLength = new Float32Array(count);
    this.textBest = new Float32Array(count);
    this.likelyBefore = new Int32Array(count);
    this.likelyAfter = new Int32Array(count);
    for (let index = 0, likely = -1; index < count; index++) {
      this.pathMass[byPath.groupOf[index]] += blocks[index].length * first[index];
      this.pathLength[byPath.groupOf[index]] += blocks[index].length;
      this.textBest[byText.groupOf[index]] = Math.max(this.textBest[byText.groupOf[index]], first[index]);
      this.likelyBefore[index] = likely;
      if (first[index] > LIKELY) likely = index;
    }
    for (let index = count - 1, likely = -1; index >= 0; index--) {
      this.likelyAfter[index] = likely;
      if (first[index] > LIKELY) likely = index;
    }
    this.topic = topicWeights(page, first);
    const isCore = (region: Region): boolean => this.massOf(region) >= this.mass.all * CORE_SHARE;
    this.core = groupAround(page.regions.findLast(isCore) as Region);
    this.meetsCore = meetingPoints(page, this.core.firstBlock, this.core.endBlock);
  }

  /** The blocks that are worth a second look. */
  candidates(): number[] {
    const { first, chances } = this;
    const found: number[] = [];
    for (let index = 0; index < first.length; index++) {
      if (this.base.survey.ruledOut[index] || first[index] > CERTAIN) continue;
      if (first[index] > HOPELESS || chances.over(index - 1, index + 2) > 0.5) found.push(index);
    }
    return found;
  }

  write(index: number, row: Float32Array, start: number): number {
    const { base, first, mass, chances, core } = this;
    const { page, byPath, byText, headline } = base.survey;
    const { region, length } = page.blocks[index];
    const group = groupAround(region);
    const path = byPath.groupOf[index];
    const withCore = this.meetsCore[region.index];
    const all = mass.all + 1;
    let at = base.write(index, row, start);
    row[at++] = first[index];
    row[at++] = chances.over(index - 1, index);
    row[at++] = chances.over(index + 1, index + 2);
    row[at++] = chances.over(index - 3, index);
    row[at++] = chances.over(index + 1, index + 4);
    row[at++] = this.density(index - 10, index);
    row[at++] = this.density(index + 1, index + 11);
    row[at++] = this.density(base.headingBefore[index], index + 1);
    row[at++] = mass.over(0, index) / all;
    row[at++] = mass.over(index + 1, first.length) / all;
    row[at++] = base.lengths.over(headline, index) - mass.over(headline, index);
    row[at++] = length / all;
    row[at++] = this.pathMass[path] / this.pathLength[path];
    row[at++] = this.pathMass[path] / all;
    row[at++] = this.textBest[byText.groupOf[index]] - first[index];
    row[at++] = this.topicShare(index);
    row[at++] = core.holds(index) ? 0 : index < core.firstBlock ? index - core.firstBlock : index + 1 - core.endBlock;
    row[at++] = base.lineage.forks[region.index] - base.lineage.forks[withCore.index];
    row[at++] = base.lineage.forks[core.index] - base.lineage.forks[withCore.index];
    row[at++] = base.lineage.markupTotal[region.index] - base.lineage.markupTotal[withCore.index];
    row[at++] = Math.round(this.density(core.firstBlock, core.endBlock) * 8);
    row[at++] = Math.clz32(all);
    at = this.writeLikely(index, this.likelyBefore[index], row, at);
    at = this.writeLikely(index, this.likelyAfter[index], row, at);
    at = this.writeRegion(group, row, at);
    at = this.writeRegion(group.outer, row, at);
    at = this.writeRegion(group.outer.outer, row, at);
    at = this.writeRegion(base.lineage.unit[region.index], row, at);
    return this.writeRegion(withCore, row, at);
  }

  private writeLikely(index: number, likely: number, row: Float32Array, start: number): number {
    const { blocks } = this.base.survey.page;
    let at = start;
    row[at++] = likely < 0 ? 1e6 : Math.abs(index - likely);
    row[at++] = likely < 0 ? -99 : blocks[index].region.depth - blocks[likely].region.depth;
    row[at++] =
      likely < 0
        ? -1
        : +groupAround(blocks[likely].region).holds(index) + 2 * +groupAround(blocks[index].region).holds(likely);
    return at;
  }

  private writeRegion(region: Region, row: Float32Array, at: number): number {
    const mass = this.massOf(region);
    row[at] = mass / region.length;
    row[at + 1] = mass / (this.mass.all + 1);
    return at + 2;
  }

  private massOf(region: Region): number {
    return this.mass.over(region.firstBlock, region.endBlock);
  }

  private density(first: number, end: number): number {
    return this.mass.over(first, end) / (this.base.lengths.over(first, end) + 1);
  }

  /** The share of a block's words that the rest of the likely content uses too. */
  private topicShare(index: number): number {
    const { blocks, words } = this.base.survey.page;
    const { firstWord, endWord } = blocks[index];
    const end = Math.min(endWord, firstWord + TOPIC_WORDS_READ);
    const own = this.first[index] < LIKELY ? 0 : 1;
    let shared = 0;
    for (let at = firstWord; at < end; at++) shared += +(this.topic[words.items[at] >>> (32 - TOPIC_BITS)] > own);
    return shared / (end - firstWord || 1);
  }
}
