import { findRecordGroups } from "@tagmill/content-extraction/internal";
import { knownName, NameValues } from "@tagmill/tokenizer/internal";
import { idOf } from "@tagmill/tree/internal";
import type { NamedParts } from "../page/named-parts.js";
import type { Part } from "../page/outline.js";
import { spansOf } from "../page/record-spans.js";
import { type Entry, entriesOf } from "./entries.js";

const MOST_GROUPS = 150;
const MOST_LEVELS = 12;
const ROLE = knownName("role");
export const FRAME: NameValues = new NameValues([1, "nav header footer aside dialog"]);
const FRAME_ROLE = /navigation|contentinfo|complementary|dialog|menu/;
const ASIDE_NAME =
  /related|recommend|similar|recently|upsell|cross-?sell|also-|popular|trending|carousel|slider|swiper|slick|splide|breadcrumb|dropdown|megamenu/i;
const MENU_NAME = /(?:^|[\s_-])(?:nav|navbar|navigation|(?:sub|main|top)?menu(?:top|bar)?)(?:$|[\s_-])/i;
/** What is left of a series' weight by where it stands. */
const STANDING = { main: 1, doubtful: 0.5, aside: 0.3 };
type Standing = keyof typeof STANDING;

/** Entries that are written alike, which may stand under several headings. */
export interface Candidate {
  entries: Entry[];
  /** How much it offers a reader, which grows with its entries. */
  weight: number;
  standing: Standing;
}

function weightOf({ length, link, hasImage, hasHeading, hasPrice, others }: Entry): number {
  const isBare = !hasImage && length < 25;
  const richness = Math.sqrt(Math.min(length, 250)) + (hasImage ? 4 : 0) + (hasHeading ? 4 : 0) + (hasPrice ? 8 : 0);
  // A paragraph with a link in it is no entry.
  const isProse = !hasHeading && !hasImage && length > 200 && link.length < 20;
  return (richness * (isBare || isProse ? 0.3 : 1)) / (1 + Math.max(0, others - 1));
}

/** Null in the page's frame. A name such as "sidebar" or "filters" is often that of what also holds the list. */
function standingOf(page: NamedParts, first: Part, isChrome: boolean): Standing | null {
  const { outline } = page;
  let standing: Standing = isChrome ? "doubtful" : "main";
  for (
    let at = first.parent, left = MOST_LEVELS;
    at !== null && at.length * 2 < outline.parts[0].length && left-- > 0;
    at = at.parent
  ) {
    if (FRAME.of(at.tag) || FRAME_ROLE.test(outline.attribute(at, ROLE))) return null;
    const names = outline.namesOf(at);
    if (ASIDE_NAME.test(names) && ASIDE_NAME.test(names.replace(/(?:with|has|no)[-_]\S*/gi, ""))) standing = "aside";
  }
  return standing;
}

/** An entry that a page shows twice counts once. */
export function candidateOf(all: Entry[], standing: Standing): Candidate {
  const entries = all
    .sort((a, b) => a.index - b.index)
    .filter((entry, at) => at === 0 || entry.index >= all[at - 1].end);
  const distinct = new Map(entries.toReversed().map((entry) => [entry.target, entry]));
  const weight = [...distinct.values()].reduce((sum, entry) => sum + weightOf(entry), 0);
  // A page may have each entry once for wide screens and once for narrow ones.
  const isDoubled = distinct.size * 2 === entries.length && distinct.size > 2;
  const once = isDoubled ? entries.filter((entry) => distinct.get(entry.target) === entry) : entries;
  return { entries: once, weight: weight * STANDING[standing], standing };
}

/** The series of entries on a page, the weightiest first. */
export function findCandidates(page: NamedParts): Candidate[] {
  const { outline } = page;
  const groups = findRecordGroups(outline.document).sort((a, b) => b.length - a.length);
  const kin = new Map<string, { entries: Entry[]; standing: Standing }>();
  let left = MOST_GROUPS;
  const isInCard = new Uint8Array(outline.parts.length);
  for (const group of groups) {
    const first = outline.partOf(idOf(group.records[0].elements[0]));
    // The topics or colours in a card are no list of their own.
    const standing = isInCard[first.index] ? null : standingOf(page, first, group.isChrome);
    // Short links by a name for menus are one.
    if (standing === null || (group.isChrome && group.length < group.records.length * 25)) continue;
    if (left-- === 0) break;
    const spans = spansOf(outline, group);
    // The rows of a grid are one series, and "Recently viewed" below it can pass for one more row.
    const standsAlike = ({ index }: Entry): boolean =>
      outline.parts[index].parent === first.parent ||
      standing === "aside" ||
      standingOf(page, outline.parts[index], group.isChrome) === standing;
    const entries = entriesOf(page, spans).filter(standsAlike);
    if (entries.length < Math.max(2, spans.length * 0.4)) continue;
    const isMenu =
      !entries.some(({ hasPrice }) => hasPrice) &&
      page.isNamed(outline.parts[entries[0].index], MENU_NAME, outline.parts[0], 3);
    if (isMenu) continue;
    const areCards = entries.length >= 6 && entries.every(({ others, length }) => others < 3 && length < 1000);
    for (const { index, end } of areCards ? entries : []) isInCard.fill(1, index + 1, end);
    const last = entries[entries.length - 1];
    const line = [outline.parts[last.index], outline.parts[last.index].parent as Part];
    // Without a class, the same markup elsewhere may be anything.
    const around = line.some((part) => page.isClassed(part)) ? "" : page.kindOf(line[1].parent ?? line[1]);
    const key = `${line.map((part) => page.kindOf(part))} ${around} ${page.kindOf(last.link)} ${standing}`;
    const known = kin.get(key) ?? { entries: [], standing };
    for (const entry of entries) known.entries.push(entry);
    kin.set(key, known);
  }
  return [...kin.values()]
    .map(({ entries, standing }) => candidateOf(entries, standing))
    .sort((a, b) => b.weight - a.weight);
}
