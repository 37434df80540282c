import { type Block, isStamp, isTopHeading, type Region, Within } from "../blocks/cut-page.js";
import { Hint } from "../blocks/hints.js";
import { RunningTotal } from "../blocks/running-total.js";
import { SetPhrase, setPhraseOf } from "../blocks/set-phrases.js";
import type { Survey } from "../survey/survey.js";
import type { LexiconScores } from "./lexicon.js";
import { Lineage } from "./lineage.js";
import { describePage, describeType } from "./page-features.js";
import { describeSeries } from "./series-features.js";

const LINKED_HEADING = Within.Heading | Within.Link;
const SHORTEST_TITLE = 20;

function isLinkedTitle({ within, linkLength, length }: Block): boolean {
  return (within & LINKED_HEADING) === LINKED_HEADING || (linkLength === length && length > SHORTEST_TITLE);
}

/** What the features of a page's blocks and zones are read from: its survey, its words' weights, and totals of both. */
export class Evidence {
  readonly lineage: Lineage;
  readonly lengths: RunningTotal;
  readonly prose: RunningTotal;
  readonly linkLengths: RunningTotal;
  readonly textScores: RunningTotal;
  readonly pictures: RunningTotal;
  /** These count blocks. */
  readonly priced: RunningTotal;
  readonly stamps: RunningTotal;
  readonly echoes: RunningTotal;
  readonly topHeadings: RunningTotal;
  readonly linkedTitles: RunningTotal;
  readonly clutter: RunningTotal;
  readonly inMain: RunningTotal;
  readonly withCode: RunningTotal;
  /** By block: the heading at or before it, or -1. */
  readonly headingBefore: Int32Array;
  /** By block: its `SetPhrase`, and 1 if it is in an element that opens by calling itself an advertisement. */
  readonly setPhrases: Uint8Array;
  readonly underAdvertLabel: Uint8Array;
  /** By group of `byPath`. */
  readonly pathLength: Float32Array;
  readonly pathProse: Float32Array;
  readonly pathLinks: Float32Array;
  /** For each of the survey's series, a row of `SeriesFeature`s. */
  readonly seriesRows: Float32Array;
  readonly typeRow: Float32Array;
  readonly pageRow: Float32Array;

  constructor(
    readonly survey: Survey,
    readonly scores: LexiconScores,
  ) {
    const { byPath, byText } = survey;
    const { blocks } = survey.page;
    const count = blocks.length;
    this.lineage = new Lineage(survey, scores);
    const totals = RunningTotal.several(count, 13);
    [this.lengths, this.prose, this.linkLengths, this.textScores, this.pictures, this.priced, this.stamps] = totals;
    [this.echoes, this.topHeadings, this.linkedTitles, this.clutter, this.inMain, this.withCode] = totals.slice(7);
    this.headingBefore = new Int32Array(count);
    this.setPhrases = new Uint8Array(count);
    this.underAdvertLabel = new Uint8Array(count);
    this.pathLength = new Float32Array(count);
    this.pathProse = new Float32Array(count);
    this.pathLinks = new Float32Array(count);
    for (let index = 0, heading = -1, label: Region | null = null; index < count; index++) {
      const block = blocks[index];
      this.lengths.set(index, block.length);
      this.prose.set(index, block.prose);
      this.linkLengths.set(index, block.linkLength);
      this.textScores.set(index, scores.text[index]);
      this.pictures.set(index, block.images);
      this.priced.set(index, +(block.currencies > 0));
      this.stamps.set(index, +isStamp(block));
      this.echoes.set(index, +(byText.sizes[byText.groupOf[index]] > 1));
      this.topHeadings.set(index, +isTopHeading(block));
      this.linkedTitles.set(index, +isLinkedTitle(block));
      this.clutter.set(index, +((this.lineage.hints[block.region.index] & Hint.Clutter) !== 0));
      this.inMain.set(index, +((block.within & Within.Main) !== 0));
      this.withCode.set(index, +((block.partlyWithin & Within.Code) !== 0));
      if (block.within & Within.Heading) heading = index;
      this.headingBefore[index] = heading;
      this.setPhrases[index] = block.within & Within.Nav ? SetPhrase.None : setPhraseOf(survey.page, block);
      if (this.setPhrases[index] === SetPhrase.AdvertLabel) {
        const { region } = block;
        const opened = region.blockCount > 1 ? region : region.outer;
        if (opened.firstBlock === index && !opened.holds(survey.headline)) label = opened;
      }
      this.underAdvertLabel[index] = +(label?.holds(index) === true);
      const path = byPath.groupOf[index];
      this.pathLength[path] += block.length;
      this.pathProse[path] += block.prose;
      this.pathLinks[path] += block.linkLength;
    }
    this.seriesRows = describeSeries(this);
    this.typeRow = describeType(this);
    this.pageRow = describePage(this);
  }
}
