import { type CutPage, isStamp, type Region, Within } from "../blocks/cut-page.js";
import { extendHash, HashList } from "../blocks/hashes.js";
import { Hint } from "../blocks/hints.js";
import { addNameWords } from "../blocks/markup-words.js";
import { wordHashes } from "../blocks/measure-text.js";
import { RunningTotal } from "../blocks/running-total.js";
import type { Declarations } from "../page/declarations.js";
import type { Series } from "../repeats/repeat.js";
import type { Groups } from "./groups.js";

const doublings = (count: number): number => 32 - Math.clz32(count);

/** A page's proportions, each on a scale of a few whole steps, so that a step can be weighed like a word. */
export function measurePage({ blocks, regions }: CutPage, container: Region, { groupOf, sizes }: Groups): number[] {
  let [prices, code, linkedHeadings, dated, longest] = [0, 0, 0, 0, 0];
  for (const block of blocks) {
    if (block.currencies > 0 && block.prose === 0) prices++;
    if (block.partlyWithin & Within.Code) code++;
    if (block.within & Within.Heading && block.within & Within.Link) linkedHeadings++;
    if (block.partlyWithin & Within.Time || (block.digits > 5 && block.colons > 0 && block.length < 60)) dated++;
    if (block.prose > longest) longest = block.prose;
  }
  let [cards, inPosts, inComments, inRepeats, direct] = [0, 0, 0, 0, 0];
  let [postsEnd, commentsEnd, repeatsEnd] = [0, 0, 0];
  for (const region of regions) {
    const { firstBlock, endBlock, prose, hints } = region;
    const repeats = sizes[groupOf[region.index]];
    if (region.images > 0 && region.blockCount > 1 && region.linkLength > 0) cards = Math.max(cards, repeats);
    if (region.outer === container && region.blockCount === 1 && region.children === 0) direct += prose;
    if (hints & Hint.Comments && firstBlock >= commentsEnd) [inComments, commentsEnd] = [inComments + prose, endBlock];
    if (repeats < 2 || region.blockCount < 2) continue;
    if (hints & Hint.Forum && firstBlock >= postsEnd) [inPosts, postsEnd] = [inPosts + prose, endBlock];
    if (region.linkLength > 0 && firstBlock >= repeatsEnd) [inRepeats, repeatsEnd] = [inRepeats + prose, endBlock];
  }
  const { prose, length } = regions[0];
  const fifths = [inPosts, inComments, inRepeats, direct, container.prose].map((part) => (5 * part) / (prose + 1));
  const counts = [prices, code, linkedHeadings, dated, longest, cards, direct, prose].map(doublings);
  return [...fifths, ...counts, (5 * prose) / length];
}

/** The same for the longest series of dated records, which is a thread, or the comments if a story comes before it. */
export function measureSeries({ blocks }: CutPage, series: Series[], headline: number): number[] {
  const [prose, stamps] = RunningTotal.several(blocks.length, 2);
  blocks.forEach((block, index) => {
    prose.set(index, block.prose);
    stamps.set(index, +isStamp(block));
  });
  let [most, before] = [0, 0];
  for (const { repeats, firstBlock, endBlock } of series) {
    if (stamps.over(firstBlock, endBlock) < repeats.length || prose.over(firstBlock, endBlock) <= most) continue;
    [most, before] = [prose.over(firstBlock, endBlock), Math.max(0, prose.over(headline + 1, firstBlock))];
  }
  const fifths = Math.round((5 * most) / (prose.all + 1));
  return [fifths, fifths < 2 ? -1 : doublings(before >> 6)];
}

const enum Source {
  Address = 1,
  Kind,
  Title,
  Depth,
  Measure,
}

export function pageWordsOf(
  { title, kinds, canonicalUrl }: Declarations,
  url: string | null,
  measures: number[],
): Int32Array {
  const words = new HashList();
  const markFrom = (first: number, source: Source): void => {
    for (let at = first; at < words.length; at++) words.items[at] = extendHash(words.items[at], source);
  };
  const address = url ?? canonicalUrl;
  if (URL.canParse(address)) {
    const { hostname, pathname } = new URL(address);
    // Of the host, only a leading label such as `forum` or `docs`: the rest would name the site.
    const labels = hostname.split(".");
    const text = `${labels.length > 2 ? labels[0] : ""} ${pathname}`;
    addNameWords(text, 0, text.length, words);
    markFrom(0, Source.Address);
    words.push(extendHash(Math.min(pathname.split("/").filter(Boolean).length, 5), Source.Depth));
    words.push(extendHash(10 + Math.min(pathname.split("-").length, 6), Source.Depth));
  }
  const firstKind = words.length;
  for (const kind of kinds) addNameWords(kind, 0, kind.length, words);
  markFrom(firstKind, Source.Kind);
  for (const word of wordHashes(title.slice(0, 200))) words.push(extendHash(word, Source.Title));
  measures.forEach((measure, index) => {
    words.push(extendHash(extendHash(index + 100, Math.round(measure)), Source.Measure));
  });
  return words.items.subarray(0, words.length);
}
