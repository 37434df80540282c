import { NameValues } from "@tagmill/tokenizer/internal";
import { type Block, HEADING_LEVELS, type Region, Within } from "../blocks/cut-page.js";
import { HINT_COUNT, Hint } from "../blocks/hints.js";
import { RunningTotal } from "../blocks/running-total.js";
import type { Survey } from "../survey/survey.js";
import type { LexiconScores } from "./lexicon.js";
import { groupAround, Lineage } from "./lineage.js";

/** Writes the same number of features for any block of one page. Their order is the contract with the weights. */
export interface FeatureWriter {
  readonly width: number;
  write(index: number, row: Float32Array, start: number): number;
}

/** In rough order from running text to furniture, so that one split can part them. */
const TAG_ORDER = new NameValues(
  [1, "p"],
  [2, "blockquote pre"],
  [3, "h1 h2 h3 h4 h5 h6 summary dt"],
  [4, "li dd"],
  [5, "td th"],
  [6, "div section article"],
  [7, "figcaption figure caption"],
);
const WITHIN_COUNT = 26;
const LINKED_HEADING = Within.Heading | Within.Link;

/** What can be said of a block from the page alone. */
export class BlockFeatures implements FeatureWriter {
  readonly width = 197;
  readonly lineage: Lineage;
  readonly lengths: RunningTotal;
  /** By block: the heading at or before it, or -1. */
  readonly headingBefore: Int32Array;
  private readonly prose: RunningTotal;
  private readonly linkLengths: RunningTotal;
  private readonly textScores: RunningTotal;
  private readonly priced: RunningTotal;
  private readonly topHeadings: RunningTotal;
  private readonly linkedHeadings: RunningTotal;
  private readonly clutter: RunningTotal;
  private readonly footers: RunningTotal;
  private readonly inMain: RunningTotal;
  private readonly pathLength: Float32Array;
  private readonly pathProse: Float32Array;
  private readonly pathLinks: Float32Array;
  /** The group of blocks, by path, that has most of the container's running text. */
  private readonly mainPath: number;

  constructor(
    readonly survey: Survey,
    readonly scores: LexiconScores,
  ) {
    const { blocks } = survey.page;
    const count = blocks.length;
    this.lineage = new Lineage(survey, scores);
    this.lengths = new RunningTotal(count, (index) => blocks[index].length);
    this.prose = new RunningTotal(count, (index) => blocks[index].prose);
    this.linkLengths = new RunningTotal(count, (index) => blocks[index].linkLength);
    this.textScores = new RunningTotal(count, (index) => scores.text[index]);
    this.priced = new RunningTotal(count, (index) => Math.sign(blocks[index].currencies));
    const hintsAt = (index: number): number => this.lineage.hints[blocks[index].region.index];
    this.topHeadings = new RunningTotal(count, (index) => +(HEADING_LEVELS.of(blocks[index].region.tag) === 1));
    this.linkedHeadings = new RunningTotal(
      count,
      (index) => +((blocks[index].within & LINKED_HEADING) === LINKED_HEADING),
    );
    this.clutter = new RunningTotal(count, (index) => +((hintsAt(index) & Hint.Clutter) !== 0));
    this.footers = new RunningTotal(count, (index) => +((hintsAt(index) & Hint.Footer) !== 0));
    this.inMain = new RunningTotal(count, (index) => blocks[index].within & Within.Main);
    this.headingBefore = new Int32Array(count);
    this.pathLength = new Float32Array(count);
    this.pathProse = new Float32Array(count);
    this.pathLinks = new Float32Array(count);
    let heading = -1;
    let mainPath = -1;
    for (let index = 0; index < count; index++) {
      const block = blocks[index];
      const path = survey.byPath.groupOf[index];
      if (block.within & Within.Heading) heading = index;
      this.headingBefore[index] = heading;
      this.pathLength[path] += block.length;
      this.pathProse[path] += block.prose;
      this.pathLinks[path] += block.linkLength;
      if (survey.container.holds(index) && (mainPath < 0 || this.pathProse[path] > this.pathProse[mainPath]))
        mainPath = path;
    }
    this.mainPath = mainPath;
  }

  write(index: number, row: Float32Array, start: number): number {
    const block = this.survey.page.blocks[index];
    const group = groupAround(block.region);
    let at = this.writeText(index, block, row, start);
    at = this.writeMarkup(index, block, row, at);
    at = this.writePlace(index, block.region, row, at);
    at = this.writeRepetition(index, block.region, row, at);
    at = this.writeNeighbour(index - 1, group, row, at);
    at = this.writeNeighbour(index + 1, group, row, at);
    at = this.writeSurroundings(index, row, at);
    at = this.writeAncestor(index, group, row, at);
    at = this.writeAncestor(index, group.outer, row, at);
    at = this.writeAncestor(index, group.outer.outer, row, at);
    return this.writePage(row, at);
  }

  private writeText(index: number, block: Block, row: Float32Array, start: number): number {
    const { page, title, description } = this.survey;
    const { length } = block;
    const words = block.endWord - block.firstWord || 1;
    let at = start;
    row[at++] = length;
    row[at++] = block.prose;
    row[at++] = length / words;
    row[at++] = block.linkLength / length;
    row[at++] = block.links;
    row[at++] = block.linkKind;
    row[at++] = block.capitals / words;
    row[at++] = block.digits / length;
    row[at++] = block.commas / length;
    row[at++] = block.stops;
    row[at++] = block.colons;
    row[at++] = block.separators / length;
    row[at++] = block.currencies;
    row[at++] = block.symbols / length;
    row[at++] = block.ideographs / length;
    row[at++] = block.firstGlyph;
    row[at++] = block.lastGlyph;
    row[at++] = block.lineBreaks;
    row[at++] = block.images;
    row[at++] = block.fields;
    row[at++] = title.sharedWith(page, block) / words;
    row[at++] = description.likeness(page, block);
    row[at++] = this.survey.declaredText.shareOf(page, block);
    row[at++] = this.scores.text[index];
    row[at++] = this.scores.otherText[index];
    return at;
  }

  private writeMarkup(index: number, block: Block, row: Float32Array, start: number): number {
    const { lineage, scores } = this;
    const { region, within } = block;
    const hints = lineage.hints[region.index] | block.inlineHints;
    let at = start;
    for (let bit = 1; bit < WITHIN_COUNT; bit++) row[at++] = (within >> bit) & 1;
    for (let bit = 0; bit < HINT_COUNT; bit++) row[at++] = (hints >> bit) & 1;
    row[at++] = block.partlyWithin & Within.Time;
    row[at++] = block.partlyWithin & Within.Bold;
    row[at++] = TAG_ORDER.of(region.tag);
    row[at++] = HEADING_LEVELS.of(region.tag);
    row[at++] = region.blockCount;
    row[at++] = scores.inlineMarkup[index];
    row[at++] = scores.markup[region.index];
    row[at++] = lineage.markupTotal[region.index] + scores.inlineMarkup[index];
    row[at++] = scores.otherMarkup[region.index];
    row[at++] = lineage.markupNear[region.index];
    row[at++] = lineage.markupLowest[region.index];
    row[at++] = lineage.markupHighest[region.index];
    row[at++] = lineage.markupSinceContainer[region.index];
    return at;
  }

  private writePlace(index: number, region: Region, row: Float32Array, start: number): number {
    const { lineage, prose, lengths } = this;
    const { page, headline, container, trust } = this.survey;
    const withContainer = lineage.meetsContainer[region.index];
    const withHeadline = lineage.meetsHeadline[region.index];
    const isInside = container.holds(index);
    let at = start;
    row[at++] = index / page.blocks.length;
    row[at++] = lengths.over(0, index) / lengths.all;
    row[at++] = prose.over(0, index) / (prose.all + 1);
    row[at++] = headline < 0 ? -1e6 : index - headline;
    row[at++] = headline < 0 ? -1e6 : prose.over(headline, index);
    row[at++] = headline < 0 ? -1e6 : this.linkLengths.over(headline, index);
    row[at++] = withHeadline.length / lengths.all;
    row[at++] = lineage.forks[region.index] - lineage.forks[withHeadline.index];
    row[at++] = isInside
      ? 0
      : index < container.firstBlock
        ? index - container.firstBlock
        : index + 1 - container.endBlock;
    row[at++] = isInside ? prose.over(index + 1, container.endBlock) / (container.prose + 1) : -1;
    row[at++] = container.length / withContainer.length;
    row[at++] = lineage.forks[container.index] - lineage.forks[withContainer.index];
    row[at++] = lineage.forks[region.index] - lineage.forks[withContainer.index];
    row[at++] = region.depth - withContainer.depth;
    row[at++] = trust[region.index];
    row[at++] = this.topHeadings.over(headline + 1, index + 1);
    row[at++] = this.clutter.over(headline + 1, index);
    row[at++] =
      index < container.firstBlock
        ? this.clutter.over(index, container.firstBlock)
        : this.clutter.over(container.endBlock, index);
    row[at++] = this.footers.over(0, index) / (this.footers.all + 1);
    row[at++] = region.within & Within.Main ? 0 : this.inMain.all === 0 ? 1 : this.inMain.over(0, index) > 0 ? 3 : 2;
    row[at++] = headline < 0 ? -1e6 : lengths.over(headline, index);
    return at;
  }

  private writeRepetition(index: number, region: Region, row: Float32Array, start: number): number {
    const { byPath, byText, regionsByPath } = this.survey;
    const path = byPath.groupOf[index];
    const unit = this.lineage.unit[region.index];
    let at = start;
    row[at++] = byText.sizes[byText.groupOf[index]];
    row[at++] = byText.rank[index];
    row[at++] = byPath.sizes[path];
    row[at++] = byPath.rank[index] / byPath.sizes[path];
    row[at++] = this.pathLength[path] / byPath.sizes[path];
    row[at++] = this.pathLength[path] / this.lengths.all;
    row[at++] = this.pathProse[path] / (this.prose.all + 1);
    row[at++] = this.pathLinks[path] / this.pathLength[path];
    row[at++] = +(path === this.mainPath);
    row[at++] = regionsByPath.sizes[regionsByPath.groupOf[unit.index]];
    row[at++] = regionsByPath.rank[unit.index];
    row[at++] = unit.length;
    row[at++] = unit.linkLength / unit.length;
    row[at++] = unit.images;
    row[at++] = this.linkedHeadings.over(unit.firstBlock, unit.endBlock) / unit.blockCount;
    row[at++] = unit.prose / unit.length;
    row[at++] = this.priced.over(unit.firstBlock, unit.endBlock);
    return at;
  }

  private writeNeighbour(index: number, group: Region, row: Float32Array, start: number): number {
    const { blocks } = this.survey.page;
    const block = index >= 0 && index < blocks.length ? blocks[index] : null;
    let at = start;
    row[at++] = block ? block.length : 0;
    row[at++] = block ? block.linkLength / block.length : 1;
    row[at++] = block ? TAG_ORDER.of(block.region.tag) : 0;
    row[at++] = block ? block.lastGlyph : 0;
    row[at++] = block ? this.scores.text[index] : 0;
    row[at++] = block ? +(groupAround(block.region) === group) : 0;
    return at;
  }

  private writeSurroundings(index: number, row: Float32Array, start: number): number {
    const { prose, linkLengths, lengths, textScores } = this;
    const heading = this.headingBefore[index];
    let at = start;
    row[at++] = prose.over(index - 4, index);
    row[at++] = prose.over(index + 1, index + 5);
    row[at++] = linkLengths.over(index - 4, index + 1) / lengths.over(index - 4, index + 1);
    row[at++] = linkLengths.over(index, index + 5) / lengths.over(index, index + 5);
    row[at++] = textScores.over(index - 3, index + 4);
    row[at++] = index - heading;
    row[at++] = heading < 0 ? 0 : this.scores.text[heading];
    row[at++] = heading < 0 ? 0 : this.scores.otherText[heading];
    row[at++] = heading < 0 ? 0 : this.survey.page.blocks[heading].linkLength;
    return at;
  }

  private writeAncestor(index: number, region: Region, row: Float32Array, start: number): number {
    const { regionsByPath, scores, container } = this.survey;
    const { firstBlock, endBlock, blockCount, length } = region;
    let at = start;
    row[at++] = blockCount;
    row[at++] = length / blockCount;
    row[at++] = length / this.lengths.all;
    row[at++] = region.prose / length;
    row[at++] = region.prose / (this.prose.all + 1);
    row[at++] = region.linkLength / length;
    row[at++] = region.images / blockCount;
    row[at++] = region.fields;
    row[at++] = (index - firstBlock) / blockCount;
    row[at++] = regionsByPath.sizes[regionsByPath.groupOf[region.index]];
    row[at++] = scores[region.index] / (scores[container.index] + 1);
    row[at++] = this.textScores.over(firstBlock, endBlock) / blockCount;
    row[at++] = this.scores.text[firstBlock];
    row[at++] = this.priced.over(firstBlock, endBlock) / blockCount;
    return at;
  }

  private writePage(row: Float32Array, start: number): number {
    const { types } = this.scores;
    const { container } = this.survey;
    let at = start;
    // Rounded, so that the trees cannot tell one training page from another by these.
    for (let type = 0; type < types.length; type++) row[at++] = Math.round(types[type] * 6);
    row[at++] = Math.clz32(this.survey.declaredText.size) >> 1;
    row[at++] = Math.clz32(this.prose.all);
    row[at++] = Math.clz32(container.prose);
    row[at++] = Math.round((container.prose / (this.prose.all + 1)) * 6);
    return at;
  }
}
