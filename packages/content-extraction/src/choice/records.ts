import { placeOf } from "../blocks/cut-page.js";
import { joinHashes } from "../blocks/hashes.js";
import { Hint } from "../blocks/hints.js";
import type { Evidence } from "../features/evidence.js";
import type { PageType } from "../page/page-type.js";
import type { Series } from "../repeats/repeat.js";
import { groupBy } from "../survey/groups.js";

const MARKED_SHARE = 0.8;
const BESIDE_POSTS = Hint.Byline | Hint.Footer | Hint.Sidebar | Hint.Advert;
const HOPELESS_IN_THREAD = 0.1;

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
  const { groupOf } = groupBy(blocks, (block, index) => joinHashes(placeOf(block), isThread ? 0 : seriesOf[index]));
  const masses = new Float32Array(blocks.length);
  const lengths = new Float32Array(blocks.length);
  blocks.forEach(({ length }, index) => {
    masses[groupOf[index]] += length * chances[index];
    lengths[groupOf[index]] += chances[index] > 0 ? length : 0;
  });
  return chances.map((chance, index) => {
    const mean = masses[groupOf[index]] / lengths[groupOf[index]];
    if (!isThread) return chance > 0 && seriesOf[index] >= 0 && isPooled[seriesOf[index]] ? mean : chance;
    // No post is dropped for the sake of the others, and no signature is kept for it.
    return chance < HOPELESS_IN_THREAD || blocks[index].region.hints & BESIDE_POSTS ? chance : Math.max(chance, mean);
  });
}
