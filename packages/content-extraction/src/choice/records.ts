import { placeOf } from "../blocks/cut-page.js";
import { joinHashes } from "../blocks/hashes.js";
import { Hint } from "../blocks/hints.js";
import type { Evidence } from "../features/evidence.js";
import type { PageType } from "../page/page-type.js";
import type { Series } from "../repeats/repeat.js";
import { groupBy } from "../survey/groups.js";

const MARKED_SHARE = 0.8;
/** In a thread, the part of a post that is this long on average is what the poster wrote, if much text is there. */
const SHORTEST_MEAN_POST = 50;
const BULK_SHARE = 0.25;
const BESIDE_POSTS = Hint.Byline | Hint.Footer | Hint.Sidebar | Hint.Advert;
/** Replies look like the comments that other pages drop, and score lower than they should. */
const POST_FAVOR = 2;
const HOPELESS_IN_THREAD = 0.03;

/** Whether a series is of posts, teasers or cards, and not the sections of one text: each has a date, link or price. */
export function areRecords(evidence: Evidence, { repeats, firstBlock, endBlock }: Series): boolean {
  const { stamps, linkedTitles, priced, echoes } = evidence;
  const marks = [stamps, linkedTitles, priced, echoes].map((total) => total.over(firstBlock, endBlock));
  return repeats.length >= 3 && Math.max(...marks) >= repeats.length * MARKED_SHARE;
}

/**
 * Decides for the group: the same part of every record gets one probability, the mean over their text. So a short reply
 * goes with the long ones, and one wordy teaser with the others. `chances` has 0 for what a rule has dropped.
 */
export function poolRecords(evidence: Evidence, chances: Float32Array, type: PageType): Float32Array {
  const { page, series, seriesOf } = evidence.survey;
  const { blocks } = page;
  const isThread = type === "forum";
  const isPooled = series.map((each) => areRecords(evidence, each));
  if (!isThread && !isPooled.includes(true)) return chances.slice();
  // A thread's first post, and its nested replies, may be outside the series of the others.
  const { groupOf, sizes } = groupBy(blocks, (block, index) =>
    joinHashes(placeOf(block), isThread ? 0 : seriesOf[index]),
  );
  const masses = new Float32Array(blocks.length);
  const lengths = new Float32Array(blocks.length);
  blocks.forEach(({ length }, index) => {
    masses[groupOf[index]] += length * chances[index];
    lengths[groupOf[index]] += chances[index] > 0 ? length : 0;
  });
  const mostMass = masses.reduce((most, mass) => Math.max(most, mass));
  return chances.map((chance, index) => {
    const group = groupOf[index];
    const isInSeries = seriesOf[index] >= 0;
    if (!isThread)
      return chance > 0 && isInSeries && isPooled[seriesOf[index]] ? masses[group] / lengths[group] : chance;
    if (chance < HOPELESS_IN_THREAD) return chance;
    const { length, linkLength, region } = blocks[index];
    if (region.hints & BESIDE_POSTS) return chance;
    const isPost =
      isInSeries &&
      masses[group] > mostMass * BULK_SHARE &&
      lengths[group] > sizes[group] * SHORTEST_MEAN_POST &&
      linkLength * 2 < length;
    return Math.min(1, Math.max(chance, masses[group] / lengths[group]) * (isPost ? POST_FAVOR : 1));
  });
}
