import type { Block, CutPage, Region } from "../blocks/cut-page.js";
import { HashTable } from "../blocks/hashes.js";
import { RunningTotal } from "../blocks/running-total.js";
import { PAGE_TYPES, type PageType } from "../page/page-type.js";
import { Rule } from "../survey/rule.js";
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
  /** The same for each of `MARKUP_GROUPS`: a `comment` is content in a thread, and a `card` in a list. */
  groupMarkup: Vocabulary[];
  /** How a word of the text speaks for its block. */
  text: Vocabulary;
  /** How a word anywhere speaks for each type of page. */
  types: Vocabulary;
}

export interface LexiconScores {
  /** By region. */
  markup: Float32Array;
  /** By block. */
  inlineMarkup: Float32Array;
  text: Float32Array;
  /** By region, with its ancestors'. It is zero on a page that is plainly an article. */
  otherMarkup: Float32Array;
  /** The probability of each of `PAGE_TYPES`. */
  types: Float32Array;
}

const WORDS_READ = 32;
const PLAINLY_ARTICLE = 0.75;

/** The types of page that share weights for their names. */
export const MARKUP_GROUPS: PageType[][] = [
  ["forum"],
  ["collection", "listing"],
  ["product"],
  ["documentation", "service"],
];

/** The likeliest of the groups' vocabularies, or null for a page that is plainly an article. */
function groupVocabulary({ groupMarkup }: Lexicon, types: Float32Array): Vocabulary | null {
  if (types[0] >= PLAINLY_ARTICLE) return null;
  const chances = MARKUP_GROUPS.map((group) => group.reduce((sum, type) => sum + types[PAGE_TYPES.indexOf(type)], 0));
  return groupMarkup[chances.indexOf(Math.max(...chances))];
}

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
/** Of the elements and the blocks that have one path, only the first few are read: the rest say the same. */
const COPIES_READ = { regions: 2, blocks: 8 };

/** Visits the words that tell a page's type, some more than once. `isDeclared` marks the few that the page chose. */
export function eachTypeWord(survey: Survey, visit: (hash: number, isDeclared: boolean) => void): void {
  const { page, pageWords, byPath, regionsByPath } = survey;
  const { markupWords, words, blocks, regions } = page;
  visit(EVERY_PAGE, true);
  for (let at = 0; at < pageWords.length; at++) visit(pageWords[at], true);
  for (let index = 0; index < regions.length; index++) {
    if (regionsByPath.rank[index] >= COPIES_READ.regions) continue;
    for (let at = regions[index].firstWord; at < regions[index].endWord; at++) visit(markupWords.items[at], false);
  }
  for (let index = 0; index < blocks.length; index++) {
    if (byPath.rank[index] >= COPIES_READ.blocks) continue;
    const { firstWord, endWord, firstInlineWord, endInlineWord } = blocks[index];
    for (let at = firstInlineWord; at < endInlineWord; at++) visit(markupWords.items[at], false);
    if (endWord - firstWord > SHORT_BLOCK_WORDS) continue;
    for (let at = firstWord; at < endWord; at++) visit(words.items[at] ^ TEXT_WORD, false);
  }
}

/** The rows of a page's words, each once. The first `declared` of them are the page's own choice. */
export interface TypeEvidence {
  rows: number[];
  declared: number;
}

export function typeEvidence(survey: Survey, vocabulary: Vocabulary): TypeEvidence {
  const isSeen = new Uint8Array(vocabulary.hashes.length + 1);
  const rows: number[] = [];
  let declared = 0;
  isSeen[0] = 1;
  eachTypeWord(survey, (hash, isDeclared) => {
    const row = vocabulary.rowOf(hash);
    if (isSeen[row]) return;
    isSeen[row] = 1;
    rows.push(row);
    if (isDeclared) declared++;
  });
  return { rows, declared };
}

/** What the word at a place in `rows` counts for. */
export function strengthOf({ rows, declared }: TypeEvidence, place: number): number {
  return place < declared ? 0.5 : 2 / Math.sqrt(rows.length - declared + 20);
}

export function typeProbabilities(evidence: TypeEvidence, weights: Float32Array): Float32Array {
  const { rows } = evidence;
  const count = PAGE_TYPES.length;
  const scores = new Float32Array(count);
  for (let place = 0; place < rows.length; place++) {
    const strength = strengthOf(evidence, place);
    for (let type = 0, at = rows[place] * count; type < count; type++) scores[type] += weights[at++] * strength;
  }
  const highest = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - highest));
  const total = odds.reduce((sum, value) => sum + value);
  return odds.map((value) => value / total);
}

export function applyLexicon(survey: Survey, lexicon: Lexicon): LexiconScores {
  const { page, ruledOut } = survey;
  const { blocks, regions, words, markupWords } = page;
  const types = typeProbabilities(typeEvidence(survey, lexicon.types), lexicon.types.weights);
  const other = groupVocabulary(lexicon, types);
  const judged = RunningTotal.of(blocks.length, (index) => +(ruledOut[index] === Rule.None));
  const markup = new Float32Array(regions.length);
  const otherMarkup = new Float32Array(regions.length);
  for (let index = 1; index < regions.length; index++) {
    const region = regions[index];
    const { firstWord, endWord, firstBlock, endBlock, parent } = region;
    if (wrapsPage(page, region) || judged.over(firstBlock, endBlock) === 0) continue;
    markup[index] = lexicon.markup.weigh(markupWords.items, firstWord, endWord);
    if (other === null) continue;
    otherMarkup[index] = otherMarkup[(parent as Region).index] + other.weigh(markupWords.items, firstWord, endWord);
  }
  const inlineMarkup = new Float32Array(blocks.length);
  const text = new Float32Array(blocks.length);
  for (let index = 0; index < blocks.length; index++) {
    if (ruledOut[index]) continue;
    const block = blocks[index];
    inlineMarkup[index] = lexicon.markup.weigh(markupWords.items, block.firstInlineWord, block.endInlineWord);
    text[index] = lexicon.text.weigh(words.items, block.firstWord, endOfOpening(block));
  }
  return { markup, inlineMarkup, text, otherMarkup, types };
}

export function likeliestType({ types }: LexiconScores): PageType {
  return PAGE_TYPES[types.indexOf(Math.max(...types))];
}
