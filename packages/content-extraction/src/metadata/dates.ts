import { findDates, readDateValue } from "@tagmill/query/internal";
import { knownName } from "@tagmill/tokenizer/internal";
import type { NodeStore } from "@tagmill/tree/internal";
import { fieldAt, isProse } from "./prose.js";
import { shownText } from "./shown-text.js";
import type { Sources } from "./sources.js";
import { type Line, type Marked, Reach } from "./surroundings.js";

const VALUE_ATTRIBUTES = "datetime content title".split(" ").map(knownName);
const PUBLISHED_NAMES = [
  /(?:^|[.:_-])(?:pub(?:lish(?:ed)?|lication)?[-_. ]?(?:date|time|at|on)|(?:date[-_.]?)?(?:published|issued)|firstpublishedtime)$/,
  /(?:^|[.:_-])(?:(?:creation|create|release|article|post|display)[-_.]?(?:date|time|at)|(?:date[-_.]?)?created|date)$/,
];
const MODIFIED_NAME = /modified|updated?(?:$|[-_.]?(?:time|date|at))|revised/;
const MODIFIED_WORD =
  /updat|modif|revis|edited|reviewed|aktualis|änder|mis à jour|actualiz|aggiorn|atualiz|обновл|更新|修改|编辑于|수정/i;
const PUBLISHED_WORD =
  /publi|posted|created|asked|veröffentlicht|erstellt|erschienen|发布|發布|發佈|发表|發表|公開|投稿|掲載|配信|입력/i;
const OPENS_WITH_LABEL = new RegExp(
  `^(?:(?:last|first|originally|zuletzt|dernière|última|最[后後終]) ?)?\\S{0,3}(?:${PUBLISHED_WORD.source}|${MODIFIED_WORD.source}|by |von )`,
  "i",
);
/** These date something other than the text. */
const OTHER_WORD =
  /join|member since|regist|expire|deadline|last (?:post|repl|visit|activ|seen)|founded|deliver|until|\bends|\bstarts|birth|born|最后(?:回复|登录)|注册|註冊|登録|截止|出生/i;
const DIGIT = /[\p{Nd}年]/u;
const URL_DATE = /[/_-](?:t|(?=\d))((?:19|20)\d\d)[/-]?(\d\d)[/-]?(\d\d)(?=[/_.-]|$)/;
/** A bare date from before the web is one that the text is about. */
const FIRST_YEAR = "1993";
const DAY = 86_400_000;

interface Dates {
  published: string | null;
  modified: string | null;
}

interface Shown {
  iso: string;
  label: "published" | "modified" | "none";
  distance: number;
}

/** A date with seconds and no fraction, whatever its precision was; null for what an unset field prints. */
function inOneForm(iso: string | null | undefined): string | null {
  if (!iso || /^(?:1970-01-0[12]|1969-12-31|1900)/.test(iso)) return null;
  return iso.replace(/(T\d\d:\d\d)(:\d\d)?(?:\.\d+)?/, (_, minute, seconds = ":00") => minute + seconds);
}

function readDate(value: string | null | undefined, language: string | null): string | null {
  return inOneForm(readDateValue(value, language));
}

function labelOf(words: string): Shown["label"] {
  return PUBLISHED_WORD.test(words) ? "published" : MODIFIED_WORD.test(words) ? "modified" : "none";
}

function fromElement(store: NodeStore, { element, mark, distance }: Marked, language: string | null): Shown[] {
  const text = shownText(store, element, 20);
  const written = VALUE_ATTRIBUTES.map((name) => readDate(store.attribute(element, name), language)).find(Boolean);
  const found = text.length < 120 ? findDates(text.replaceAll("\n", " "), language)[0] : undefined;
  const iso = written ?? inOneForm(found?.iso);
  if (!iso) return [];
  let before = store.previousSibling(element);
  if (store.isText(before) && store.data(before).trim() === "") before = store.previousSibling(before);
  const lead = (store.isText(before) ? store.data(before) : before ? shownText(store, before, 4) : "").trim();
  const words = `${/\d/.test(lead) ? "" : lead.slice(-30)} ${text.slice(0, found?.start)}`;
  if (OTHER_WORD.test(words) || /birth|expir|event|(?:start|end)-?date/i.test(mark)) return [];
  // What a reader is told counts for more than a class name.
  const label = labelOf(words) === "none" ? labelOf(mark) : labelOf(words);
  return [{ iso, label, distance: distance - 5 }];
}

function fromLine({ text, distance }: Line, previous: string, language: string | null): Shown[] {
  const dates = text.length > 160 || !DIGIT.test(text) ? [] : findDates(text, language);
  if (dates.length === 0) return [];
  // Chinese and Japanese may put the label after the date.
  const isLabelAfter =
    dates[0]?.start === 0 &&
    /^[ \d:]{0,10}(?:更新|公開|投稿|配信|发布|发表)[)）]?$/.test(text.slice(dates.at(-1)?.end));
  return dates.flatMap(({ iso: written, start, end }, index) => {
    const iso = inOneForm(written);
    const isUnderLabel = start === 0 && previous.length < 25 && !/\d/.test(previous);
    const before = isUnderLabel ? previous : text.slice(dates[index - 1]?.end ?? 0, start);
    const words = isLabelAfter ? text.slice(end, dates[index + 1]?.start) : before.slice(-30);
    const label = labelOf(words);
    const field = fieldAt(text, start);
    const lead = text.slice(field.start, start).trimStart();
    const isLabelled = label !== "none" && (/[:：] ?$/.test(lead) || OPENS_WITH_LABEL.test(lead) || lead === "");
    const isInProse = !isLabelled && isProse(`${lead}D${text.slice(end, field.end)}`.trim());
    return iso === null || OTHER_WORD.test(words) || isInProse ? [] : { iso, label, distance };
  });
}

/** Gives the dates that a page shows within each reach in turn, and reads no part of it twice. */
function shownDatesReader(sources: Sources): (reach: Reach) => Shown[] {
  const { around, language } = sources;
  const [marked, written]: Shown[][] = [[], []];
  let [dates, lines] = [0, 0];
  return (reach) => {
    around.readTo(reach);
    for (; dates < around.dates.length; dates++)
      marked.push(...fromElement(around.store, around.dates[dates], language));
    for (; lines < around.lines.length; lines++)
      written.push(...fromLine(around.lines[lines], around.lines[lines - 1]?.text ?? "", language));
    return likeliestFirst([...marked, ...written], sources);
  };
}

function likeliestFirst(shown: Shown[], { around, isArticle }: Sources): Shown[] {
  // An element and its line give one date twice, and the label may be on either.
  const modified = shown.filter(({ label }) => label === "modified");
  const isRepeat = ({ iso, distance }: Shown): boolean =>
    modified.some((other) => other.iso.slice(0, 10) === iso.slice(0, 10) && Math.abs(other.distance - distance) < 15);
  const cost = ({ label, distance }: Shown): number => (label === "none" ? distance : distance / 4);
  return shown
    .filter(
      (date) => date.label !== "none" || (date.iso > FIRST_YEAR && date.distance < Reach.Opening && !isRepeat(date)),
    )
    .filter((date) => isArticle || !around.isListing || date.label === "modified" || date.distance < Reach.Adjacent)
    .sort((a, b) => cost(a) - cost(b));
}

function metaDate({ declared, language }: Sources, isWanted: (name: string) => boolean): string | null {
  for (const name of declared.metaNames()) {
    const date = isWanted(name) ? readDate(declared.meta(name), language) : null;
    if (date !== null) return date;
  }
  return null;
}

function declaredDates(sources: Sources): Dates {
  const { declared, data, language } = sources;
  const byName = (pattern: RegExp): string | null =>
    metaDate(sources, (name) => pattern.test(name) && !/modif|updat|expir|valid/.test(name));
  const modified =
    readDate(data.text("dateModified"), language) ?? metaDate(sources, (name) => MODIFIED_NAME.test(name));
  const ways = [
    () => readDate(data.text("datePublished") ?? data.uploadDate, language),
    () => readDate(declared.meta("article:published_time"), language),
    () => byName(PUBLISHED_NAMES[0]),
    () => readDate(data.text("dateCreated"), language),
    () => byName(PUBLISHED_NAMES[1]),
  ];
  // A day long after the last change is that on which the page was built.
  let tooLate: string | null = null;
  for (const way of ways) {
    const published = way();
    if (published !== null && (modified === null || daysBetween(modified, published) <= 30))
      return { published, modified };
    tooLate ??= published;
  }
  return { published: tooLate, modified };
}

function first(shown: Shown[], isModified: boolean): string | null {
  return shown.find(({ label }) => (label === "modified") === isModified)?.iso ?? null;
}

function daysBetween(earlier: string, later: string): number {
  return (Date.parse(later.slice(0, 10)) - Date.parse(earlier.slice(0, 10))) / DAY;
}

export function readDates(sources: Sources): Dates {
  let { published, modified } = declaredDates(sources);
  if (published !== null && modified !== null && daysBetween(published, modified) > 1) return { published, modified };

  const shownDates = shownDatesReader(sources);
  const shown = shownDates(Reach.Byline).filter(({ distance }) => distance < Reach.Byline);
  const inByline = first(shown, false);
  modified ??= first(shown, true);
  // Some systems declare the day on which the page was last built; the byline then shows an earlier one.
  const isEarlier = inByline !== null && published !== null && daysBetween(inByline, published) > 2;
  // A moment declared in UTC may fall on another day than the one that readers are shown.
  const isLocal =
    /T.*[+-]/.test(inByline ?? "") &&
    Date.parse(inByline ?? "") === Date.parse(published ?? "") &&
    /(?:Z|\+00:00)$/.test(published ?? "") &&
    inByline?.slice(0, 10) !== published?.slice(0, 10);
  if (published === null || isLocal || (isEarlier && shown.length <= 4)) published = inByline;
  published ??= readDate(URL_DATE.exec(sources.url)?.slice(1).join("-"), sources.language);
  if (published === null) {
    const isListing = !sources.isArticle && sources.around.readTo(Reach.Opening).isListing;
    const further = shownDates(isListing ? Reach.Opening : Reach.Article);
    published = first(further, false);
    modified ??= first(further, true);
  }
  // A page that gives one date, that of its last change, has published this text then.
  return { published: published ?? modified, modified };
}
