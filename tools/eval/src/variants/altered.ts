import { type Survey, surveyPage } from "@tagmill/content-extraction/training";
import type { Random } from "@tagmill/testing";
import type { Document, Element, Text } from "@tagmill/tree";
import { DOCUMENT, idOf, type NodeId, storeOf } from "@tagmill/tree/internal";

const LONGEST_MENU = 5;
/** Clutter further than this many blocks from the content is what a bare page lacks. */
const NEAR = 12;
const SHORTEST_HOST = 8;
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

/** Some of the habits of pages from before style sheets: no headings, no paragraphs, tables, one title for the site. */
export function age(html: string, random: Random): string {
  const habits: [RegExp, string][][] = [
    [
      [/<h[1-6]\b([^>]*)>/gi, random(2) ? "<div$1><b>" : "<div$1>"],
      [/<\/h[1-6]>/gi, "</b></div>"],
    ],
    [[/<p\b[^>]*>((?:(?!<\/?(?:p|div)\b).)*)<\/p>/gis, "$1<br><br>"]],
    [
      [/<[ou]l\b/gi, "<table"],
      [/<\/[ou]l>/gi, "</table>"],
      [/<li\b/gi, "<tr><td"],
      [/<\/li>/gi, "</td></tr>"],
    ],
    [[/<(\/?)(?:time|button|label)\b/gi, "<$1span"]],
  ];
  const older = habits
    .flatMap((habit) => (random(2) ? habit : []))
    .reduce((text, [old, made]) => text.replace(old, made), html);
  return random(4) === 0 ? older.replace(/<title\b[^<]*/i, "<title>The Daily Post") : older;
}

export interface Shrinking {
  /** How much of the content stays. */
  length: number;
  /** Whether nearly all the clutter goes, as on a page that was written by hand. */
  isBare: boolean;
  /** Whether all of it stays. */
  keepsClutter?: boolean;
}

/** By block: whether it goes when the content is cut to `length` and the clutter is thinned. */
function blocksToCut(
  { page, headline }: Survey,
  labels: Float32Array,
  { length, isBare, keepsClutter }: Shrinking,
  random: Random,
): Uint8Array {
  const { blocks, regions } = page;
  const isCut = new Uint8Array(blocks.length);
  let end = 0;
  for (let kept = 0; end < blocks.length && kept < length; end++) if (labels[end] > 0.5) kept += blocks[end].length;
  const [first, last] = [labels.findIndex((label) => label > 0.5), labels.findLastIndex((label) => label > 0.5)];
  isCut.fill(1, end, last + 1);
  let done = keepsClutter ? blocks.length : 0;
  for (const region of regions) {
    const { firstBlock, endBlock } = region;
    if (firstBlock < done || region.holds(headline) || labels.subarray(firstBlock, endBlock).some((label) => label > 0))
      continue;
    done = endBlock;
    if (random(10) < (region.prose > 0 ? 3 : region.blockCount > 3 ? 7 : 4)) isCut.fill(1, firstBlock, endBlock);
    if (isBare && (endBlock < first - NEAR || firstBlock > last + NEAR) && random(4) > 0)
      isCut.fill(1, firstBlock, endBlock);
    if (isBare) isCut.fill(1, firstBlock + NEAR, endBlock);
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
export function shrink(
  document: Document,
  survey: Survey,
  labels: Float32Array,
  shrinking: Shrinking,
  random: Random,
): void {
  const { blocks, pieces } = survey.page;
  blocksToCut(survey, labels, shrinking, random).forEach((isCut, index) => {
    if (!isCut) return;
    for (let at = blocks[index].firstPiece; at < blocks[index].endPiece; at++) storeOf(document).remove(pieces[at]);
  });
  for (const node of document.descendants()) if (node.nodeName === "META" || node.nodeName === "SCRIPT") node.remove();
}

/**
 * Fills one or two parts of the clutter with another page's paragraphs, as where advertisements or a column about the
 * site are longer than the story. Returns the new texts.
 */
export function crowd(
  { page, headline }: Survey,
  labels: Float32Array,
  paragraphs: string[],
  random: Random,
): NodeId[] {
  const { blocks, pieces, store } = page;
  const hosts = blocks.filter(({ region, linkLength, length }, index) => {
    const { firstBlock, endBlock } = region.outer;
    const isApart = !region.outer.holds(headline) && labels.subarray(firstBlock, endBlock).every((label) => label <= 0);
    return isApart && labels[index] === 0 && region.blockCount === 1 && linkLength === 0 && length > SHORTEST_HOST;
  });
  const texts: NodeId[] = [];
  for (let count = 1 + random(2); count > 0 && hosts.length > 0 && paragraphs.length > 0; count--) {
    const [host] = hosts.splice(random(hosts.length), 1);
    const element = store.handle(host.region.node) as Element;
    const isHeading = /^H\d$/.test(element.tagName);
    for (let copies = 1 + random(4); copies > 0 && store.isText(pieces[host.firstPiece]); copies--) {
      const copy = isHeading ? (store.handle(DOCUMENT) as Document).createElement("p") : element.cloneNode(false);
      copy.textContent = paragraphs[random(paragraphs.length)];
      element.after(copy);
      texts.push(idOf(copy.firstChild as Text));
    }
  }
  return texts;
}

/** Puts markup at the end of the element that holds the content, or just after it. Returns the new texts. */
export function append({ page }: Survey, labels: Float32Array, html: string, random: Random): NodeId[] {
  const [first, last] = [labels.findIndex((label) => label > 0.5), labels.findLastIndex((label) => label > 0.5)];
  const holder = page.regions.findLast((region) => region.blockCount > 1 && region.holds(first) && region.holds(last));
  if (holder === undefined || holder.outer.depth < 3) return [];
  const element = page.store.handle((random(2) ? holder : holder.outer).node) as Element;
  const wrapper = (page.store.handle(DOCUMENT) as Document).createElement("div");
  wrapper.innerHTML = html;
  const added = wrapper.firstChild as Element;
  if (random(4) > 0) element.after(added);
  else element.append(added);
  return [...added.descendants()].map(idOf);
}

/**
 * The page as the lexicon would see it in a language that it does not know, and without declared types. The sets are
 * mostly English and German, and the model must not depend on recognising words. This empties the document's head.
 */
export function inUnknownLanguage(survey: Survey): Survey {
  const { store, words } = survey.page;
  for (const node of store.handle<Document>(DOCUMENT).descendants()) if (DECLARING.has(node.nodeName)) node.remove();
  const unknown = Object.assign(Object.create(words), { items: words.items.map((hash) => ~hash) });
  return {
    ...survey,
    page: { ...survey.page, words: unknown },
    pageWords: (surveyPage(store, null) ?? survey).pageWords,
  };
}
