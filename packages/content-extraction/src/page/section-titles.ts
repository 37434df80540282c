import { knownName } from "@tagmill/tokenizer";
import { Hint } from "./hints.js";
import { wordsOf } from "./measure-text.js";
import { type Page, type Region, Within } from "./page.js";
import { HashTable } from "./words.js";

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
const LONGEST_TITLE = 36;
const H1 = knownName("h1");

function titleTable(): HashTable {
  const table = new HashTable(64);
  for (const [hint, text] of TITLES) for (const word of text.split(/\s+/)) table.set(wordsOf(word)[0], hint);
  return table;
}

const TITLE_WORDS = titleTable();

/** What a region's opening words, such as "12 comments", say of the entries under them. */
export function titleHints({ blocks, words }: Page, region: Region): number {
  const title = blocks[region.firstBlock];
  if (region.blockCount < 4 || title.length > LONGEST_TITLE || title.within & Within.Link) return 0;
  if (title.region.outer !== region || title.region.tag === H1) return 0;
  // A manual's section on comments goes on with a paragraph of its own, and not with entries.
  const entry = blocks[region.firstBlock + 1];
  const isOwnText = entry.region.blockCount === 1 && entry.region.outer === region;
  if (isOwnText || region.linkLength === 0) return 0;
  let hints = 0;
  for (let at = title.firstWord; at < title.endWord; at++) hints |= TITLE_WORDS.get(words.items[at]);
  return hints;
}
