import { knownName } from "@tagmill/tokenizer/internal";
import { HEADING_LEVELS, type Region } from "../blocks/cut-page.js";
import type { Likeness } from "./likeness.js";
import { type Repeat, repeatOf } from "./repeat.js";

const P = knownName("p");
/** A sibling is compared with this many kinds at most, which keeps the work linear. */
const MOST_KINDS = 12;
const MOST_PARTS = 6;
/** A kind is a part of a record if it follows this share of the record's heads. */
const PART_SHARE = 0.7;
const CYCLES_READ = 24;
const CYCLE_MARGIN = 0.25;
const SAME_CHILDREN = 0.25;
const ODD = -1;

/** By sibling: a number that is equal for those that are alike, counted in order of first appearance. */
function kindsOf(siblings: Region[], likeness: Likeness): number[] {
  const firsts: Region[] = [];
  const latest: Region[] = [];
  return siblings.map((sibling) => {
    let kind = ODD;
    let best = 0;
    for (let each = 0; each < firsts.length; each++) {
      let margin = likeness.margin(firsts[each], sibling);
      if (latest[each] !== firsts[each]) margin = Math.max(margin, likeness.margin(latest[each], sibling));
      if (margin < best) continue;
      kind = each;
      best = margin;
    }
    if (kind === ODD && firsts.length < MOST_KINDS) kind = firsts.push(sibling) - 1;
    if (kind !== ODD) latest[kind] = sibling;
    return kind;
  });
}

/** A bit for each kind that follows most of the heads before the next one does. */
function partsAfter(heads: number[], kinds: number[], siblings: Region[]): number {
  const counts: number[] = new Array(MOST_KINDS).fill(0);
  heads.forEach((head, at) => {
    const end = Math.min(heads[at + 1] ?? kinds.length, head + MOST_PARTS);
    for (let next = head + 1, seen = 0; next < end; next++) {
      if (kinds[next] === ODD || seen & (1 << kinds[next])) continue;
      seen |= 1 << kinds[next];
      counts[kinds[next]]++;
    }
  });
  const least = Math.max(2, heads.length * PART_SHARE);
  // Posts between two toolbars, or cards under a few headings, are records in their own right.
  const spare: number[] = new Array(MOST_KINDS).fill(heads.length > 3 ? heads.length * 2 + 1 : heads.length);
  kinds.forEach((kind, at) => {
    if (kind !== ODD && kind !== kinds[heads[0]] && siblings[at].blockCount > 1 && --spare[kind] < 0) counts[kind] = 0;
  });
  return counts.reduce((parts, count, kind) => (count >= least ? parts | (1 << kind) : parts), 0);
}

/** A paragraph of running text is the same as the next one, but opens no record. */
function isParagraph(region: Region): boolean {
  return region.tag === P && region.prose > 0 && region.linkLength * 4 < region.length;
}

/** The rows of a table all look much the same. Where every second or third is more alike still, they make a record. */
function startsOfCycles(places: number[], siblings: Region[], likeness: Likeness): number[] {
  if (places.length < 6) return places;
  const likenessAt = (at: number, step: number): number => {
    const [one, other] = [siblings[places[at]], siblings[places[at + step]]];
    return likeness.between(one, other) + (one.children === other.children ? SAME_CHILDREN : 0);
  };
  const meanAt = (step: number): number => {
    const count = Math.min(places.length - step, CYCLES_READ);
    let total = 0;
    for (let at = 0; at < count; at++) total += likenessAt(at, step);
    return total / count;
  };
  const least = meanAt(1) + CYCLE_MARGIN;
  if (least > 1 + SAME_CHILDREN) return places;
  const cycle = [2, 3, 4].find((step) => places.length >= step * 3 && meanAt(step) >= least);
  if (cycle === undefined) return places;
  // A row of column titles may come first.
  const first = likenessAt(0, cycle) < least ? 1 : 0;
  return places.filter((_, at) => at % cycle === first && at + cycle <= places.length);
}

/** The series among the children of one element. Each child belongs to one at most. */
export function repeatsAmong(siblings: Region[], likeness: Likeness): Repeat[][] {
  const kinds = kindsOf(siblings, likeness);
  const found: Repeat[][] = [];
  for (let kind = 0; kind < MOST_KINDS; kind++) {
    const places: number[] = [];
    for (let at = 0; at < kinds.length; at++) if (kinds[at] === kind && !isParagraph(siblings[at])) places.push(at);
    if (places.length < 2) continue;
    const heads = startsOfCycles(places, siblings, likeness);
    const parts = partsAfter(heads, kinds, siblings);
    if (parts === 0 && HEADING_LEVELS.of(siblings[heads[0]].tag) > 0 && siblings[heads[0]].linkLength === 0) continue;
    const isPart = (at: number): boolean => kinds[at] !== ODD && (parts & (1 << kinds[at])) !== 0;
    const repeats = heads.map((head, at) => {
      let tail = head;
      let strangers = 0;
      const end = heads[at + 1] ?? kinds.length;
      // What is odd between two parts belongs to the record; what follows the last record does not.
      for (let next = head + 1; next < end && (next <= tail + 2 || at + 1 < heads.length); next++) {
        if (isPart(next)) tail = next;
        // Toolbars above and below a thread do not make its posts their parts.
        else if (siblings[next].blockCount > 1 && ++strangers > 1) break;
      }
      kinds.fill(ODD, head, tail + 1);
      return repeatOf(siblings[head], siblings[tail], 0);
    });
    found.push(repeats);
  }
  return found;
}
