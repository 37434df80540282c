import type { Evidence } from "./evidence.js";
import { TAG_ORDER } from "./text-features.js";

/** The blocks next to a block, the heading above it, and those with its text or its path of elements. */
export enum NeighbourFeature {
  PreviousLength,
  PreviousLastGlyph,
  NextLength,
  NextTagOrder,
  LinkShareBefore,
  LinkShareAfter,
  WordScoreAround,
  BlocksSinceHeading,
  HeadingWordScore,
  HeadingOtherWordScore,
  HeadingLinkLength,
  Copies,
  CopiesBefore,
  PathBlocks,
  PathMeanLength,
  PathShareOfPage,
  PathShareOfProse,
  PathLinkShare,
  UnitRepeats,
  UnitLength,
  UnitLinkShare,
  UnitProseShare,
  UnitPictures,
  UnitLinkedTitleShare,
  UnitStamps,
  Count,
}

export function writeNeighbours(evidence: Evidence, index: number, row: Float32Array, at: number): number {
  const { survey, scores, lengths, linkLengths, pathLength } = evidence;
  const { byPath, byText, regionsByPath } = survey;
  const { blocks } = survey.page;
  const isLast = index + 1 === blocks.length;
  const heading = evidence.headingBefore[index];
  const path = byPath.groupOf[index];
  const unit = evidence.lineage.unit[blocks[index].region.index];
  row[at + NeighbourFeature.PreviousLength] = index === 0 ? 0 : blocks[index - 1].length;
  row[at + NeighbourFeature.PreviousLastGlyph] = index === 0 ? 0 : blocks[index - 1].lastGlyph;
  row[at + NeighbourFeature.NextLength] = isLast ? 0 : blocks[index + 1].length;
  row[at + NeighbourFeature.NextTagOrder] = isLast ? 0 : TAG_ORDER.of(blocks[index + 1].region.tag);
  row[at + NeighbourFeature.LinkShareBefore] =
    linkLengths.over(index - 4, index + 1) / lengths.over(index - 4, index + 1);
  row[at + NeighbourFeature.LinkShareAfter] = linkLengths.over(index, index + 5) / lengths.over(index, index + 5);
  row[at + NeighbourFeature.WordScoreAround] = evidence.textScores.over(index - 3, index + 4);
  row[at + NeighbourFeature.BlocksSinceHeading] = index - heading;
  row[at + NeighbourFeature.HeadingWordScore] = heading < 0 ? 0 : scores.text[heading];
  row[at + NeighbourFeature.HeadingOtherWordScore] = heading < 0 ? 0 : scores.otherText[heading];
  row[at + NeighbourFeature.HeadingLinkLength] = heading < 0 ? 0 : blocks[heading].linkLength;
  row[at + NeighbourFeature.Copies] = byText.sizes[byText.groupOf[index]];
  row[at + NeighbourFeature.CopiesBefore] = byText.rank[index];
  row[at + NeighbourFeature.PathBlocks] = byPath.sizes[path];
  row[at + NeighbourFeature.PathMeanLength] = pathLength[path] / byPath.sizes[path];
  row[at + NeighbourFeature.PathShareOfPage] = pathLength[path] / lengths.all;
  row[at + NeighbourFeature.PathShareOfProse] = evidence.pathProse[path] / (evidence.prose.all + 1);
  row[at + NeighbourFeature.PathLinkShare] = evidence.pathLinks[path] / pathLength[path];
  row[at + NeighbourFeature.UnitRepeats] = regionsByPath.sizes[regionsByPath.groupOf[unit.index]];
  row[at + NeighbourFeature.UnitLength] = unit.length;
  row[at + NeighbourFeature.UnitLinkShare] = unit.linkLength / unit.length;
  row[at + NeighbourFeature.UnitProseShare] = unit.prose / unit.length;
  row[at + NeighbourFeature.UnitPictures] = unit.images;
  row[at + NeighbourFeature.UnitLinkedTitleShare] =
    evidence.linkedTitles.over(unit.firstBlock, unit.endBlock) / unit.blockCount;
  row[at + NeighbourFeature.UnitStamps] = evidence.stamps.over(unit.firstBlock, unit.endBlock);
  return at + NeighbourFeature.Count;
}
