import type { RunningTotal } from "../blocks/running-total.js";
import type { Evidence } from "./evidence.js";
import { ABSENT } from "./feature-writer.js";

/** What a series of records is like: posts are stamped, teasers have linked titles, and cards have prices. */
export enum SeriesFeature {
  Repeats,
  BlocksPerRepeat,
  MeanLength,
  LinkShare,
  ShareOfProse,
  ShareOfPage,
  PricedShare,
  StampedShare,
  TitledShare,
  PicturedShare,
  EchoShare,
  /** A story stands between the headline and its comments; nothing much stands before a thread or a list. */
  ProseSinceHeadline,
  Count,
}

export function describeSeries(evidence: Evidence): Float32Array {
  const { series, headline } = evidence.survey;
  const { lengths, prose } = evidence;
  // The first row is for blocks in no series.
  const rows = new Float32Array((series.length + 1) * SeriesFeature.Count).fill(-1);
  series.forEach(({ repeats, firstBlock, endBlock }, index) => {
    const at = (index + 1) * SeriesFeature.Count;
    const length = lengths.over(firstBlock, endBlock);
    const shareWith = (total: RunningTotal): number => {
      let count = 0;
      for (const repeat of repeats) count += +(total.over(repeat.firstBlock, repeat.endBlock) > 0);
      return count / repeats.length;
    };
    rows[at + SeriesFeature.Repeats] = repeats.length;
    rows[at + SeriesFeature.BlocksPerRepeat] = (endBlock - firstBlock) / repeats.length;
    rows[at + SeriesFeature.MeanLength] = length / repeats.length;
    rows[at + SeriesFeature.LinkShare] = evidence.linkLengths.over(firstBlock, endBlock) / length;
    rows[at + SeriesFeature.ShareOfProse] = prose.over(firstBlock, endBlock) / (prose.all + 1);
    rows[at + SeriesFeature.ShareOfPage] = length / lengths.all;
    rows[at + SeriesFeature.PricedShare] = shareWith(evidence.priced);
    rows[at + SeriesFeature.StampedShare] = shareWith(evidence.stamps);
    rows[at + SeriesFeature.TitledShare] = shareWith(evidence.linkedTitles);
    rows[at + SeriesFeature.PicturedShare] = shareWith(evidence.pictures);
    rows[at + SeriesFeature.EchoShare] = evidence.echoes.over(firstBlock, endBlock) / (endBlock - firstBlock);
    rows[at + SeriesFeature.ProseSinceHeadline] = headline < 0 ? ABSENT : prose.over(headline + 1, firstBlock);
  });
  return rows;
}

/** `series` is a number among the survey's series, or -1. */
export function writeSeries({ seriesRows }: Evidence, series: number, row: Float32Array, at: number): number {
  const first = (series + 1) * SeriesFeature.Count;
  for (let feature = 0; feature < SeriesFeature.Count; feature++) row[at + feature] = seriesRows[first + feature];
  return at + SeriesFeature.Count;
}
