import { detach } from "@tagmill/tokenizer/internal";
import type { SourcePosition, SourceRange } from "@tagmill/tree";
import { NO_OFFSET, type NodeId } from "@tagmill/tree/internal";
import { type Block, type CutPage, Within } from "../blocks/cut-page.js";
import { Hint } from "../blocks/hints.js";
import type { Choice } from "../choice/choose.js";
import type { Judgement } from "../scores/model.js";
import { Rule } from "../survey/rule.js";
import { blockText } from "../text/block-text.js";
import type { ExplainedBlock } from "./result.js";

const RULES: Record<Exclude<Rule, Rule.None>, string> = {
  [Rule.Selected]: "inside what `select` matched",
  [Rule.Unselected]: "outside what `select` matched",
  [Rule.Headline]: "the title, which is given apart",
  [Rule.SiteWide]: "repeated across the site's pages",
  [Rule.Menu]: "marked up as navigation",
  [Rule.Landmark]: "in a dialog, sidebar, advertisement or footer apart from the story",
  [Rule.SideColumn]: "in a narrow column beside the main text",
  [Rule.Interface]: "a line that works the page, or points to another",
  [Rule.InRegion]: "inside chosen content, with no evidence against it",
  [Rule.LikeRecords]: "decided with the same part of the other records of its series",
  [Rule.Comment]: "among the readers' comments",
  [Rule.Sequel]: "in a list of other stories, an advertisement or an offer that follows the story",
  [Rule.Notice]: "above the title of the thread",
  [Rule.Signature]: "the signature under a post",
  [Rule.Caption]: "a caption, which goes with its picture",
  [Rule.Duplicate]: "a second copy of a kept paragraph",
  [Rule.CitedNote]: "a note that kept text cites",
  [Rule.Ingredients]: "among a recipe's ingredients",
  [Rule.OnlyText]: "the only text outside the page's menus and footer",
};

const CLUTTER: [Hint, string][] = [
  [Hint.Advert, "an advertisement"],
  [Hint.Dialog, "a dialog or notice"],
  [Hint.Comments, "comments"],
  [Hint.Related, "related or recommended pages"],
  [Hint.Sharing, "sharing links"],
  [Hint.Signup, "a call to sign up"],
  [Hint.Navigation, "navigation"],
  [Hint.Footer, "a footer"],
  [Hint.Sidebar, "a sidebar"],
  [Hint.Caption, "a caption"],
  [Hint.Byline, "a byline, date or tags"],
  [Hint.Header, "a header"],
];

function whyKept({ evidence }: Judgement, block: Block, index: number): string {
  const { container, byPath } = evidence.survey;
  const place = container.holds(index) ? "in the main container" : "outside the main container, but like content";
  if (block.within & Within.Heading) return `a heading ${place}`;
  if (block.within & Within.Preformatted) return `preformatted text ${place}`;
  if (block.prose > 0) return `running text ${place}`;
  return byPath.sizes[byPath.groupOf[index]] > 2 ? `one of a series of items ${place}` : `short text ${place}`;
}

function whyDropped({ evidence }: Judgement, block: Block, index: number): string {
  const { container, byText } = evidence.survey;
  const hints = evidence.lineage.hints[block.region.index] | block.inlineHints;
  const clutter = CLUTTER.find(([hint]) => hints & hint);
  if (clutter) return `marked up as ${clutter[1]}`;
  if (block.linkLength * 2 > block.length) return "mostly links";
  if (block.within & Within.Control) return "a button or label";
  if (evidence.scores.text[index] < -1) return "worded like boilerplate";
  if (byText.sizes[byText.groupOf[index]] > 1) return "repeated on the page";
  if (!container.holds(index)) return "outside the main container";
  return block.prose > 0 ? "unlike the content around it" : "short text, unlike the content around it";
}

function rangeOf({ store, pieces }: CutPage, block: Block): SourceRange | null {
  const isBlank = (piece: NodeId): boolean => store.isText(piece) && store.data(piece).trim() === "";
  let last = block.endPiece - 1;
  while (last > block.firstPiece && isBlank(pieces[last])) last--;
  const [start, end] = [store.start(pieces[block.firstPiece]), store.end(pieces[last])];
  if (start === NO_OFFSET || end === NO_OFFSET) return null;
  const at = (offset: number): SourcePosition => ({ offset, ...store.lines.position(offset) });
  return { start: at(start), end: at(Math.max(start, end)) };
}

/** The reason is the rule that decided or, where the score did, the plainest evidence on its side. */
export function explainBlocks(judgement: Judgement, { chosen, rules }: Choice): ExplainedBlock[] {
  const { page } = judgement.evidence.survey;
  return page.blocks.map((block, index) => {
    const rule: Rule = rules[index];
    const kept = chosen[index] === 1;
    return {
      text: detach(blockText(page, block)),
      tag: page.store.names.text(block.region.tag),
      sourceRange: rangeOf(page, block),
      score: Math.round(judgement.chances[index] * 1000) / 1000,
      kept,
      reason: rule !== Rule.None ? RULES[rule] : (kept ? whyKept : whyDropped)(judgement, block, index),
    };
  });
}
