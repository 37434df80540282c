import { wordsOf } from "../page/measure-text.js";
import { type Block, type Page, type Region, Within } from "../page/page.js";
import { hashOf } from "../page/words.js";

const LABELS = new Set(
  `advertisement advertisements advertising advert ads sponsored anzeige anzeigen werbung publicité publicidad
   publicidade pubblicità advertentie reklama реклама 广告 廣告 広告 推广 광고`
    .split(/\s+/)
    .map(hashOf),
);

const NOTICES =
  `disclaimer copyright © haftungsausschluss 免责声明 免責聲明 版权声明 版權聲明 版权所有 特别声明 法律声明 免責事項
  無断転載`
    .split(/\s+/)
    .map(wordsOf);

function isLabel({ words }: Page, block: Block): boolean {
  const count = block.endWord - block.firstWord;
  return count > 0 && count <= 2 && LABELS.has(words.items[block.firstWord]) && !(block.within & Within.Link);
}

/** The smallest region with the headline and two paragraphs after it: the story has begun there. */
export function storyOpening({ blocks }: Page, headline: number): Region | null {
  let paragraphs = 0;
  for (let index = headline + 1; index < blocks.length; index++) {
    if (blocks[index].prose === 0 || blocks[index].within & Within.Figure) continue;
    const isSibling = blocks[index].region.path === blocks[index - 1].region.path && blocks[index - 1].prose > 0;
    paragraphs = isSibling ? paragraphs + 1 : 1;
    if (paragraphs < 2) continue;
    let region = blocks[index].region;
    while (!region.holds(headline)) region = region.parent as Region;
    return region;
  }
  return null;
}

function outsideStory(page: Page, headline: number, regions: Region[]): Region[] {
  const story = regions.length > 0 && headline >= 0 ? storyOpening(page, headline) : null;
  return story ? regions.filter((region) => !story.holds(region.firstBlock) && !region.holds(headline)) : [];
}

/** Regions outside the story that open by calling themselves advertisements. */
export function advertisements(page: Page, headline: number): Region[] {
  const { blocks, regions } = page;
  const labelled = regions.filter((region) => region.blockCount > 1 && isLabel(page, blocks[region.firstBlock]));
  return outsideStory(page, headline, labelled);
}

/** Paragraphs outside the story that open by calling themselves a disclaimer or a notice of copyright. */
export function legalNotices(page: Page, headline: number): Region[] {
  const { blocks, words } = page;
  const isNotice = ({ firstWord, endWord, region, prose }: Block): boolean => {
    if (prose === 0 || region.blockCount > 1 || endWord - firstWord < 3) return false;
    return NOTICES.some((opening) => opening.every((word, at) => words.items[firstWord + at] === word));
  };
  return outsideStory(
    page,
    headline,
    blocks.filter(isNotice).map((block) => block.region),
  );
}
