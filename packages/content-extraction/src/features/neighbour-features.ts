import type { Evidence } from "./evidence.js";

/** The blocks next to a block, the heading above it, and those with its text or its path of elements. */
export enum NeighbourFeature {
  LinkShareBefore,
  LinkShareAfter,
  WordScoreAround,
  BlocksSinceHeading,
  HeadingWordScore,
  Copies,
  CopiesBefore,
  PathBlocks,
  PathMeanLength,
  PathShareOfPage,
  PathShareOfProse,
  PathLinkShare,
  Count,
}

export function writeNeighbours(evidence: Evidence, index: number, row: Float32Array, at: number): number {
  const { survey, scores, lengths, linkLengths, pathLength } = evidence;
  const { byPath, byText } = survey;
  const heading = evidence.headingBefore[index];
  const path = byPath.groupOf[index];
  row[at + NeighbourFeature.LinkShareBefore] =
    linkLengths.over(index - 4, index + 1) / lengths.over(index - 4, index + 1);
  row[at + NeighbourFeature.LinkShareAfter] = linkLengths.over(index, index + 5) / lengths.over(index, index + 5);
  row[at + NeighbourFeature.WordScoreAround] = evidence.textScores.over(index - 3, index + 4);
  row[at + NeighbourFeature.BlocksSinceHeading] = index - heading;
  row[at + NeighbourFeature.HeadingWordScore] = heading < 0 ? 0 : scores.text[heading];
  row[at + NeighbourFeature.Copies] = byText.sizes[byText.groupOf[index]];
  row[at + NeighbourFeature.CopiesBefore] = byText.rank[index];
  row[at + NeighbourFeature.PathBlocks] = byPath.sizes[path];
  row[at + NeighbourFeature.PathMeanLength] = pathLength[path] / byPath.sizes[path];
  row[at + NeighbourFeature.PathShareOfPage] = pathLength[path] / lengths.all;
  row[at + NeighbourFeature.PathShareOfProse] = evidence.pathProse[path] / (evidence.prose.all + 1);
  row[at + NeighbourFeature.PathLinkShare] = evidence.pathLinks[path] / pathLength[path];
  return at + NeighbourFeature.Count;
}
