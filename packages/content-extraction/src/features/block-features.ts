import type { Evidence } from "./evidence.js";
import type { FeatureWriter } from "./feature-writer.js";
import { groupAround } from "./lineage.js";
import { MakeupFeature, writeMakeup } from "./makeup-features.js";
import { MarkupFeature, writeMarkup } from "./markup-features.js";
import { NeighbourFeature, writeNeighbours } from "./neighbour-features.js";
import { PageFeature, TypeFeature, writePage, writeType } from "./page-features.js";
import { PlaceFeature, writePlace } from "./place-features.js";
import { SeriesFeature, writeSeries } from "./series-features.js";
import { TextFeature, writeText } from "./text-features.js";

/** What can be said of a block from the page alone. */
export class BlockFeatures implements FeatureWriter {
  readonly width: number =
    TextFeature.Count +
    MarkupFeature.Count +
    PlaceFeature.Count +
    NeighbourFeature.Count +
    SeriesFeature.Count +
    MakeupFeature.Count +
    TypeFeature.Count +
    PageFeature.Count;

  constructor(private readonly evidence: Evidence) {}

  priorOf(): number {
    return 0;
  }

  write(index: number, row: Float32Array, start: number): number {
    const { evidence } = this;
    const { region, inlineHints } = evidence.survey.page.blocks[index];
    const group = groupAround(region);
    let at = writeText(evidence, index, row, start);
    at = writeMarkup(evidence, region, inlineHints, row, at);
    at = writePlace(evidence, index, region, row, at);
    at = writeNeighbours(evidence, index, row, at);
    at = writeSeries(evidence, evidence.survey.seriesOf[index], row, at);
    at = writeMakeup(evidence, group, group, row, at);
    at = writeType(evidence, row, at);
    return writePage(evidence, row, at);
  }
}
