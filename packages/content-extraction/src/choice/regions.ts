import { type Block, LinkKind, type Region, Within } from "../blocks/cut-page.js";
import { Hint } from "../blocks/hints.js";
import { SetPhrase } from "../blocks/set-phrases.js";
import type { Evidence } from "../features/evidence.js";
import type { PageType } from "../page/page-type.js";
import type { Judgement } from "../scores/model.js";
import { Rule } from "../survey/rule.js";
import { ChosenRegions } from "./gaps.js";
import { isQuotedPost, Kind, kindOf } from "./kinds.js";
import { overrule, type Selection } from "./selection.js";

/** With code in this share of its blocks, a page is read as a manual whatever its type. */
const CODE_SHARE = 0.05;
export const NAMED_AGAINST = Hint.Clutter | Hint.Byline | Hint.Caption | Hint.Unseen;
/** Over this share of links, a gap points elsewhere. One link is a large part of a short list. */
const LINK_SHARE = { list: 0.75, other: 0.5 };
const LONGEST_TITLE = 60;
const LONGEST_LABEL = 20;

/** The least probability at which a block stays in a chosen region: the more speaks against it, the higher. */
const enum Floor {
  None = 0,
  Slight = 0.02,
  Low = 0.1,
  Fair = 0.25,
  High = 0.36,
  Never = 2,
}

/** What is known of a doubtful block in a chosen region. */
interface Standing {
  kind: Kind;
  /** Of its own elements, up to those that it shares with kept text. */
  hints: number;
  /** Those elements, or the block alone. */
  whole: Pick<Region, "length" | "linkLength" | "prose" | "fields" | "images">;
  /** Whether the region has kept text on both sides of it. */
  isBetween: boolean;
  /** Whether it leads straight into kept text. */
  isFollowed: boolean;
}

/** A note or callout by its name, or an aside among the paragraphs with running text and hardly a link. */
function isCallout({ hints, whole, isBetween }: Standing): boolean {
  if (hints & Hint.Callout) return true;
  return isBetween && (hints & Hint.Sidebar) !== 0 && whole.prose > 0 && whole.linkLength * 8 < whole.length;
}

function floorOf(standing: Standing, type: PageType, isManual: boolean): Floor {
  const { kind, hints, whole, isBetween, isFollowed } = standing;
  if (kind === Kind.Code) return isBetween || !(hints & Hint.Clutter) ? Floor.None : isManual ? Floor.Low : Floor.Never;
  if (kind === Kind.Toggle) return isFollowed && !(hints & Hint.Clutter) && type !== "forum" ? Floor.None : Floor.Never;
  if (kind === Kind.Button || (whole.fields > 0 && kind !== Kind.Item)) return Floor.Never;
  if (hints & NAMED_AGAINST & ~(isCallout(standing) ? Hint.Sidebar : 0)) {
    return (isManual && isBetween) || (kind === Kind.Heading && isFollowed) ? Floor.Fair : Floor.Never;
  }
  const isLinks = whole.linkLength > whole.length * (kind === Kind.Item ? LINK_SHARE.list : LINK_SHARE.other);
  if (kind === Kind.Heading) {
    if (!isFollowed) return isManual ? Floor.Low : Floor.Never;
    return isLinks && !isManual ? Floor.Low : Floor.Slight;
  }
  // Between two posts stand their authors' details, as lists and lines.
  if (type === "forum") return isBetween && !isLinks && kind !== Kind.Item ? Floor.Fair : Floor.Never;
  if (isLinks) return isManual || (isBetween && kind !== Kind.Paragraph) ? Floor.Fair : Floor.Never;
  if (isCallout(standing)) return isBetween && hints & Hint.Callout ? Floor.None : Floor.Slight;
  if (kind !== Kind.Paragraph) return isBetween ? Floor.Slight : isManual ? Floor.Low : Floor.Fair;
  if (isManual) return isBetween ? Floor.Low : Floor.Fair;
  // A sentence under a picture is mostly its caption.
  const isText = whole.prose > 0 && whole.images === 0;
  if (isBetween) return isText ? Floor.Low : Floor.Fair;
  return isText ? Floor.High : Floor.Never;
}

/** The title of a teaser, which is a link in a box of its own, or is in a list that is mostly links. */
function pointsAway({ linkLength, length, linkKind, region }: Block, kind: Kind, gap: Region): boolean {
  if (linkKind === LinkKind.Fragment || gap === region) return false;
  if (kind === Kind.Heading) return linkLength === length;
  const isLinkedItem = kind === Kind.Item && linkLength > LONGEST_LABEL && linkLength * 2 > length;
  return isLinkedItem && gap.blockCount > 1 && gap.linkLength * 2 > gap.length;
}

export function readsAsManual({ withCode }: Evidence, chosen: Uint8Array, type: PageType): boolean {
  const [first, end] = [chosen.indexOf(1), chosen.lastIndexOf(1) + 1];
  return type === "documentation" || (type !== "forum" && withCode.over(first, end) > (end - first) * CODE_SHARE);
}

/** A link to the source, or to edit the section, may stand between a heading and its text. */
function isFollowed(blocks: Block[], chosen: Uint8Array, index: number): boolean {
  if (chosen[index + 1] === 1) return true;
  const next = blocks[index + 1];
  return chosen[index + 2] === 1 && next.length < LONGEST_LABEL && !(next.within & Within.Heading);
}

/** Chooses the regions that are mostly likely content, and keeps what else is in them unless there is evidence against it. */
export function keepRegions(
  { evidence, chances }: Judgement,
  selection: Selection,
  type: PageType,
  isManual: boolean,
): void {
  const { page, headline, byText } = evidence.survey;
  const { chosen, rules } = selection;
  const regions = new ChosenRegions(page, chosen);

  const floorAt = (index: number, block: Block): Floor => {
    const gap = regions.gapOf(block.region);
    // Most of a page is menus, which are gaps far from any text.
    if (gap && chances[index] < Floor.Slight && gap.hints & Hint.Navigation && !(block.within & Within.Preformatted))
      return Floor.Never;
    // A list or table with holes in it misleads.
    const list = gap && !(gap.hints & Hint.Clutter) ? regions.listAround(gap) : null;
    if (list && !list.holds(headline) && type !== "forum") return Floor.None;
    const home = regions.homeOf(block.region);
    if (home === undefined) return Floor.Never;
    const isAfterText = regions.hasLikely(home.firstBlock, index);
    const isBetween = isAfterText && regions.hasLikely(index, home.endBlock);
    const holder = gap?.region.parent ?? block.region;
    // Beyond the first or the last of the text, only what shares an element with that text is of its region.
    if (!isBetween && ((index < headline && !isAfterText) || !regions.isMostlyLikely(holder))) return Floor.Never;
    // A name that kept text is under too, as `sidebar-title` in a kept `sidebar`, says nothing against a block.
    const hints = ((gap?.hints ?? 0) | block.inlineHints) & ~(holder.hints & Hint.Sidebar);
    if (isBetween && isQuotedPost(page, block, hints)) return Floor.None;
    let kind = kindOf(page, block, hints | (holder.hints & Hint.Disclosure));
    // Each section of an accordion has a title of its own, but every "Show more" is the same.
    if (kind === Kind.Toggle && byText.sizes[byText.groupOf[index]] > 1) kind = Kind.Button;
    // The first line of a box is its title.
    const opensBox =
      holder.firstBlock === index && holder.hints & (Hint.Sidebar | Hint.Callout) && block.length < LONGEST_TITLE;
    if (kind === Kind.Paragraph && opensBox) kind = Kind.Heading;
    if (evidence.setPhrases[index] !== SetPhrase.None && kind === Kind.Paragraph) return Floor.Never;
    // An entry of the table of contents.
    if (kind === Kind.Item && block.linkKind === LinkKind.Fragment && block.linkLength === block.length)
      return Floor.Never;
    if (!isManual && gap && pointsAway(block, kind, gap.region)) return Floor.Never;
    const whole = gap?.region ?? block;
    return floorOf(
      { kind, hints, whole, isBetween, isFollowed: isFollowed(page.blocks, chosen, index) },
      type,
      isManual,
    );
  };

  // Backwards, because a heading goes with what follows it.
  for (let index = page.blocks.length - 1; index >= 0; index--) {
    if (chosen[index] || rules[index] !== Rule.None) continue;
    if (chances[index] >= floorAt(index, page.blocks[index])) overrule(selection, index, true, Rule.InRegion);
  }
}
