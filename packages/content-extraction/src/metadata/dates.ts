import { knownName } from "@tagmill/tokenizer";
import type { Byline, Marked } from "./byline.js";
import { findDates, readDate } from "./date-text.js";
import type { Declared } from "./declared.js";
import type { LinkedData } from "./linked-data.js";
import { shownText } from "./plain-text.js";

const VALUE_ATTRIBUTES = "datetime content title".split(" ").map(knownName);
const PUBLISHED_NAME =
  /(?:^|[.:_-])(?:pub(?:lish(?:ed)?|lication)?[-_. ]?(?:date|time|at|on)|(?:date[-_.]?)?(?:published|issued|created)|(?:creation|create|release|article|post|citation|display)[-_.]?(?:date|time|at)|firstpublishedtime|date)$/;
const MODIFIED_NAMES = [
  "article:modified_time",
  "datemodified",
  "og:updated_time",
  "dcterms.modified",
  "dc.date.modified",
];
const MODIFIED_WORD =
  /updat|modif|revis|edited|reviewed|aktualis|geändert|mis à jour|actualiz|aggiorn|atualiz|обновл|更新|修改|编辑于|수정/i;
const PUBLISHED_WORD =
  /publi|posted|created|veröffentlicht|erstellt|发布|發布|發佈|发表|發表|公開|投稿|掲載|配信|입력/i;
/** These date something other than the text. */
const OTHER_WORD = /joined|member since|regist|expire|deadline|deliver|until|ends|starts|注册|註冊|登録|截止/i;
const URL_DATE = /[/_-]((?:19|20)\d\d)[/-]?(\d\d)[/-]?(\d\d)(?=[/_.-]|$)/;

interface Sources {
  declared: Declared;
  data: LinkedData;
  byline: Byline;
  language: string | null;
  url: string;
}

interface Dates {
  published: string | null;
  modified: string | null;
}

interface Shown {
  iso: string;
  isModified: boolean;
  /** The lower, the likelier it is the page's own. */
  cost: number;
}

function costAt(distance: number): number {
  return distance < 0 ? -3 * distance : distance;
}

function fromElement({ store }: Byline, { element, mark, distance }: Marked, language: string | null): Shown | null {
  const text = shownText(store, element, 20);
  const written = VALUE_ATTRIBUTES.map((name) => readDate(store.attribute(element, name), language)).find(Boolean);
  const found = text.length < 120 ? findDates(text.replaceAll("\n", " "), language)[0] : undefined;
  const iso = written ?? found?.iso;
  const before = store.previousSibling(element);
  const lead = (store.isText(before) ? store.data(before) : before ? shownText(store, before, 4) : "")
    .trim()
    .slice(-30);
  const label = `${mark} ${/\d/.test(lead) ? "" : lead} ${text.slice(0, found?.start)}`;
  if (!iso || OTHER_WORD.test(label)) return null;
  const isPublished = PUBLISHED_WORD.test(label);
  return {
    iso,
    isModified: !isPublished && MODIFIED_WORD.test(label),
    cost: costAt(distance) / (isPublished ? 4 : 1) - 5,
  };
}

function shownDates(byline: Byline, language: string | null): Shown[] {
  const shown = byline.dates.flatMap((marked) => fromElement(byline, marked, language) ?? []);
  let previous = "";
  for (const { text, distance } of byline.lines) {
    let from = 0;
    for (const { iso, start, end } of text.length > 160 ? [] : findDates(text, language)) {
      const label = (
        start === 0 && previous.length < 25 && !/\d/.test(previous) ? previous : text.slice(from, start)
      ).slice(-30);
      from = end;
      const isPublished = PUBLISHED_WORD.test(label);
      const isModified = !isPublished && (MODIFIED_WORD.test(label) || /^[ \d:]*更新$/.test(text.slice(end)));
      // A date in a sentence is what the text is about.
      const isInProse = !isPublished && !isModified && /[\p{Ll}][.!?]$|[。！？，]/u.test(text) && text.length > 50;
      if (!OTHER_WORD.test(label) && !isInProse)
        shown.push({ iso, isModified, cost: costAt(distance) / (isPublished ? 4 : 1) });
    }
    previous = text;
  }
  const modifiedDays = new Set(shown.filter((date) => date.isModified).map((date) => date.iso.slice(0, 10)));
  for (const date of shown) date.isModified ||= modifiedDays.has(date.iso.slice(0, 10));
  return shown.sort((a, b) => a.cost - b.cost);
}

function declaredPublished({ declared, data, language }: Sources): string | null {
  const first =
    readDate(data.text("datePublished"), language) ??
    readDate(declared.meta("article:published_time", "datepublished"), language) ??
    readDate(data.text("dateCreated"), language);
  if (first !== null) return first;
  for (const name of declared.metaNames()) {
    const date =
      PUBLISHED_NAME.test(name) && !/modif|updat|expir/.test(name) ? readDate(declared.meta(name), language) : null;
    if (date !== null) return date;
  }
  return null;
}

export function readDates(sources: Sources): Dates {
  const { declared, data, byline, language, url } = sources;
  let published = declaredPublished(sources);
  let modified = readDate(data.text("dateModified"), language) ?? readDate(declared.meta(...MODIFIED_NAMES), language);
  if (published !== null && modified !== null) return { published, modified };
  const shown = shownDates(byline, language);
  modified ??= shown.find((date) => date.isModified && date.cost < 400)?.iso ?? null;
  const inUrl = readDate(URL_DATE.exec(url)?.slice(1).join("-"), language);
  published ??= shown.find((date) => !date.isModified)?.iso ?? inUrl;
  // A page that gives one date, as that of its last change, has published this text then.
  return { published: published ?? modified, modified };
}
