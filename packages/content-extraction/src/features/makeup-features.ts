import type { Region } from "../blocks/cut-page.js";
import type { Evidence } from "./evidence.js";

/** What a run of blocks is made of. */
export enum MakeupFeature {
  Blocks,
  MeanLength,
  ShareOfPage,
  ShareOfProse,
  ProseShare,
  LinkShare,
  PicturesPerBlock,
  Fields,
  PricedShare,
  PathRepeats,
  ContainerScore,
  MeanWordScore,
  OpeningWordScore,
  Count,
}

/** `region` is the run, or the element around it. */
export function writeMakeup(
  evidence: Evidence,
  region: Region,
  { firstBlock, endBlock }: Pick<Region, "firstBlock" | "endBlock">,
  row: Float32Array,
  at: number,
): number {
  const { regionsByPath, scores, container } = evidence.survey;
  const blocks = endBlock - firstBlock;
  const length = evidence.lengths.over(firstBlock, endBlock);
  const prose = evidence.prose.over(firstBlock, endBlock);
  row[at + MakeupFeature.Blocks] = blocks;
  row[at + MakeupFeature.MeanLength] = length / blocks;
  row[at + MakeupFeature.ShareOfPage] = length / evidence.lengths.all;
  row[at + MakeupFeature.ShareOfProse] = prose / (evidence.prose.all + 1);
  row[at + MakeupFeature.ProseShare] = prose / length;
  row[at + MakeupFeature.LinkShare] = evidence.linkLengths.over(firstBlock, endBlock) / length;
  row[at + MakeupFeature.PicturesPerBlock] = region.images / region.blockCount;
  row[at + MakeupFeature.Fields] = region.fields;
  row[at + MakeupFeature.PricedShare] = evidence.priced.over(firstBlock, endBlock) / blocks;
  row[at + MakeupFeature.PathRepeats] = regionsByPath.sizes[regionsByPath.groupOf[region.index]];
  row[at + MakeupFeature.ContainerScore] = scores[region.index] / (scores[container.index] + 1);
  row[at + MakeupFeature.MeanWordScore] = evidence.textScores.over(firstBlock, endBlock) / blocks;
  row[at + MakeupFeature.OpeningWordScore] = evidence.scores.text[firstBlock];
  return at + MakeupFeature.Count;
}
