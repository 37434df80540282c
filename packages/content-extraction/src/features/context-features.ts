import type { Region } from "../blocks/cut-page.js";
import { type FeatureWriter, logit } from "./feature-writer.js";
import { HOPELESS, LIKELY } from "./first-impression.js";
import { groupAround } from "./lineage.js";
import { MarkupFeature, writeMarkup } from "./markup-features.js";
import { TypeFeature, writeType } from "./page-features.js";
import { PitchFeature } from "./pitch.js";
import { TextFeature, writeText } from "./text-features.js";
import type { ZoneFeatures } from "./zone-features.js";

/** What was made of the zones around a block, and of the blocks beside it and like it. */
export enum ContextFeature {
  ZoneChance,
  OuterZoneChance,
  HighestZoneChance,
  /** Among the zones that hold the block but not the bulk of the content. */
  LowestZoneChance,
  SeriesChance,
  ZoneDensity,
  ZoneShareOfMass,
  OuterZoneShareOfMass,
  PreviousChance,
  NextChance,
  ChanceOfThreeBefore,
  ChanceOfThreeAfter,
  DensitySinceHeading,
  PathDensity,
  PathShareOfMass,
  TopicShare,
  BlocksSinceLikely,
  DepthBelowLikelyBefore,
  BlocksToLikely,
  DepthBelowLikelyAfter,
  Count,
}

const CERTAIN = 0.97;
const SURE_ZONE = 0.9;
const HOPEFUL_ZONE = 0.3;
const FAR = 1e6;

/**
 * A block's text and markup, and its context. Its place and the page's proportions are left out: the passes before have
 * weighed them, and with them this forest learns the training pages by heart.
 */
export class ContextFeatures implements FeatureWriter {
  readonly width: number =
    TextFeature.Count + MarkupFeature.Count + ContextFeature.Count + PitchFeature.Count + TypeFeature.Count;
  /** By region: the share of its text that is expected to be content. A region of one block has its parent's. */
  readonly regionChances: Float32Array;
  private readonly highest: Float32Array;
  private readonly lowest: Float32Array;
  private readonly likelyBefore: Int32Array;
  private readonly likelyAfter: Int32Array;

  constructor(
    private readonly zoning: ZoneFeatures,
    private readonly zoneChances: Float32Array,
  ) {
    const { evidence, chances, meetsCore } = zoning.impression;
    const { regions } = evidence.survey.page;
    this.regionChances = new Float32Array(regions.length);
    this.highest = new Float32Array(regions.length);
    this.lowest = new Float32Array(regions.length).fill(1);
    for (const region of regions) {
      const { index } = region;
      const parent = region.parent?.index ?? 0;
      const zone = zoning.zones.ofRegion[index];
      const chance = zone >= 0 ? zoneChances[zone] : region.blockCount > 1 ? 0 : this.regionChances[parent];
      this.regionChances[index] = chance;
      this.highest[index] = Math.max(this.highest[parent], chance);
      if (meetsCore[index] === region) continue;
      this.lowest[index] = region.blockCount > 1 ? Math.min(this.lowest[parent], chance) : this.lowest[parent];
    }
    this.likelyBefore = new Int32Array(chances.length);
    this.likelyAfter = new Int32Array(chances.length);
    for (let index = 0, likely = -1; index < chances.length; index++) {
      this.likelyBefore[index] = likely;
      if (chances[index] > LIKELY) likely = index;
    }
    for (let index = chances.length - 1, likely = -1; index >= 0; index--) {
      this.likelyAfter[index] = likely;
      if (chances[index] > LIKELY) likely = index;
    }
  }

  /** The blocks that are worth a second look. */
  candidates(): number[] {
    const { evidence, chances, chanceTotal } = this.zoning.impression;
    const { ruledOut, page } = evidence.survey;
    const found: number[] = [];
    for (let index = 0; index < chances.length; index++) {
      const zoneChance = this.regionChances[page.blocks[index].region.index];
      if (ruledOut[index] || (chances[index] > CERTAIN && zoneChance > SURE_ZONE)) continue;
      const isHopeful = chances[index] > HOPELESS || zoneChance > HOPEFUL_ZONE;
      if (isHopeful || chanceTotal.over(index - 1, index + 2) > 0.5) found.push(index);
    }
    return found;
  }

  priorOf(index: number): number {
    const { evidence, chances } = this.zoning.impression;
    const zoneChance = this.regionChances[evidence.survey.page.blocks[index].region.index];
    return logit(chances[index]) * 0.6 + logit(zoneChance) * 0.35;
  }

  write(index: number, row: Float32Array, start: number): number {
    const { impression, pitch } = this.zoning;
    const { evidence } = impression;
    const { region, inlineHints } = evidence.survey.page.blocks[index];
    let at = writeText(evidence, index, row, start);
    at = writeMarkup(evidence, region, inlineHints, row, at);
    at = this.writeContext(index, region, row, at);
    at = pitch.write(index, index + 1, row, at);
    return writeType(evidence, row, at);
  }

  private writeContext(index: number, region: Region, row: Float32Array, at: number): number {
    const { impression, zones } = this.zoning;
    const { evidence, chanceTotal, pathMass } = impression;
    const { page, byPath, seriesOf } = evidence.survey;
    const group = groupAround(region);
    const path = byPath.groupOf[index];
    const all = impression.mass.all + 1;
    const seriesZone = seriesOf[index] < 0 ? -1 : zones.ofSeries[seriesOf[index]];
    const before = this.likelyBefore[index];
    const after = this.likelyAfter[index];
    row[at + ContextFeature.ZoneChance] = this.regionChances[group.index];
    row[at + ContextFeature.OuterZoneChance] = this.regionChances[group.outer.index];
    row[at + ContextFeature.HighestZoneChance] = this.highest[region.index];
    row[at + ContextFeature.LowestZoneChance] = this.lowest[region.index];
    row[at + ContextFeature.SeriesChance] = seriesOf[index] < 0 ? 2 : seriesZone < 0 ? 0 : this.zoneChances[seriesZone];
    row[at + ContextFeature.ZoneDensity] = impression.massOf(group) / group.length;
    row[at + ContextFeature.ZoneShareOfMass] = impression.massOf(group) / all;
    row[at + ContextFeature.OuterZoneShareOfMass] = impression.massOf(group.outer) / all;
    row[at + ContextFeature.PreviousChance] = chanceTotal.over(index - 1, index);
    row[at + ContextFeature.NextChance] = chanceTotal.over(index + 1, index + 2);
    row[at + ContextFeature.ChanceOfThreeBefore] = chanceTotal.over(index - 3, index);
    row[at + ContextFeature.ChanceOfThreeAfter] = chanceTotal.over(index + 1, index + 4);
    row[at + ContextFeature.DensitySinceHeading] = impression.density(evidence.headingBefore[index], index + 1);
    row[at + ContextFeature.PathDensity] = pathMass[path] / evidence.pathLength[path];
    row[at + ContextFeature.PathShareOfMass] = pathMass[path] / all;
    row[at + ContextFeature.TopicShare] = impression.topicShare(index);
    row[at + ContextFeature.BlocksSinceLikely] = before < 0 ? FAR : index - before;
    row[at + ContextFeature.DepthBelowLikelyBefore] =
      before < 0 ? -FAR : region.depth - page.blocks[before].region.depth;
    row[at + ContextFeature.BlocksToLikely] = after < 0 ? FAR : after - index;
    row[at + ContextFeature.DepthBelowLikelyAfter] = after < 0 ? -FAR : region.depth - page.blocks[after].region.depth;
    return at + ContextFeature.Count;
  }
}
