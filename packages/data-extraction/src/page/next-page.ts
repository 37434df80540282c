import { knownName } from "@tagmill/tokenizer/internal";
import type { Element } from "@tagmill/tree";
import { resolveLink, targetOf } from "./links.js";
import type { Outline, Part, Span } from "./outline.js";

const [REL, TITLE, LABEL, CURRENT, ALT] = "rel title aria-label aria-current alt".split(" ").map(knownName);
const NEXT_WORDS =
  /^(?:(?:go to (?:the )?)?next(?: page| results| \d+(?: results)?)?|older(?: posts| entries| articles)?|weiter|vor|nächste(?: seite)?|ältere beiträge|(?:page )?suivante?|(?:página )?siguiente|próxim[ao](?: página)?|seguinte|(?:pagina )?successiv[ao]|avanti|volgende(?: pagina)?|nästa|næste|neste|następna(?: strona)?|další|sonraki|след(?:ующая)?(?: страница)?|далее|впер[её]д|[下后後]一?[页頁]|次へ|次の?(?:ページ|\d+件)へ?|次|다음(?: ?페이지)?|التالي)$/i;
const MORE_WORDS = /^(?:(?:load|show|view) )?more(?: results| posts)?$|^加载更多$|^もっと見る$/i;
const ARROW = /^[›>→▶►»❯〉＞]$/;
const NEXT_NAME = /(?:^|[\s_-])(?:next|nxt)(?:$|[\s_-]|page|link|button)|(?:[a-z]Next|nextpage)/;
const PAGER_NAME = /pag(?:e|in|ing)|(?:^|\s)pgs?(?:$|\s)/i;
/** How an address says which page it is. */
const PAGE_NUMBER =
  /(?:(?:^|[^a-z])(?:c?paged?|pg|pn|p|start|offset|from|skip|seite|pagina)|page(?:_?n[ou]\w*|_?index)?)[=/_-]?\d|[?&;](?:after|before|cursor|next|max_id|updated-max)=/i;
const LONGEST_LABEL = 60;

export interface NextPage {
  url: string;
  element: Element;
}

function isInPager(outline: Outline, link: Part): boolean {
  for (let at: Part | null = link, left = 4; at !== null && left-- > 0; at = at.parent) {
    if (at.length < 300 && PAGER_NAME.test(`${outline.namesOf(at)} ${outline.attribute(at, LABEL)}`)) return true;
  }
  return false;
}

/** Whether a numbered link follows the current page's number, which is no link or is marked. */
function followsCurrent(outline: Outline, link: Part, number: number): boolean {
  const { parts } = outline;
  const before = parts
    .slice(Math.max(1, link.index - 8), link.index)
    .findLast((part) => part.tag === 0 && /\d/.test(outline.textOf(part)));
  if (before === undefined || outline.textOf(before).replace(/^\W+|\W+$/g, "") !== String(number - 1)) return false;
  const isMarked = (part?: Part | null): boolean =>
    !!part &&
    (/current|active|selected|(?:^|\s)(?:on|cur)(?:$|\s)/i.test(outline.namesOf(part)) ||
      /page|true/.test(outline.attribute(part, CURRENT)));
  return targetOf(outline, before.link) === "" || isMarked(before.link) || isMarked(before.link?.parent);
}

/** How sure it is that a link leads to the next page of the same thing, and not to the next story, thread or slide. */
function sureness(outline: Outline, link: Part, target: string): number {
  const text = outline.textOf(link);
  const picture = outline.parts[link.index + 1];
  const labels = [text, outline.attribute(link, LABEL), outline.attribute(link, TITLE)];
  if (text === "" && link.end > link.index + 1) labels.push(outline.attribute(picture, ALT));
  const says = (words: RegExp): boolean =>
    labels.some((label) => label !== "" && words.test(label.replace(/^[^\p{L}]+|[^\p{L}\d]+$/gu, "")));
  const isWorded = says(NEXT_WORDS);
  const isNamed =
    /\bnext\b/i.test(outline.attribute(link, REL)) ||
    NEXT_NAME.test(`${outline.namesOf(link)} ${outline.namesOf(link.parent as Part)}`);
  const isNumbered = /^\d{1,4}$/.test(text) && followsCurrent(outline, link, Number(text));
  if (
    !isWorded &&
    !isNamed &&
    !isNumbered &&
    !ARROW.test(text) &&
    !(says(MORE_WORDS) && /page|after|cursor|[?&]p=/i.test(target))
  )
    return 0;
  const isPaging =
    PAGE_NUMBER.test(target.replace(/[?&]p=\d{4,}/, "")) ||
    (isInPager(outline, link) && /\d/.test(target)) ||
    says(/page|seite|[页頁]|ページ/i);
  if (!isPaging || (!isWorded && text.length > 12 && !says(MORE_WORDS))) return 0;
  // "»" as often leads to the last page.
  return isWorded ? 5 : isNumbered ? 4 : isNamed ? 3 : text === "»" ? 1 : 2;
}

function declaredNext(outline: Outline): NextPage | null {
  for (const element of outline.document.head?.getElementsByTagName("link") ?? []) {
    if (element.getAttribute("rel")?.toLowerCase() !== "next") continue;
    const url = resolveLink(outline, element.getAttribute("href") ?? "");
    // Blogs declare their next story so.
    if (url !== null && (PAGE_NUMBER.test(url) || /[/_=-]\d{1,3}(?:\/|\.\w+)?$/.test(url))) return { url, element };
  }
  return null;
}

/** The next page of the entries that fill `entries`. Links inside one of `own` lead through something else. */
export function findNextPage(outline: Outline, entries: readonly Span[]): NextPage | null {
  const here = outline.document.URL.split("#")[0];
  const end = entries[entries.length - 1].end;
  let best: NextPage | null = null;
  let most = 0;
  let next = 0;
  for (let at = 1; at < outline.parts.length; at++) {
    while (next < entries.length && entries[next].end <= at) next++;
    const link = outline.parts[at];
    if (link.link !== link || link.length > LONGEST_LABEL || entries[next]?.index <= at) continue;
    const target = targetOf(outline, link);
    const sure = target === "" || target[0] === "#" ? 0 : sureness(outline, link, target);
    // Of equals, the first after the entries.
    const score = sure + (at >= end ? 0.5 : 0);
    if (sure === 0 || score <= most) continue;
    const element = outline.elementOf(link);
    const url = resolveLink(outline, element.getAttribute("href") ?? "");
    if (url !== null && url.split("#")[0] !== here) [best, most] = [{ url, element }, score];
  }
  return most >= 4 ? best : (declaredNext(outline) ?? best);
}
