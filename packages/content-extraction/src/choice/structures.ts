import { knownName } from "@tagmill/tokenizer/internal";
import { type Block, type CutPage, HEADING_LEVELS, type Region, Within } from "../blocks/cut-page.js";
import { hashOf } from "../blocks/hashes.js";
import { Hint } from "../blocks/hints.js";
import { Glyph } from "../blocks/measure-text.js";
import { groupAround } from "../features/lineage.js";
import { Rule } from "../survey/rule.js";
import type { Survey } from "../survey/survey.js";

const [TABLE, TR] = ["table", "tr"].map(knownName);
const LONGEST_MEAN_CELL = 150;
const LONGEST_BYLINE = 80;
const SHORTEST_DUPLICATE = 80;
const CLEARLY_LIKELIER = 0.15;
/** Beside a date, these make a line a byline. */
const CREDITS = new Set(
  "posted published updated veröffentlicht publié publicado 来源 來源 作者 发布 更新 公開 投稿".split(" ").map(hashOf),
);
const MAY_REPEAT = Within.Preformatted | Within.Table | Within.ListItem;

export interface Selection {
  /** By block: 1 if it is kept. */
  chosen: Uint8Array;
  /** By block: the `Rule` that decided, if one did. */
  rules: Uint8Array;
}

export function overrule({ chosen, rules }: Selection, index: number, isKept: boolean, rule: Rule): void {
  if (chosen[index] === Number(isKept) || rules[index] !== Rule.None) return;
  chosen[index] = Number(isKept);
  rules[index] = rule;
}

/** Tables of short cells that hold no other table, as opposed to those that lay out a page. */
function dataTables({ page: { regions }, headline }: Survey): Region[] {
  const tables = regions.filter((region) => region.tag === TABLE);
  return tables.filter((table, at) => {
    if (table.holds(headline)) return false;
    if (tables[at + 1]?.firstBlock < table.endBlock || table.length > table.blockCount * LONGEST_MEAN_CELL)
      return false;
    let [rows, cells] = [0, 0];
    for (let index = table.index; regions[index]?.firstBlock < table.endBlock; index++) {
      if (regions[index].tag !== TR) continue;
      rows++;
      cells += regions[index].children;
    }
    return rows > 1 && cells > rows * 1.5 && table.blockCount < cells * 1.5;
  });
}

/** A table with holes in it misleads, so the greater part of its text decides for all of it. */
export function keepTablesWhole(survey: Survey, selection: Selection): void {
  const { page } = survey;
  for (const { firstBlock, endBlock, length } of dataTables(survey)) {
    let kept = 0;
    for (let index = firstBlock; index < endBlock; index++) kept += selection.chosen[index] * page.blocks[index].length;
    const isKept = kept > length / 2;
    if (!isKept && kept > length / 4) continue;
    for (let index = firstBlock; index < endBlock; index++) {
      overrule(selection, index, isKept, isKept ? Rule.KeptTable : Rule.DroppedTable);
    }
  }
}

function isPlainHeading(block: Block): boolean {
  return (block.within & Within.Heading) !== 0 && HEADING_LEVELS.of(block.region.tag) > 1;
}

/** A heading goes with the text under it: it is kept above kept text, and dropped where nothing kept follows it. */
export function matchHeadings({ blocks }: CutPage, chances: Float32Array, selection: Selection): void {
  const { chosen } = selection;
  const first = chosen.indexOf(1);
  for (let index = blocks.length - 1, nextKept = Infinity; index > first; index--) {
    if (isPlainHeading(blocks[index]) && blocks[index].length < 100) {
      if (nextKept === index + 1 && chances[index] > 0.15) overrule(selection, index, true, Rule.SectionHeading);
      else if (nextKept === Infinity && chances[index] < 0.8) overrule(selection, index, false, Rule.EmptySection);
    }
    if (chosen[index]) nextKept = index;
  }
}

/** Pages carry a paragraph twice for two screen widths, or as a pull quote. The likelier copy stays. */
export function dropDuplicates({ page, byText, byPath }: Survey, chances: Float32Array, selection: Selection): void {
  const best = new Map<number, number>();
  page.blocks.forEach((block, index) => {
    if (!selection.chosen[index] || block.prose < SHORTEST_DUPLICATE || block.within & MAY_REPEAT) return;
    const group = byText.groupOf[index];
    if (byText.sizes[group] === 1) return;
    const earlier = best.get(group) ?? index;
    best.set(group, earlier);
    // In one and the same place, as a refrain or a note under each entry is, the author meant the repetition.
    if (byPath.groupOf[earlier] === byPath.groupOf[index] && byText.sizes[group] > 2) return;
    if (groupAround(page.blocks[earlier].region) === groupAround(block.region)) return;
    const isLikelier = chances[index] > chances[earlier] + CLEARLY_LIKELIER;
    overrule(selection, isLikelier ? earlier : index, false, Rule.Duplicate);
    if (isLikelier) best.set(group, index);
  });
}

/** Above an article's first paragraph, a short line marked as a byline, or that is only a date, is metadata. */
export function dropBylines({ blocks, words }: CutPage, selection: Selection): void {
  const isParagraph = (block: Block): boolean =>
    block.prose > 0 && (block.endsSentence || block.length > LONGEST_BYLINE);
  const start = blocks.findIndex((block, index) => selection.chosen[index] && isParagraph(block));
  for (let index = 0; index < start; index++) {
    const { region, inlineHints, within, length, digits, ideographs, firstWord, endWord, lastGlyph } = blocks[index];
    if (!selection.chosen[index] || length > LONGEST_BYLINE || within & MAY_REPEAT || within & Within.Heading) continue;
    const isDate = within & Within.Time || (digits >= 6 && digits * 2 >= length - ideographs * 2);
    const isCredit =
      digits >= 5 &&
      lastGlyph !== Glyph.Colon &&
      words.items.subarray(firstWord, endWord).some((word) => CREDITS.has(word));
    if (isDate || isCredit || (region.hints | inlineHints) & Hint.Byline)
      overrule(selection, index, false, Rule.Byline);
  }
}
