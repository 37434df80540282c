import { knownName, NameValues } from "@tagmill/tokenizer/internal";
import { attributeStart, hasHidingClass } from "@tagmill/tree/internal";
import { type Block, type CutPage, type Region, Within } from "./cut-page.js";
import { EMPTY_HASH, extendHash, joinHashes } from "./hashes.js";
import { Hint } from "./hints.js";
import { addMarkupWords, addNameWords } from "./markup-words.js";
import { addTitleHints } from "./section-titles.js";

const [CLASS, ID] = ["class", "id"].map(knownName);
const TAG_HINTS = new NameValues(
  [Hint.Navigation, "nav"],
  [Hint.Footer, "footer"],
  [Hint.Sidebar, "aside"],
  [Hint.Dialog, "dialog"],
  [Hint.Caption, "figcaption"],
  [Hint.Header, "header"],
  [Hint.Content, "main"],
  [Hint.Article, "article"],
);
/** Their classes describe the whole page, as `has-sidebar` does. */
const PAGE_ELEMENTS = new NameValues([1, "html body"]);
/** Older layouts name their parts by id. On other elements an id is an anchor, and different every time. */
const NAMED_BY_ID = new NameValues([1, "div table td ul"]);
const SHORTEST_PARAGRAPH = 60;
const SHORTEST_SENTENCE = 20;

function proseLength(block: Block): number {
  const plain = block.length - block.linkLength;
  if (block.within & (Within.Heading | Within.Control) || plain < block.linkLength) return 0;
  if (block.endsSentence) return plain >= SHORTEST_SENTENCE ? plain : 0;
  if (plain < SHORTEST_PARAGRAPH) return 0;
  return block.stops + block.commas > 0 ? plain : plain >> 1;
}

/** Whether an id only repeats the heading of a section in running text, as `id="comments"` may in a manual. */
function isNamedAfterHeading({ store, blocks, words, markupWords }: CutPage, region: Region): boolean {
  const heading = blocks[region.firstBlock];
  if (!(heading.within & Within.Heading) || region.fields > 0) return false;
  if (region.blockCount > 1 && blocks[region.firstBlock + 1].region.parent !== region) return false;
  const id = store.attribute(region.node, ID);
  if (id === null) return false;
  const first = markupWords.length;
  addNameWords(id, 0, id.length, markupWords);
  let isSame = markupWords.length - first === heading.endWord - heading.firstWord;
  for (let at = first; isSame && at < markupWords.length; at++) {
    isSame = markupWords.items[at] === words.items[heading.firstWord + at - first];
  }
  markupWords.length = first;
  return isSame;
}

function shapeOf({ store }: CutPage, region: Region, nameHash: number): number {
  if (PAGE_ELEMENTS.of(region.tag)) return nameHash;
  let classes = attributeStart(store, region.node, CLASS);
  if (classes === "" && NAMED_BY_ID.of(region.tag)) {
    const id = attributeStart(store, region.node, ID);
    if (!/\d/.test(id)) classes = id;
  }
  let shape = nameHash;
  for (let at = 0, length = 0; at < classes.length; at++) {
    const code = classes.charCodeAt(at);
    if (code <= 0x20 && length > 0) break;
    // Digits are left out, so that `post-17` and `post-18` are alike.
    if (code > 0x39) {
      shape = extendHash(shape, code);
      length++;
    }
  }
  return shape;
}

function nameRegion(page: CutPage, region: Region, parent: Region): void {
  const { store, markupWords } = page;
  const name = store.names.text(region.tag);
  region.firstWord = markupWords.length;
  addNameWords(name, 0, name.length, markupWords);
  if (!PAGE_ELEMENTS.of(region.tag)) {
    const readsId = !isNamedAfterHeading(page, region);
    region.hints = TAG_HINTS.of(region.tag) | addMarkupWords(store, region.node, markupWords, readsId);
    // The word alone also comes from `overflow-hidden` and `list-none`.
    if (region.hints & Hint.Unseen && !hasHidingClass(store, region.node)) region.hints &= ~Hint.Unseen;
  }
  region.endWord = markupWords.length;
  region.shape = shapeOf(page, region, markupWords.items[region.firstWord]);
  region.path = joinHashes(parent.path, region.shape);
  region.outer = parent.blockCount > region.blockCount ? parent : parent.outer;
}

/** Sets each region's totals from its blocks. */
export function sumRegions({ blocks, regions }: CutPage): void {
  for (const region of regions) region.children = region.length = region.linkLength = region.prose = 0;
  for (const { region, length, linkLength, prose } of blocks) {
    region.length += length;
    region.linkLength += linkLength;
    region.prose += prose;
  }
  for (let index = regions.length - 1; index > 0; index--) {
    const region = regions[index];
    const parent = region.parent as Region;
    parent.children++;
    parent.length += region.length;
    parent.linkLength += region.linkLength;
    parent.prose += region.prose;
  }
}

/** Gives each region its totals, its markup words and its place among the others. */
export function describeRegions(page: CutPage): void {
  const { blocks, regions, words } = page;
  for (const block of blocks) {
    let hash = extendHash(EMPTY_HASH, block.length);
    for (let at = block.firstWord; at < block.endWord; at++) hash = extendHash(hash, words.items[at]);
    block.hash = hash;
    block.prose = proseLength(block);
  }
  sumRegions(page);
  for (const region of regions) if (region.parent !== null) nameRegion(page, region, region.parent);
  addTitleHints(page);
}
