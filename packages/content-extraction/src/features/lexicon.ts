import type { Block, CutPage, Region } from "../blocks/cut-page.js";
import { HashTable } from "../blocks/hashes.js";
import { PAGE_TYPES, type PageType } from "../page/page-type.js";
import type { Survey } from "../survey/survey.js";

/** Words, by hash, each with a row of weights. */
export class Vocabulary {
  private readonly numbers: HashTable;

  constructor(
    readonly hashes: Int32Array,
    /** Row 0 is for unknown words, and stays zero. */
    readonly weights: Float32Array,
  ) {
    this.numbers = new HashTable(hashes.length);
    for (let index = 0; index < hashes.length; index++) this.numbers.set(hashes[index], index + 1);
  }

  rowOf(hash: number): number {
    return this.numbers.get(hash);
  }

  /** The weights of a run of words, summed so that a long run does not shout. */
  weigh(words: Int32Array, first: number, end: number): number {
    let total = 0;
    for (let at = first; at < end; at++) total += this.weights[this.numbers.get(words[at])];
    return total === 0 ? 0 : total / Math.sqrt(end - first);
  }
}

/** Linear models over words, whose verdicts are features for the trees. */
export interface Lexicon {
  /** How a word of a class or id speaks for the text inside its element. */
  markup: Vocabulary;
  /** How a word of the text speaks for its block. */
  text: Vocabulary;
  /** The same two for pages other than articles, on which a `card` or a `comment` may be the content. */
  otherMarkup: Vocabulary;
  otherText: Vocabulary;
  /** How a word anywhere speaks for each type of page. */
  types: Vocabulary;
}

export interface LexiconScores {
  /** By region. */
  markup: Float32Array;
  /** By block. */
  inlineMarkup: Float32Array;
  text: Float32Array;
  /** By region, with its ancestors', and by block. Both are zero on a page that is plainly an article. */
  otherMarkup: Float32Array;
  otherText: Float32Array;
  /** The probability of each of `PAGE_TYPES`. */
  types: Float32Array;
}

const WORDS_READ = 32;
const PLAINLY_ARTICLE = 0.75;

/** Only the opening of a block is read: it tells boilerplate as well as the whole does. */
export function endOfOpening(block: Block): number {
  return Math.min(block.endWord, block.firstWord + WORDS_READ);
}

/** The names of an element around nearly everything say nothing about one block against another. */
export function wrapsPage({ regions }: CutPage, region: Region): boolean {
  return region.length > regions[0].length * 0.9;
}

/** Every page has this word, so its weights are the prior. */
const EVERY_PAGE = 1;
const TEXT_WORD = 0x5bd1e995;
const SHORT_BLOCK_WORDS = 4;

/** Visits the words that tell a page's type, some more than once. `isDeclared` marks the few that the page chose. */
export function eachTypeWord({ page, pageWords }: Survey, visit: (hash: number, isDeclared: boolean) => void): void {
  const { markupWords, words, blocks } = page;
  visit(EVERY_PAGE, true);
  for (let at = 0; at < pageWords.length; at++) visit(pageWords[at], true);
  for (let at = 0; at < markupWords.length; at++) visit(markupWords.items[at], false);
  for (const { firstWord, endWord } of blocks) {
    if (endWord - firstWord > SHORT_BLOCK_WORDS) continue;
    for (let at = firstWord; at < endWord; at++) visit(words.items[at] ^ TEXT_WORD, false);
  }
}

export interface TypeEvidence {
  rows: number[];
  strengths: number[];
}

export function typeEvidence(survey: Survey, vocabulary: Vocabulary): TypeEvidence {
  const isSeen = new Uint8Array(vocabulary.hashes.length + 1);
  const declared: number[] = [];
  const others: number[] = [];
  isSeen[0] = 1;
  eachTypeWord(survey, (hash, isDeclared) => {
    const row = vocabulary.rowOf(hash);
    if (isSeen[row]) return;
    isSeen[row] = 1;
    (isDeclared ? declared : others).push(row);
  });
  const strength = 2 / Math.sqrt(others.length + 20);
  const rows = declared.concat(others);
  return { rows, strengths: rows.map((_, index) => (index < declared.length ? 0.5 : strength)) };
}

export function typeProbabilities({ rows, strengths }: TypeEvidence, weights: Float32Array): Float32Array {
  const count = PAGE_TYPES.length;
  const scores = new Float32Array(count);
  for (let index = 0; index < rows.length; index++) {
    for (let type = 0; type < count; type++) scores[type] += weights[rows[index] * count + type] * strengths[index];
  }
  const highest = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - highest));
  const total = odds.reduce((sum, value) => sum + value);
  return odds.map((value) => value / total);
}

export function applyLexicon(survey: Survey, lexicon: Lexicon): LexiconScores {
  const { page } = survey;
  const { blocks, regions, words, markupWords } = page;
  const markup = new Float32Array(regions.length);
  const inlineMarkup = new Float32Array(blocks.length);
  const text = new Float32Array(blocks.length);
  for (const region of regions) {
    if (wrapsPage(page, region)) continue;
    markup[region.index] = lexicon.markup.weigh(markupWords.items, region.firstWord, region.endWord);
  }
  for (let index = 0; index < blocks.length; index++) {
    const block = blocks[index];
    inlineMarkup[index] = lexicon.markup.weigh(markupWords.items, block.firstInlineWord, block.endInlineWord);
    text[index] = lexicon.text.weigh(words.items, block.firstWord, endOfOpening(block));
  }
  const types = typeProbabilities(typeEvidence(survey, lexicon.types), lexicon.types.weights);
  const otherMarkup = new Float32Array(regions.length);
  const otherText = new Float32Array(blocks.length);
  if (types[0] < PLAINLY_ARTICLE) {
    for (const region of regions) {
      if (region.parent === null || wrapsPage(page, region)) continue;
      const own = lexicon.otherMarkup.weigh(markupWords.items, region.firstWord, region.endWord);
      otherMarkup[region.index] = otherMarkup[region.parent.index] + own;
    }
    blocks.forEach((block, index) => {
      otherText[index] = lexicon.otherText.weigh(words.items, block.firstWord, endOfOpening(block));
    });
  }
  return { markup, inlineMarkup, text, otherMarkup, otherText, types };
}

export function likeliestType({ types }: LexiconScores): PageType {
  return PAGE_TYPES[types.indexOf(Math.max(...types))];
}
