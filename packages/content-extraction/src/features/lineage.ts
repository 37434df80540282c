import type { CutPage, Region } from "../blocks/cut-page.js";
import type { Survey } from "../survey/survey.js";
import type { LexiconScores } from "./lexicon.js";
import { wrapsPage } from "./lexicon.js";

/** By region: its lowest ancestor, or itself, that holds the blocks from `first` up to `end`. */
export function meetingPoints({ regions }: CutPage, first: number, end: number): Region[] {
  const meetings: Region[] = [];
  for (const region of regions) {
    const holdsAll = region.firstBlock <= first && region.endBlock >= end;
    meetings.push(holdsAll || region.parent === null ? region : meetings[region.parent.index]);
  }
  return meetings;
}

/** The smallest region around a block that holds other blocks too. */
export function groupAround(region: Region): Region {
  return region.blockCount > 1 ? region : region.outer;
}

/** What each region inherits from its ancestors. */
export class Lineage {
  /** Hints from the ancestors that do not simply wrap the page or its story. */
  readonly hints: Int32Array;
  readonly markupTotal: Float32Array;
  /** Markup scores that fade with each step down, so that the nearest names count most. */
  readonly markupNear: Float32Array;
  /** The markup scores between a region and where its line meets the container's. */
  readonly markupSinceContainer: Float32Array;
  /** How many ancestors hold something else too. */
  readonly forks: Int32Array;
  readonly meetsContainer: Region[];
  readonly meetsHeadline: Region[];

  constructor({ page, headline, container }: Survey, { markup }: LexiconScores) {
    const { regions } = page;
    const count = regions.length;
    this.hints = new Int32Array(count);
    this.forks = new Int32Array(count);
    this.markupTotal = new Float32Array(count);
    this.markupNear = new Float32Array(count);
    this.markupSinceContainer = new Float32Array(count);
    this.meetsContainer = meetingPoints(page, container.firstBlock, container.endBlock);
    this.meetsHeadline = meetingPoints(page, headline, headline + 1);
    for (let index = 1; index < count; index++) {
      const region = regions[index];
      const parent = (region.parent as Region).index;
      const score = markup[index];
      const isWrapper = wrapsPage(page, region) || (region.holds(headline) && region.prose > regions[0].prose / 2);
      this.hints[index] = this.hints[parent] | (isWrapper ? 0 : region.hints);
      this.forks[index] = this.forks[region.outer.index] + 1;
      this.markupTotal[index] = this.markupTotal[parent] + score;
      this.markupNear[index] = this.markupNear[parent] * 0.6 + score;
      if (this.meetsContainer[index] !== region)
        this.markupSinceContainer[index] = this.markupSinceContainer[parent] + score;
    }
  }
}
