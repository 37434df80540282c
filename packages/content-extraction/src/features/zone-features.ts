import { HEADING_LEVELS, type Region, Within } from "../blocks/cut-page.js";
import { type FeatureWriter, logit } from "./feature-writer.js";
import { type FirstImpression, ImpressionFeature, writeImpression } from "./first-impression.js";
import { MakeupFeature, writeMakeup } from "./makeup-features.js";
import { MarkupFeature, writeMarkup } from "./markup-features.js";
import { PageFeature, TypeFeature, writePage, writeType } from "./page-features.js";
import { Pitch, PitchFeature } from "./pitch.js";
import { SeriesFeature, writeSeries } from "./series-features.js";
import { findZones, type Zone, type Zones } from "./zones.js";

/** How a zone opens and closes, and how it stands to the headline and the lead. */
export enum ZoneFeature {
  SeriesShare,
  StampShare,
  LinkedTitleShare,
  EchoShare,
  CodeShare,
  MeanChance,
  OpeningLength,
  OpeningLinkShare,
  OpeningHeadingLevel,
  ClosingLinkShare,
  PreviousChance,
  NextChance,
  HoldsHeadline,
  /** Whether the headline and the lead share an element that the zone is outside. */
  IsApartFromStory,
  StoryProse,
  IsShapedLikeStory,
  /** One number for all of its pitch, where the zone follows the lead, since no one kind of word is sure to be there. */
  PitchAfterLead,
  /** For a series that follows the lead, how far its records are dated or titled. */
  RecordsAfterLead,
  NextHeadline,
  SiblingDensity,
  Count,
}

export class ZoneFeatures implements FeatureWriter {
  readonly width: number =
    ZoneFeature.Count +
    ImpressionFeature.Count +
    PitchFeature.Count +
    MarkupFeature.Count +
    SeriesFeature.Count +
    MakeupFeature.Count +
    TypeFeature.Count +
    PageFeature.Count;
  readonly zones: Zones;
  readonly pitch: Pitch;
  /** The smallest region with the headline and the lead. */
  private readonly story: Region | null;

  constructor(readonly impression: FirstImpression) {
    const { evidence, lead } = impression;
    const { page, headline } = evidence.survey;
    this.zones = findZones(impression);
    this.pitch = new Pitch(impression);
    this.story = lead < 0 || headline < 0 ? null : evidence.lineage.meetsHeadline[page.blocks[lead].region.index];
  }

  priorOf(index: number): number {
    const { firstBlock, endBlock } = this.zones.all[index];
    return logit(this.impression.density(firstBlock, endBlock));
  }

  write(index: number, row: Float32Array, start: number): number {
    const { impression } = this;
    const { evidence } = impression;
    const zone = this.zones.all[index];
    const { firstBlock, endBlock } = zone;
    // The names that matter in a series are those of its records.
    const region = zone.series < 0 ? zone.region : evidence.survey.series[zone.series].repeats[0].head;
    const series = zone.series < 0 ? evidence.survey.seriesOf[(firstBlock + endBlock) >> 1] : zone.series;
    let at = this.writeOwn(zone, series, row, start);
    at = writeImpression(impression, region, firstBlock, endBlock, row, at);
    at = this.pitch.write(firstBlock, endBlock, row, at);
    at = writeMarkup(evidence, region, 0, row, at);
    at = writeSeries(evidence, series, row, at);
    at = writeMakeup(evidence, zone.region, zone, row, at);
    at = writeType(evidence, row, at);
    return writePage(evidence, row, at);
  }

  private writeOwn(zone: Zone, seriesAt: number, row: Float32Array, at: number): number {
    const { story, impression } = this;
    const { evidence, chanceTotal, lead } = impression;
    const { page, headline } = evidence.survey;
    const { region, firstBlock, endBlock } = zone;
    const { outer } = region;
    const count = endBlock - firstBlock;
    const opening = page.blocks[firstBlock];
    const closing = page.blocks[endBlock - 1];
    const series = seriesAt < 0 ? null : evidence.survey.series[seriesAt];
    row[at + ZoneFeature.SeriesShare] = series ? (series.endBlock - series.firstBlock) / count : 0;
    row[at + ZoneFeature.StampShare] = evidence.stamps.over(firstBlock, endBlock) / count;
    row[at + ZoneFeature.LinkedTitleShare] = evidence.linkedTitles.over(firstBlock, endBlock) / count;
    row[at + ZoneFeature.EchoShare] = evidence.echoes.over(firstBlock, endBlock) / count;
    row[at + ZoneFeature.CodeShare] = evidence.withCode.over(firstBlock, endBlock) / count;
    row[at + ZoneFeature.MeanChance] = chanceTotal.over(firstBlock, endBlock) / count;
    row[at + ZoneFeature.OpeningLength] = opening.length;
    row[at + ZoneFeature.OpeningLinkShare] = opening.linkLength / opening.length;
    row[at + ZoneFeature.OpeningHeadingLevel] = HEADING_LEVELS.of(opening.region.tag);
    row[at + ZoneFeature.ClosingLinkShare] = closing.within & Within.Control ? 2 : closing.linkLength / closing.length;
    row[at + ZoneFeature.PreviousChance] = chanceTotal.over(firstBlock - 1, firstBlock);
    row[at + ZoneFeature.NextChance] = chanceTotal.over(endBlock, endBlock + 1);
    row[at + ZoneFeature.HoldsHeadline] = +(firstBlock <= headline && headline < endBlock);
    row[at + ZoneFeature.IsApartFromStory] = story
      ? +(firstBlock >= story.endBlock || endBlock <= story.firstBlock)
      : -1;
    row[at + ZoneFeature.StoryProse] = story ? Math.min(story.prose, evidence.prose.over(headline, firstBlock)) : -1;
    row[at + ZoneFeature.IsShapedLikeStory] = +(story?.shape === region.shape);
    const followsLead = lead >= 0 && firstBlock > lead;
    const marks = evidence.stamps.over(firstBlock, endBlock) + evidence.linkedTitles.over(firstBlock, endBlock);
    const repeats = series ? (series.repeats.length * count) / (series.endBlock - series.firstBlock) : 0;
    row[at + ZoneFeature.PitchAfterLead] = followsLead ? this.pitch.strength(firstBlock, endBlock) : -1;
    row[at + ZoneFeature.RecordsAfterLead] =
      series && lead >= 0 && series.firstBlock > lead ? Math.min(1, marks / repeats) : -1;
    row[at + ZoneFeature.NextHeadline] = +(
      followsLead &&
      evidence.topHeadings.over(headline, headline + 1) * evidence.topHeadings.over(firstBlock, firstBlock + 2) > 0
    );
    row[at + ZoneFeature.SiblingDensity] =
      (impression.massOf(outer) - impression.mass.over(firstBlock, endBlock)) /
      (outer.length - evidence.lengths.over(firstBlock, endBlock) + 1);
    return at + ZoneFeature.Count;
  }
}
