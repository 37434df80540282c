import { type Block, type CutPage, Within } from "./cut-page.js";
import { HashTable, hashOf, joinHashes } from "./hashes.js";
import { Glyph, wordHashes } from "./measure-text.js";

/** The kinds of line that sites word alike. The model learns what each says of its block and of what follows. */
export const enum SetPhrase {
  None,
  /** "Updated", beside a date. */
  Credit,
  Legal,
  /** "Read more:" and a link. */
  Pointer,
  /** What publishing software adds to every page. */
  Interface,
  /** The link beside each heading of a wiki. */
  Edit,
  AdvertLabel,
}

/** How they begin. */
const OPENINGS: [SetPhrase, string][] = [
  [
    SetPhrase.Credit,
    "posted|published|updated|last updated|last modified|veröffentlicht|publié|publicado|来源|來源|作者|发布|更新|公開|投稿",
  ],
  [
    SetPhrase.Legal,
    "disclaimer|copyright|©|haftungsausschluss|免责|免責|版权|版權|声明|特别声明|法律声明|郑重声明|無断|未经",
  ],
  [SetPhrase.Pointer, "read|related|also|tags|tagged|lesen|auch|schlagwörter|lire|相关|标签|上一|下一|関連|タグ"],
  [
    SetPhrase.Interface,
    `was this page helpful|was this article helpful|was this helpful|was this page useful|was this article useful
     |did this page help|this entry was posted|share this article|share this story|share this post|share this page
     |dieser beitrag wurde unter|diesen artikel teilen|この記事をシェア|この記事を共有|分享到|责任编辑|責任編輯|责编`,
  ],
  [SetPhrase.Edit, "edit|bearbeiten|modifier|editar|编辑|編輯|編集"],
  [
    SetPhrase.AdvertLabel,
    `advertisement|advertisements|advertising|advertiser|advertorial|advert|ad|ads|sponsored|sponsor|paid|promoted|promotion
     |promotional|partner|partners|branded|presented|brought to|from our|a message from|a word from|in association with|in partnership with|commercial|anzeige|anzeigen|werbung|publicité|publicidad
     |publicidade|pubblicità|patrocinado|advertentie|reklama|реклама|广告|廣告|広告|推广|赞助|광고|pr`,
  ],
];

const UNFINISHED = -1;

function openingTable(): HashTable {
  const table = new HashTable(512);
  for (const [phrase, openings] of OPENINGS) {
    for (const opening of openings.split("|")) {
      let hash = 0;
      for (const word of wordHashes(opening)) {
        hash = joinHashes(hash, word);
        if (table.get(hash) === 0) table.set(hash, UNFINISHED);
      }
      table.set(hash, phrase);
    }
  }
  return table;
}

export const PHRASES: HashTable = openingTable();
const JAVASCRIPT = hashOf("javascript");
const LONGEST_LABEL = 32;
const LONGEST_LINE = 45;
const LONGEST_NOTICE = 250;

function openingAt({ words }: CutPage, first: number, end: number): SetPhrase {
  for (let at = first, hash = 0; at < end; at++) {
    hash = joinHashes(hash, words.items[at]);
    const phrase = PHRASES.get(hash);
    if (phrase !== UNFINISHED) return phrase;
  }
  return SetPhrase.None;
}

export function setPhraseOf(page: CutPage, block: Block): SetPhrase {
  const { firstWord, endWord, length, linkLength, within, lastGlyph } = block;
  if (within & Within.Noscript && length < LONGEST_NOTICE && block.region.outer.length - length < LONGEST_NOTICE) {
    if (page.words.items.subarray(firstWord, endWord).includes(JAVASCRIPT)) return SetPhrase.Interface;
  }
  if (within & Within.Code) return SetPhrase.None;
  // A bracket may come first.
  const phrase = openingAt(page, firstWord + +(block.firstGlyph === Glyph.Symbol && block.symbols > 1), endWord);
  const plain = length - linkLength;
  switch (phrase) {
    case SetPhrase.Credit:
      return length < LONGEST_LINE * 2 && !block.endsSentence ? phrase : SetPhrase.None;
    case SetPhrase.Legal:
      return block.colons > 0 || block.digits > 3 ? phrase : SetPhrase.None;
    case SetPhrase.Pointer:
      return block.colons > 0 && linkLength > 0 && plain < LONGEST_LABEL ? phrase : SetPhrase.None;
    case SetPhrase.Edit:
      return length < LONGEST_LABEL && plain < linkLength && !(within & Within.Heading) ? phrase : SetPhrase.None;
    case SetPhrase.Interface:
      return plain < LONGEST_LINE && (lastGlyph !== Glyph.Stop || linkLength > 0) ? phrase : SetPhrase.None;
    default:
      return length < LONGEST_LABEL && !block.endsSentence && linkLength === 0 ? phrase : SetPhrase.None;
  }
}
