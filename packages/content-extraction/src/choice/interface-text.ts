import { type Block, type CutPage, Within } from "../blocks/cut-page.js";
import { hashOf } from "../blocks/hashes.js";
import { Glyph, wordHashes } from "../blocks/measure-text.js";
import { Rule } from "../survey/rule.js";

const LONGEST_BUTTON = 20;
const LONGEST_EDIT_LINK = 16;
const LONGEST_NOTICE = 250;
const POINTERS = new Set(
  "read related also tags tagged lesen auch schlagwörter lire 相关 标签 上一 下一 関連 タグ".split(" ").map(hashOf),
);
const EDIT = new Set("edit bearbeiten modifier editar 编辑 編輯 編集".split(" ").map(hashOf));
/** How they begin. */
const STOCK_LINES =
  `was this page helpful|was this article helpful|was this helpful|did this page help|this entry was posted
share this article|share this story|share this post|share this page|dieser beitrag wurde unter|diesen artikel teilen
この記事をシェア|この記事を共有|分享到|责任编辑|責任編輯`
    .split(/[|\n]/)
    .map(wordHashes);
const STOCK_OPENINGS = new Set(STOCK_LINES.map((words) => words[0]));
/** And as much again for each link. */
const LONGEST_STOCK_LINE = 40;
const JAVASCRIPT = hashOf("javascript");

/** A button's label is an order, unless it is the question or heading that opens a panel. */
function isButton(block: Block): boolean {
  const isTitle = block.within & (Within.Heading | Within.Details) || block.lastGlyph === Glyph.Question;
  return (block.within & Within.Control) !== 0 && !isTitle && block.length < LONGEST_BUTTON;
}

/** The link beside each heading of a wiki. */
function isEditLink({ words }: CutPage, block: Block): boolean {
  if (block.linkLength * 2 <= block.length || block.length > LONGEST_EDIT_LINK || block.within & Within.Heading)
    return false;
  return words.items.subarray(block.firstWord, block.endWord).some((word) => EDIT.has(word));
}

/** A whole page may be inside `noscript`, so only a `noscript` that says little else is such a notice. */
function asksForScripts({ words }: CutPage, block: Block): boolean {
  if (!(block.within & Within.Noscript) || block.length > LONGEST_NOTICE) return false;
  const { outer } = block.region;
  if (outer.within & Within.Noscript && outer.length > LONGEST_NOTICE) return false;
  return words.items.subarray(block.firstWord, block.endWord).includes(JAVASCRIPT);
}

/** Such as "Read more:" and a link. */
function isPointer({ words }: CutPage, block: Block): boolean {
  if (block.colons === 0 || block.linkLength === 0 || block.length - block.linkLength > LONGEST_BUTTON) return false;
  return block.linkLength < block.length && POINTERS.has(words.items[block.firstWord]);
}

function isStockLine({ words }: CutPage, { firstWord, endWord, length, links, lastGlyph }: Block): boolean {
  if (lastGlyph === Glyph.Stop && links === 0) return false;
  if (length > LONGEST_STOCK_LINE * (1 + Math.min(links, 3)) || firstWord === endWord) return false;
  // A bracket may come first.
  const first = STOCK_OPENINGS.has(words.items[firstWord]) ? firstWord : firstWord + 1;
  if (!STOCK_OPENINGS.has(words.items[first])) return false;
  return STOCK_LINES.some(
    (line) => line.length <= endWord - first && line.every((word, at) => words.items[first + at] === word),
  );
}

/** Marks text that works the page, and says nothing. */
export function ruleOutInterface(page: CutPage, rules: Uint8Array): void {
  page.blocks.forEach((block, index) => {
    if (isButton(block) || isEditLink(page, block)) rules[index] ||= Rule.Button;
    else if (isPointer(page, block)) rules[index] ||= Rule.Pointer;
    else if (isStockLine(page, block)) rules[index] ||= Rule.StockLine;
    else if (asksForScripts(page, block)) rules[index] ||= Rule.ScriptNotice;
  });
}
