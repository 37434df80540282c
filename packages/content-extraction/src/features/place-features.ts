import { type Region, Within } from "../blocks/cut-page.js";
import type { Evidence } from "./evidence.js";
import { ABSENT } from "./feature-writer.js";

/** Where a block stands: on the page, from the headline, and from the container of most running text. */
export enum PlaceFeature {
  LengthBeforeShare,
  ProseBeforeShare,
  BlocksSinceHeadline,
  LengthSinceHeadline,
  ProseSinceHeadline,
  LinksSinceHeadline,
  ClutterSinceHeadline,
  TopHeadingsSinceHeadline,
  ShareOfPageWithHeadline,
  ForksBelowHeadline,
  BlocksFromContainer,
  ContainerProseAfter,
  ContainerShareOfMeeting,
  ForksBelowContainer,
  DepthBelowContainer,
  ClutterToContainer,
  SideOfMain,
  Count,
}

export function writePlace(evidence: Evidence, index: number, region: Region, row: Float32Array, at: number): number {
  const { lineage, prose, lengths, clutter, inMain } = evidence;
  const { headline, container } = evidence.survey;
  const withContainer = lineage.meetsContainer[region.index];
  const withHeadline = lineage.meetsHeadline[region.index];
  const { firstBlock, endBlock } = container;
  const isBefore = index < firstBlock;
  const isInside = !isBefore && index < endBlock;
  row[at + PlaceFeature.LengthBeforeShare] = lengths.over(0, index) / lengths.all;
  row[at + PlaceFeature.ProseBeforeShare] = prose.over(0, index) / (prose.all + 1);
  row[at + PlaceFeature.BlocksSinceHeadline] = headline < 0 ? ABSENT : index - headline;
  row[at + PlaceFeature.LengthSinceHeadline] = headline < 0 ? ABSENT : lengths.over(headline, index);
  row[at + PlaceFeature.ProseSinceHeadline] = headline < 0 ? ABSENT : prose.over(headline, index);
  row[at + PlaceFeature.LinksSinceHeadline] = headline < 0 ? ABSENT : evidence.linkLengths.over(headline, index);
  row[at + PlaceFeature.ClutterSinceHeadline] = clutter.over(headline + 1, index);
  row[at + PlaceFeature.TopHeadingsSinceHeadline] = evidence.topHeadings.over(headline + 1, index + 1);
  row[at + PlaceFeature.ShareOfPageWithHeadline] = withHeadline.length / lengths.all;
  row[at + PlaceFeature.ForksBelowHeadline] = lineage.forks[region.index] - lineage.forks[withHeadline.index];
  row[at + PlaceFeature.BlocksFromContainer] = isInside ? 0 : isBefore ? index - firstBlock : index + 1 - endBlock;
  row[at + PlaceFeature.ContainerProseAfter] = isInside ? prose.over(index + 1, endBlock) / (container.prose + 1) : -1;
  row[at + PlaceFeature.ContainerShareOfMeeting] = container.length / withContainer.length;
  row[at + PlaceFeature.ForksBelowContainer] = lineage.forks[region.index] - lineage.forks[withContainer.index];
  row[at + PlaceFeature.DepthBelowContainer] = region.depth - withContainer.depth;
  row[at + PlaceFeature.ClutterToContainer] = isBefore
    ? clutter.over(index, firstBlock)
    : clutter.over(endBlock, index);
  row[at + PlaceFeature.SideOfMain] =
    region.within & Within.Main ? 0 : inMain.all === 0 ? 1 : inMain.over(0, index) > 0 ? 3 : 2;
  return at + PlaceFeature.Count;
}
