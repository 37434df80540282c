import { knownName } from "@tagmill/tokenizer/internal";
import { type Block, BODY_DEPTH, type CutPage, HEADING_LEVELS, type Region, Within } from "./cut-page.js";
import { type HashList, HashTable, hashOf } from "./hashes.js";
import { Hint } from "./hints.js";
import { Glyph, wordHashes } from "./measure-text.js";

const TITLES: [Hint, string][] = [
  [
    Hint.Comments,
    "comment comments responses kommentar kommentare commentaires comentarios commenti komentarze комментарии 评论 評論 留言 コメ 댓글",
  ],
  [
    Hint.Related,
    `related recommended trending popular stories also ähnliche meistgelesen interessieren aussi relacionadas 相关 相關 推荐
     推薦 热门 排行 関連 人気 관련`,
  ],
];
const INGREDIENTS = new Set(
  "ingredients zutaten ingrédients ingredientes ingredienti ingrediënten składniki ингредиенты 材料 食材 用料 재료"
    .split(" ")
    .map((word) => wordHashes(word)[0]),
);
const PLAINLY_RELATED = new Set(
  "related also ähnliche interessieren aussi relacionadas 相关 相關 関連 관련"
    .split(" ")
    .map((word) => wordHashes(word)[0]),
);
const MEASURES = new Set(
  "g 00g 000g kg ml 00ml 000ml cl oz lb cup cups tsp tbsp teaspoon teaspoons tablespoon tablespoons pinch cloves el tl prise"
    .split(" ")
    .map(hashOf),
);
const LONGEST_TITLE = 36;
const H1 = knownName("h1");

function titleTable(): HashTable {
  const table = new HashTable(64);
  for (const [hint, text] of TITLES) for (const word of text.split(/\s+/)) table.set(wordHashes(word)[0], hint);
  return table;
}

export const TITLE_WORDS: HashTable = titleTable();

export function opensWithIngredients({ items }: HashList, { firstWord, endWord, length }: Block): boolean {
  return length <= LONGEST_TITLE && firstWord < endWord && INGREDIENTS.has(items[firstWord]);
}

function isMeasure({ items }: HashList, { firstWord, endWord }: Block): boolean {
  return items.subarray(firstWord, Math.min(endWord, firstWord + 3)).some((word) => MEASURES.has(word));
}

function hintsOfTitle({ words }: CutPage, title: Block): number {
  if (title.length > LONGEST_TITLE || title.within & Within.Link || title.region.tag === H1) return 0;
  let hints = 0;
  for (let at = title.firstWord; at < title.endWord; at++) hints |= TITLE_WORDS.get(words.items[at]);
  return hints;
}

/** What a region's opening words, such as "12 comments", say of the entries under them. */
function openingHints(page: CutPage, region: Region): number {
  const { blocks } = page;
  if (region.blockCount < 4 || blocks[region.firstBlock].region.outer !== region) return 0;
  // A manual's section on comments goes on with a paragraph of its own, and not with entries.
  const entry = blocks[region.firstBlock + 1];
  const isOwnText = entry.region.blockCount === 1 && entry.region.outer === region;
  return isOwnText || region.linkLength === 0 ? 0 : hintsOfTitle(page, blocks[region.firstBlock]);
}

/** Whether a region is a list under the title "Ingredients", or "What you will need" and a measure on most lines. */
function listsIngredients({ blocks, words }: CutPage, region: Region): boolean {
  if (region.blockCount < 3 || region.linkLength * 2 > region.length || region.prose * 2 > region.length) return false;
  const { length, within } = blocks[region.firstBlock];
  if (length > LONGEST_TITLE || within & Within.Link || blocks[region.firstBlock].region.outer !== region) return false;
  if (opensWithIngredients(words, blocks[region.firstBlock])) return true;
  const lines = blocks.slice(region.firstBlock + 1, Math.min(region.endBlock, region.firstBlock + 9));
  return lines.filter((line) => line.firstGlyph === Glyph.Digit && isMeasure(words, line)).length >= 2;
}

/** What a heading says of the entries after it. With no element to bound them, only the plainest words will do. */
function headingHints(page: CutPage, heading: Region): number {
  const title = page.blocks[heading.firstBlock];
  const hints = HEADING_LEVELS.of(heading.tag) > 0 ? hintsOfTitle(page, title) : 0;
  if (hints === 0) return 0;
  const words = page.words.items.subarray(title.firstWord, title.endWord);
  if (words.some((word) => PLAINLY_RELATED.has(word))) return Hint.Related;
  return title.digits > 0 || words.length <= 2 ? hints & Hint.Comments : 0;
}

/** A teaser opens with a link, and a comment has one. */
function isEntry({ blocks }: CutPage, region: Region, hints: number): boolean {
  const { linkLength, length } = blocks[region.firstBlock];
  return region.blockCount > 1 && (hints & Hint.Related ? linkLength * 2 > length : region.linkLength > 0);
}

/** Gives a title's hints to the region that it opens or, where a heading stands alone, to the like entries after it. */
export function addTitleHints(page: CutPage): void {
  let heading: Region | undefined;
  let last: Region | undefined;
  let hints = 0;
  for (const region of page.regions) {
    if (region.depth <= BODY_DEPTH) continue;
    region.hints |= openingHints(page, region) | (listsIngredients(page, region) ? Hint.Ingredients : 0);
    if (last && region.firstBlock < last.endBlock) continue;
    const follows = region.firstBlock === last?.endBlock && region.parent === last.parent;
    if (heading && follows && (last === heading || region.shape === last?.shape) && isEntry(page, region, hints)) {
      for (const titled of [heading, region]) {
        titled.hints |= hints;
        titled.titleHints = hints;
      }
    } else {
      hints = headingHints(page, region);
      heading = hints === 0 ? undefined : region;
    }
    last = heading && region;
  }
}
