import { type Survey, surveyPage } from "@tagmill/content-extraction/training";
import type { Random } from "@tagmill/testing";
import { DOCUMENT, type Document } from "@tagmill/tree";

const LONGEST_MENU = 5;
const DECLARING = new Set(["TITLE", "META", "LINK", "SCRIPT"]);

/** A page as it would have been written before semantic elements and telling class names. */
export function blind(html: string): string {
  return html
    .replace(/<(\/?)(?:article|main|section|aside|nav|header|footer|figure|figcaption)\b/gi, "<$1div")
    .replace(/\s(class|id)="([^"]*)"/gi, (_, name, value) =>
      ` ${name}="${value.replace(/[a-z]+/gi, "q$&")}"`.toLowerCase(),
    )
    .replace(/\s(?:role|itemprop|data-testid|property)="[^"]*"/gi, "")
    .replaceAll("application/ld+json", "text/plain");
}

/** By block: whether it goes when the content is cut to `length` and the clutter is thinned. */
function blocksToCut({ page, headline }: Survey, labels: Float32Array, length: number, random: Random): Uint8Array {
  const { blocks, regions } = page;
  const isCut = new Uint8Array(blocks.length);
  let end = 0;
  for (let kept = 0; end < blocks.length && kept < length; end++) if (labels[end] > 0.5) kept += blocks[end].length;
  isCut.fill(1, end, labels.findLastIndex((label) => label > 0.5) + 1);
  let done = 0;
  for (const region of regions) {
    const { firstBlock, endBlock } = region;
    if (firstBlock < done || region.holds(headline) || labels.subarray(firstBlock, endBlock).some((label) => label > 0))
      continue;
    done = endBlock;
    if (random(10) < (region.prose > 0 ? 3 : region.blockCount > 3 ? 7 : 4)) isCut.fill(1, firstBlock, endBlock);
    for (let index = firstBlock, links = 0; index < endBlock; index++) {
      links = blocks[index].prose > 0 ? 0 : links + 1;
      if (links > LONGEST_MENU) isCut[index] = 1;
    }
  }
  if (headline >= 0) isCut[headline] = 0;
  return isCut;
}

/**
 * Cuts a document down to a short story among a little clutter. The sets have few such pages, and without them a model
 * learns that whatever is long, or is on a small page, is content.
 */
export function shrink(document: Document, survey: Survey, labels: Float32Array, length: number, random: Random): void {
  const { blocks, pieces } = survey.page;
  blocksToCut(survey, labels, length, random).forEach((isCut, index) => {
    if (!isCut) return;
    for (let at = blocks[index].firstPiece; at < blocks[index].endPiece; at++) document.store.remove(pieces[at]);
  });
  for (const node of document.descendants()) if (node.nodeName === "META" || node.nodeName === "SCRIPT") node.remove();
}

/**
 * The page as the lexicon would see it in a language that it does not know, and without declared types. The sets are
 * mostly English and German, and the model must not depend on recognising words. This empties the document's head.
 */
export function inUnknownLanguage(survey: Survey): Survey {
  const { store, words } = survey.page;
  for (const node of store.handle(DOCUMENT).descendants()) if (DECLARING.has(node.nodeName)) node.remove();
  const unknown = Object.assign(Object.create(words), { items: words.items.map((hash) => ~hash) });
  return {
    ...survey,
    page: { ...survey.page, words: unknown },
    pageWords: (surveyPage(store, null) ?? survey).pageWords,
  };
}
