import { type Block, type CutPage, type Region, Within } from "../blocks/cut-page.js";
import { hashOf } from "../blocks/hashes.js";
import { wordHashes } from "../blocks/measure-text.js";
import { leadOpening, storyOpening } from "./story-start.js";

const LABELS = new Set(
  `advertisement advertisements advertising advert ads sponsored anzeige anzeigen werbung publicité publicidad
   publicidade pubblicità advertentie reklama реклама 广告 廣告 広告 推广 광고`
    .split(/\s+/)
    .map(hashOf),
);

/** How Japanese pages mark an advertisement. */
const PROMOTION = hashOf("pr");

const NOTICES =
  `disclaimer copyright © haftungsausschluss 免责声明 免責聲明 版权声明 版權聲明 版权所有 特别声明 法律声明 免責事項
  無断転載`
    .split(/\s+/)
    .map(wordHashes);

function isLabel({ blocks, words }: CutPage, index: number): boolean {
  const block = blocks[index];
  const count = block.endWord - block.firstWord;
  if (count === 0 || count > 2 || block.within & Within.Link) return false;
  return (
    LABELS.has(words.items[block.firstWord]) ||
    (count === 1 && words.items[block.firstWord] === PROMOTION && blocks[index + 1].ideographs > 0)
  );
}

function outsideStory(page: CutPage, headline: number, regions: Region[]): Region[] {
  if (regions.length === 0 || headline < 0) return [];
  const story = storyOpening(page, headline) ?? leadOpening(page, headline);
  return story ? regions.filter((region) => !story.holds(region.firstBlock) && !region.holds(headline)) : [];
}

/** Regions outside the story that open by calling themselves advertisements. */
export function advertisements(page: CutPage, headline: number): Region[] {
  const labelled = page.regions.filter((region) => region.blockCount > 1 && isLabel(page, region.firstBlock));
  return outsideStory(page, headline, labelled);
}

/** Paragraphs apart from the story's that open by calling themselves a disclaimer or a notice of copyright. */
export function legalNotices(page: CutPage, headline: number): Region[] {
  const { blocks, words } = page;
  const isNotice = ({ firstWord, endWord, region, prose }: Block): boolean => {
    if (prose === 0 || region.blockCount > 1 || endWord - firstWord < 3) return false;
    return NOTICES.some((opening) => opening.every((word, at) => words.items[firstWord + at] === word));
  };
  const notices = blocks.filter(isNotice).map((block) => block.region);
  const outside = new Set(outsideStory(page, headline, notices));
  const lead = blocks.findIndex((block, index) => index > headline && block.prose > 0);
  // Near the story it takes a label, as in "Disclaimer:", and a place that its paragraphs do not have.
  const standsApart = ({ firstBlock, path }: Region): boolean =>
    lead >= 0 &&
    firstBlock > lead &&
    blocks[firstBlock].colons > 0 &&
    !(blocks[firstBlock].within & Within.ListItem) &&
    ![blocks[firstBlock - 1], blocks[firstBlock + 1]].some((block) => block?.region.path === path && block.prose > 0);
  return notices.filter((region) => outside.has(region) || standsApart(region));
}
