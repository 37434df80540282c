import type { CutPage, Region } from "../blocks/cut-page.js";
import { RunningTotal } from "../blocks/running-total.js";
import type { Evidence } from "./evidence.js";
import { groupAround, meetingPoints } from "./lineage.js";

const TOPIC_BITS = 12;
const TOPIC_WORDS_READ = 48;
const CORE_SHARE = 0.75;
export const LIKELY = 0.6;
/** Below this, for itself and its surroundings, the first verdict on a block stands. */
export const HOPELESS = 0.04;

/** By slot of a word's hash: how often the likely content uses it. */
function topicCounts({ blocks, words }: CutPage, chances: Float32Array): Uint8Array {
  const counts = new Uint8Array(1 << TOPIC_BITS);
  for (let index = 0; index < blocks.length; index++) {
    if (chances[index] < LIKELY) continue;
    for (let at = blocks[index].firstWord; at < blocks[index].endWord; at++) {
      const slot = words.items[at] >>> (32 - TOPIC_BITS);
      if (counts[slot] < 2) counts[slot]++;
    }
  }
  return counts;
}

/** Where the first pass, which judged each block alone, puts the content. */
export class FirstImpression {
  /** Length times probability: the content that is expected in a run of blocks. */
  readonly mass: RunningTotal;
  readonly chanceTotal: RunningTotal;
  /** By group of `byPath`. */
  readonly pathMass: Float32Array;
  /** The smallest region with most of the expected content. */
  readonly core: Region;
  readonly meetsCore: Region[];
  /** The first likely paragraph after the headline, or -1. */
  readonly lead: number;
  private readonly topic: Uint8Array;

  constructor(
    readonly evidence: Evidence,
    /** By block: the probability that it is content. */
    readonly chances: Float32Array,
  ) {
    const { page, byPath, headline } = evidence.survey;
    const { blocks } = page;
    [this.mass, this.chanceTotal] = RunningTotal.several(blocks.length, 2);
    this.pathMass = new Float32Array(blocks.length);
    this.lead = -1;
    for (let index = 0; index < blocks.length; index++) {
      const mass = blocks[index].length * chances[index];
      this.mass.set(index, mass);
      this.chanceTotal.set(index, chances[index]);
      this.pathMass[byPath.groupOf[index]] += mass;
      if (this.lead < 0 && index > headline && blocks[index].prose > 0 && chances[index] > 0.4) this.lead = index;
    }
    this.topic = topicCounts(page, chances);
    const isCore = (region: Region): boolean => this.massOf(region) >= this.mass.all * CORE_SHARE;
    this.core = groupAround(page.regions.findLast(isCore) as Region);
    this.meetsCore = meetingPoints(page, this.core.firstBlock, this.core.endBlock);
  }

  massOf({ firstBlock, endBlock }: Region): number {
    return this.mass.over(firstBlock, endBlock);
  }

  /** The share of a run's text that is expected to be content. */
  density(first: number, end: number): number {
    return this.mass.over(first, end) / (this.evidence.lengths.over(first, end) + 1);
  }

  /** The share of a block's words that the rest of the likely content uses too. */
  topicShare(index: number): number {
    const { blocks, words } = this.evidence.survey.page;
    const { firstWord, endWord } = blocks[index];
    const end = Math.min(endWord, firstWord + TOPIC_WORDS_READ);
    const own = this.chances[index] < LIKELY ? 0 : 1;
    let shared = 0;
    for (let at = firstWord; at < end; at++) shared += +(this.topic[words.items[at] >>> (32 - TOPIC_BITS)] > own);
    return shared / (end - firstWord || 1);
  }
}

/** How a run of blocks stands to the expected content. */
export enum ImpressionFeature {
  Density,
  ShareOfMass,
  MassBefore,
  MassAfter,
  DensityBefore,
  DensityAfter,
  DroppedSinceHeadline,
  BlocksFromCore,
  ForksBelowCore,
  NameScoreSinceCore,
  MeetingDensity,
  MeetingShareOfMass,
  CoreDensity,
  MassBrevity,
  Count,
}

const BLOCKS_AROUND = 10;

export function writeImpression(
  impression: FirstImpression,
  region: Region,
  first: number,
  end: number,
  row: Float32Array,
  at: number,
): number {
  const { mass, core, evidence } = impression;
  const { forks, markupTotal } = evidence.lineage;
  const { headline } = evidence.survey;
  const meeting = impression.meetsCore[region.index];
  const all = mass.all + 1;
  row[at + ImpressionFeature.Density] = impression.density(first, end);
  row[at + ImpressionFeature.ShareOfMass] = mass.over(first, end) / all;
  row[at + ImpressionFeature.MassBefore] = mass.over(0, first) / all;
  row[at + ImpressionFeature.MassAfter] = (mass.all - mass.over(0, end)) / all;
  row[at + ImpressionFeature.DensityBefore] = impression.density(first - BLOCKS_AROUND, first);
  row[at + ImpressionFeature.DensityAfter] = impression.density(end, end + BLOCKS_AROUND);
  row[at + ImpressionFeature.DroppedSinceHeadline] =
    evidence.lengths.over(headline, first) - mass.over(headline, first);
  row[at + ImpressionFeature.BlocksFromCore] =
    end <= core.firstBlock ? end - 1 - core.firstBlock : Math.max(0, first + 1 - core.endBlock);
  row[at + ImpressionFeature.ForksBelowCore] = forks[region.index] - forks[meeting.index];
  row[at + ImpressionFeature.NameScoreSinceCore] = markupTotal[region.index] - markupTotal[meeting.index];
  row[at + ImpressionFeature.MeetingDensity] = impression.massOf(meeting) / meeting.length;
  row[at + ImpressionFeature.MeetingShareOfMass] = impression.massOf(meeting) / all;
  row[at + ImpressionFeature.CoreDensity] = Math.round((impression.massOf(core) / core.length) * 8);
  row[at + ImpressionFeature.MassBrevity] = Math.clz32(all);
  return at + ImpressionFeature.Count;
}
