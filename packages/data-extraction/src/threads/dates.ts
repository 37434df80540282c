import { element as firstMatch } from "@tagmill/query";
import { findDates, readDateValue } from "@tagmill/query/internal";
import { knownName } from "@tagmill/tokenizer/internal";
import type { Line, Part } from "../page/outline.js";
import type { ForumPage, WrittenDate } from "./forum-page.js";
import { type Frame, marginsOf } from "./frames.js";
import { DATE } from "./markup-names.js";

const TIME = knownName("time");
/** Where scripts and tooltips keep the whole date, the most exact first. */
const DATE_ATTRIBUTES = [
  "datetime",
  "data-timestamp",
  "data-time",
  "data-date",
  "ts",
  "content",
  "title",
  "data-datestring",
];
/** What dates the author's account, an edit or a quotation. */
const OTHER_LABEL =
  /join|regist|since|founded|birth|seen|visit|activ|online|last|edit|updat|modif|\bseit\b|beitritt|angemeldet|bearbeit|geändert|zuletzt|inscri|ingreso|iscritt|depuis|регистр|редакт|注册|註冊|加入|登录|登錄|登録|编辑|編輯|修改|生日/i;
const OTHER_NAME =
  /join|regist|(?<![a-z])edit(?!or)|last[-_]?(?:edit|post|visit|activ|seen|repl)|since|signat|quot(?!a\b)/i;
const POSTED_LABEL = /post|asked|answered|wrote|sent|geschrieben|verfasst|发表|發表|发布|回复于|投稿/i;
const DAY_AND_MONTH = /(?<![\d/.-])(\d\d?)[/-](\d\d?)[/-]\d\d/;

export interface PostDate {
  /** As it is shown, or else as an attribute has it. */
  text: string;
  iso: string | null;
  part: Part;
  /** The attribute that gave `iso`, if one did. */
  attribute: string | null;
}

interface Candidate {
  text: string | null;
  iso: string | null;
  part: Part;
  score: number;
}

function candidateOf(page: ForumPage, frame: Frame, line: Line, date: WrittenDate, label: string): Candidate {
  const { outline } = page;
  const text = outline.textOfLine(line).slice(date.start, date.end);
  const part = line.texts[line.starts.findLastIndex((start) => start <= date.start)];
  const holder = part.parent as Part;
  let score = 1 + (/\d:\d\d/.test(text) ? 1 : 0) + (POSTED_LABEL.test(label) ? 1 : 0) + (part.link ? 1 : 0);
  if (holder.tag === TIME || holder.parent?.tag === TIME || page.isNamed(holder, DATE, frame, 2)) score += 1.5;
  if (OTHER_LABEL.test(label) || page.isNamed(holder, OTHER_NAME, frame, 2)) score -= 5;
  // Of an edited post, some software shows only this date.
  if (page.isNamed(holder, /modif|updated/i, frame, 2)) score -= 1;
  // A subject or a status may mention a day.
  if (line.length - line.linkLength > text.length * 3 + 30) score -= 1;
  if (part.index > frame.body.index) score -= 0.5;
  return { text, iso: date.iso, part, score };
}

function bestOf(page: ForumPage, frame: Frame, isInside: boolean): Candidate | undefined {
  const { outline } = page;
  const [before, after] = marginsOf(frame);
  const inner = isInside ? outline.linesIn({ index: frame.body.index, end: after.index }) : [];
  const lines = new Set([
    ...outline.linesIn(before),
    ...inner.slice(0, 3),
    ...inner.slice(-2),
    ...outline.linesIn(after),
  ]);
  const candidates: Candidate[] = [];
  let previous = "";
  for (const line of lines) {
    const text = line.length > 240 ? "" : outline.textOfLine(line);
    page.datesIn(line).forEach((date, at, dates) => {
      const isUnderLabel =
        date.start === 0 &&
        previous.length < 22 &&
        !/\d/.test(previous) &&
        outline.lines[line.texts[0].line - 1]?.linkLength === 0 &&
        !/^(?:online|offline|active.*)$/i.test(previous);
      const lead = text.slice(dates[at - 1]?.end ?? 0, date.start);
      const label = isUnderLabel
        ? previous
        : /edit|bearbeit|geändert|编辑/i.test(lead)
          ? lead
          : labelBefore(page, line, date.start, lead);
      candidates.push(
        candidateOf(page, frame, line, date, label + (/^ ?(?:编辑|編輯)/.test(text.slice(date.end)) ? "edit" : "")),
      );
    });
    previous = text;
  }
  // A script may have yet to write the date into its element.
  for (const { index, end } of [before, after]) {
    const empty = outline.parts
      .slice(index, end)
      .find(
        (part) =>
          part.length === 0 &&
          (part.tag === TIME ||
            (part.tag > 0 && /time|date/i.test(outline.namesOf(part) + outline.store.localName(part.node)))),
      );
    if (empty && !OTHER_NAME.test(outline.namesOf(empty)) && exactDate(page, empty))
      candidates.push({ text: null, iso: null, part: empty, score: 0.9 });
  }
  return candidates.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score)[0];
}

/** The words just before a date, unless they are a link, as the author's name is. */
function labelBefore(page: ForumPage, line: Line, start: number, lead: string): string {
  const before = line.texts[line.starts.findLastIndex((one) => one < start)];
  return before === undefined || before.link !== null
    ? ""
    : page.outline.textOf(before).length < 25
      ? lead.slice(-page.outline.textOf(before).length - 2)
      : lead.slice(-25);
}

function exactDate(page: ForumPage, part: Part): { iso: string; attribute: string; value: string } | null {
  const { outline } = page;
  for (
    let at: Part | null = part.tag === 0 ? part.parent : part, left = 2;
    at?.parent && left-- > 0 && at.length < part.length + 40;
    at = at.parent
  ) {
    if (outline.store.attributeCount(at.node) === 0) continue;
    const own = outline.elementOf(at);
    const isModified = own.getAttribute("itemprop") === "dateModified";
    const element = (isModified && firstMatch(own.parentElement ?? own, "[itemprop=datePublished]")) || own;
    for (const attribute of DATE_ATTRIBUTES) {
      const value = element.getAttribute(attribute) ?? "";
      const iso = readDateValue(value, page.language);
      if (iso !== null) return { iso, attribute, value };
    }
  }
  return null;
}

/** A language that reads 03/04/2021 as the thread's other dates show it must be read; undefined if they do not. */
function orderShown(texts: (string | null | undefined)[]): string | undefined {
  for (const text of texts) {
    const [, first, second] = DAY_AND_MONTH.exec(text ?? "") ?? [];
    if (Number(first) > 12) return "en-GB";
    if (Number(second) > 12) return "en-US";
  }
  return undefined;
}

/** By frame, when it was posted. */
export function findPostDates(page: ForumPage, frames: readonly Frame[], isInside: boolean): (PostDate | null)[] {
  const best = frames.map((frame) => bestOf(page, frame, isInside));
  const order = orderShown(best.map((date) => date?.text));
  return best.map((date) => {
    if (date === undefined) return null;
    const { text, part } = date;
    const isReordered = order !== undefined && text !== null && DAY_AND_MONTH.test(text);
    const shown = isReordered ? (findDates(text, order)[0]?.iso ?? date.iso) : date.iso;
    const exact = exactDate(page, part);
    const isShownBetter =
      exact === null ||
      (shown !== null && (shown.length > exact.iso.length || (isReordered && exact.attribute === "title")));
    if (isShownBetter) return { text: text ?? "", part, iso: shown, attribute: null };
    return { text: text ?? exact.value.trim(), part, iso: exact.iso, attribute: exact.attribute };
  });
}
