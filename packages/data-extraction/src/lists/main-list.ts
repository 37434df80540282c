import { knownName } from "@tagmill/tokenizer/internal";
import { declaredKind } from "../page/declared-kind.js";
import { PROFILE_ADDRESS } from "../page/links.js";
import type { Outline } from "../page/outline.js";
import { type Candidate, FRAME } from "./candidates.js";
import type { Entry } from "./entries.js";

const H1 = knownName("h1");
const BUY =
  /^\W*(?:add to (?:cart|bag|basket|trolley)|buy (?:it )?now|in den warenkorb|ajouter au panier|añadir al carrito|加入购物车|立即购买|カートに(?:入れる|追加))/i;
const SHORTEST_PROSE = 90;
const LEAST_WEIGHT = 12;
/** Beyond this many characters of its own, an entry is a section of a text unless its headline is a link. */
const LONGEST_SUMMARY = 550;

interface Surroundings {
  hasHeadline: boolean;
  /** Characters of running text between the headline and the list, and after the list's start. */
  proseBefore: number;
  proseAfter: number;
  /** Whether something is offered for sale above the list. */
  sellsAbove: boolean;
}

function surroundingsOf(outline: Outline, entries: readonly Entry[]): Surroundings {
  const { parts, lines } = outline;
  const first = parts[entries[0].index];
  const headline = parts.find((part) => part.tag === H1 && part.length > 0 && part.index < first.index)?.index ?? 0;
  const found = { hasHeadline: headline > 0, proseBefore: 0, proseAfter: 0, sellsAbove: false };
  let [next, lastLine] = [0, -1];
  for (let at = headline + 1; at < parts.length; at++) {
    const part = parts[at];
    while (entries[next]?.end <= at) next++;
    if (entries[next]?.index <= at) at = entries[next].end - 1;
    else if (FRAME.of(part.tag) && !part.holds(first)) at = part.end - 1;
    else if (part.tag === 0 && part.line !== lastLine) {
      lastLine = part.line;
      const own = lines[lastLine].length - lines[lastLine].linkLength;
      if (own >= SHORTEST_PROSE) found[at < first.index ? "proseBefore" : "proseAfter"] += own;
      else if (at < first.index && part.length < 40) found.sellsAbove ||= BUY.test(outline.textOf(part));
    }
  }
  return found;
}

/** Whether the records are a text's sections or a thread's posts, which only happen to hold links. */
function areTexts(outline: Outline, entries: readonly Entry[]): boolean {
  const shareOf = (test: (entry: Entry) => boolean): number => entries.filter(test).length / entries.length;
  const own = entries.reduce((sum, { length, linkLength }) => sum + length - linkLength, 0) / entries.length;
  const here = outline.document.URL.split(/[?#]/)[0];
  const site = /[^./]+\.[^./]+(?=\/)/.exec(here)?.[0] ?? "";
  const isOwnStory = ({ isHeadline, target }: Entry): boolean =>
    isHeadline && (!target.includes("//") || target.includes(site));
  const arePosts = /post|comment|message|reply/i.test(outline.namesOf(outline.parts[entries[0].index]));
  const isByline = ({ target, link, isHeadline }: Entry): boolean =>
    (link.length < 30 && PROFILE_ADDRESS.test(target)) || (!isHeadline && /\d/.test(here) && target.startsWith(here));
  if (shareOf(({ hasPrice, hasImage }) => hasPrice && hasImage) > 0.7 && own < 2 * LONGEST_SUMMARY) return false;
  if (shareOf(({ isTitled }) => isTitled) < 0.6 || ((own > 100 || arePosts) && shareOf(isByline) > 0.6)) return true;
  return own > LONGEST_SUMMARY && shareOf(isOwnStory) < 0.7;
}

/** Whether a page is there for this list, and not for a story, a product or a thread that the list stands beside. */
export function isMainList(outline: Outline, { entries, weight, standing }: Candidate): boolean {
  if (weight < LEAST_WEIGHT || new Set(entries.map(({ target }) => target)).size * 2 <= entries.length) return false;
  // Two of anything are seldom a list, unless they are for sale.
  if ((entries.length === 2 && !entries[0].hasPrice) || areTexts(outline, entries)) return false;
  const { hasHeadline, proseBefore, proseAfter, sellsAbove } = surroundingsOf(outline, entries);
  const kind = declaredKind(outline);
  const arePriced = entries.filter(({ hasPrice }) => hasPrice).length * 2 > entries.length;
  const areCards = entries.filter(({ hasImage, hasHeading }) => hasImage || hasHeading).length * 2 > entries.length;
  // Shops write an essay for search engines under their grids.
  const prose = proseBefore + proseAfter / (areCards ? (proseBefore < 300 && entries.length >= 8 ? 10 : 4) : 1);
  const tolerance = (arePriced ? 14 : 9) * { list: 3, product: 0, article: 0.25, forum: 0.25, none: 1 }[kind ?? "none"];
  if (kind !== "list" && (kind === "product" || (sellsAbove && (standing !== "main" || entries.length < 16))))
    return false;
  // "More stories" may far outweigh the one above them. A list's own introduction is short.
  const longestIntroduction = entries.length <= 4 || standing === "aside" ? 300 : 700;
  const mayBeStory = entries.length <= 4 || (hasHeadline && !arePriced);
  if (kind !== "list" && mayBeStory && proseBefore > longestIntroduction) return false;
  return prose <= weight * tolerance;
}
