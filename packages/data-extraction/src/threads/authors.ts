import { knownName, NameValues } from "@tagmill/tokenizer/internal";
import { PROFILE_ADDRESS, targetOf } from "../page/links.js";
import type { Line, Part } from "../page/outline.js";
import type { ForumPage } from "./forum-page.js";
import type { Frame } from "./frames.js";
import { AUTHOR, NOT_AUTHOR } from "./markup-names.js";

const [REL, BLOCKQUOTE] = ["rel", "blockquote"].map(knownName);
const NO_BYLINE = new NameValues([1, "h1 nav button label"]);
const EDIT = /^(?:last )?(?:edited|modified|updated|bearbeitet)/i;
const STRONG = new NameValues([1, "b strong cite h3 h4 h5 h6 dt address"]);
const LEAD =
  /^(?:(?:posted |written |submitted )?by|von|par|por|from|author|作者|发帖人|楼主|投稿者|名前|\d+ ?[:：])(?: ?[:：] ?| |$)/i;
const TAIL = /\s*(?:(?<=\s)(?:says|said|wrote|writes|sagt|schrieb|dit|dice|on|am|より)|说道?|說)?\s*[:：,·•|»–—-]*$/i;
const NO_NAME =
  /^[\P{L}]*$|^(?:re|aw|sv)\s?:|^(?:reply|quote|report|share|edit|permalink|link|profile|follow|pm|e-?mail|www|website|author|autor|op|member|(?:original poster)|(?:thread|topic) (?:starter|author)|(?:view|send|find|add|see|visit|log|sign) .*|(?:posted|published|sent|on|at|by|asked|answered|commented|replied|edited)(?: on)?|(?:发表|發表|发布|回复|编辑)于|.*[时時][间間]|只看.*|回复|引用|举报|楼主|发消息|[加]?关注.?.?|\d+ ?[楼樓#]|返信)$/iu;
const LONGEST_NAME = 50;
const LEAST_SCORE = 2;
/** Marked in every way, so that no other name need be looked at. */
const PLAIN_SCORE = 6.5;
const SURE_SCORE = 3.8;
/** A name this few parts after "edited" is the editor's. */
const EDITOR_REACH = 16;
const AVATAR_REACH = 12;
const MOST_CANDIDATES = 12;

export interface Author {
  name: string;
  /** The text that gives it. */
  part: Part;
  link: Part | null;
  /** Whether the page marks it plainly, as by both a profile's address and a class. */
  isSure: boolean;
}

interface Candidate extends Omit<Author, "isSure"> {
  score: number;
  /** Equal for the same place in every post. */
  place: string;
}

/** The whole of a name that is split, as a coloured first letter splits it. */
function wholeOf(text: Part): Part {
  const { link } = text;
  const isOneLine = link !== null && link.end - link.index <= 6 && link.length <= LONGEST_NAME && text.length <= 3;
  return isOneLine ? link : text;
}

function candidateOf(
  page: ForumPage,
  frame: Frame,
  text: Part,
  previous: string,
  recurs: (line: Line) => boolean,
): Candidate | null {
  const { outline } = page;
  const line = outline.lines[text.line];
  const dates = page.datesIn(line);
  let written = outline.textOf(wholeOf(text));
  const start = line.starts[line.texts.indexOf(text)];
  const date = dates.find((one) => one.end > start && one.start < start + written.length);
  if (date !== undefined) written = written.slice(0, Math.max(0, date.start - start)).trim();
  const name = written
    .replace(LEAD, "")
    .replace(TAIL, "")
    .replace(/^@|^[-–—] /, "");
  if (name.length > LONGEST_NAME || name.split(" ").length > 5 || /[，。！？]|^[^\0-\u2e7f]{17}/.test(name))
    return null;
  const holder = text.parent as Part;
  const target = targetOf(outline, text.link);
  const isProfile =
    (PROFILE_ADDRESS.test(target) && !/#(?:p|post|msg|comment)/.test(target)) ||
    (text.link !== null && /author/.test(outline.attribute(text.link, REL)));
  if (NO_NAME.test(name) && !(isProfile && /^\d{4,}$/.test(name))) return null;
  const isLed =
    LEAD.test(written) ||
    (previous.replace(/^.*[\s|·•](?=\S+ ?[:：]?$)/, "").replace(LEAD, "") === "" && previous !== "");
  const isNamed = page.isNamed(holder, AUTHOR, frame, 2);
  let score =
    (isProfile ? 3 : 0) + (isNamed ? 3 : page.isNamed(holder, AUTHOR, frame, 4) ? 1.5 : 0) + (isLed ? 2.5 : 0);
  if (/\s(?:says|said|wrote|sagt)|说道?[:：]/.test(outline.textOfLine(line)) && line.length < 80) score += 1.5;
  if (STRONG.of(holder.tag) || STRONG.of((holder.parent as Part).tag)) score += 1;
  const nextLine = outline.lines[text.line + 1];
  const isAboveDate = nextLine !== undefined && nextLine.length < 50 && page.datesIn(nextLine)[0]?.start === 0;
  if (dates.length > 0 || isAboveDate) score += line.length < 80 ? 1 : 0.5;
  if (page.isNamed(holder, NOT_AUTHOR, frame, 2) && !/user-?name/i.test(outline.namesOf(holder)))
    score -= isProfile ? 1 : 3;
  if (/[:：]$/.test(written) && !isProfile && !isNamed) score -= 1;
  if (recurs(line) && !isProfile) score -= isNamed ? 1.5 : 2;
  if (text.index > frame.body.index && !frame.body.holds(text)) score -= 1;
  return {
    name,
    part: text,
    link: text.link,
    score,
    place: `${page.kindOf(holder)} ${page.kindOf(holder.parent as Part)}`,
  };
}

/** `isInside` also tries the first and last lines of the words, for a template that has no element for them alone. */
function candidatesOf(page: ForumPage, frame: Frame, isInside: boolean, recurs: (line: Line) => boolean): Candidate[] {
  const { outline } = page;
  const { body } = frame;
  const inner = isInside ? outline.linesIn({ index: body.index, end: Math.min(body.end, frame.end) }) : [];
  const edges = new Set([...inner.slice(0, 2), ...inner.slice(-2)]);
  const found: Candidate[] = [];
  let previous = "";
  let avatarEnd = 0;
  let editedAt = Number.NEGATIVE_INFINITY;
  for (let at = frame.index; at < frame.end && found.length < MOST_CANDIDATES * (at > body.index ? 2 : 1) + 1; at++) {
    const part = outline.parts[at];
    if (
      (part === body && !isInside) ||
      (part.tag === BLOCKQUOTE && part.index > body.index) ||
      ((NO_BYLINE.of(part.tag) || /crumb/i.test(outline.namesOf(part))) &&
        !part.holds(body) &&
        !AUTHOR.test(outline.namesOf(part)))
    )
      at = part.end - 1;
    if (part.length <= 6 && at >= avatarEnd && /avatar/i.test(outline.namesOf(part))) avatarEnd = part.end;
    if (part.tag !== 0 || part.length > LONGEST_NAME * 3 || (body.holds(part) && !edges.has(outline.lines[part.line])))
      continue;
    if (outline.lines[part.line].length > 240) continue;
    const candidate = candidateOf(page, frame, part, previous, recurs);
    previous = outline.textOf(part);
    if (EDIT.test(previous)) editedAt = at;
    else if (/^(?:asked|answered|posted)/i.test(previous)) editedAt = Number.NEGATIVE_INFINITY;
    if (candidate === null) continue;
    // An avatar stands before the name, and may hold its initials.
    if (at < avatarEnd) candidate.score -= candidate.name.length <= 2 ? 4 : 0;
    else if (at - avatarEnd < AVATAR_REACH && avatarEnd > 0) [candidate.score, avatarEnd] = [candidate.score + 1, 0];
    if (at - editedAt < EDITOR_REACH && at > body.index) candidate.score -= 4;
    // A byline opens with its name.
    candidate.score += found.length === 0 ? 1 : -Math.min(found.length, 10) / 10;
    found.push(candidate);
    if (candidate.score >= PLAIN_SCORE) break;
  }
  return found;
}

/** A link to the author's page, where the name itself is none: the avatar's, or a second copy's. */
function profileLink(page: ForumPage, frame: Frame, author: Candidate, others: Candidate[]): Part | null {
  const { outline } = page;
  const isLink = (link: Part | null): boolean => /^[^#]/.test(targetOf(outline, link));
  const twin = [author, ...others].find(({ name, link }) => name === author.name && isLink(link));
  if (twin !== undefined) return twin.link;
  const near = outline.parts.slice(Math.max(frame.index, author.part.index - 15), author.part.index);
  return (
    near.findLast((part) => part.link === part && part.length === 0 && PROFILE_ADDRESS.test(targetOf(outline, part))) ??
    null
  );
}

/** By frame, who wrote it. A place in the template that holds the name in most posts is trusted in the others. */
export function findAuthors(page: ForumPage, frames: readonly Frame[], isInside: boolean): (Author | null)[] {
  // In a talk between two, one name may well stand in most posts.
  const recurs = page.recurringTexts(frames.slice(0, 30), 0.9);
  const all = frames.map((frame) => candidatesOf(page, frame, isInside, recurs));
  const bestOf = (candidates: Candidate[], bonus: (one: Candidate) => number): Candidate | undefined =>
    candidates.reduce<Candidate | undefined>(
      (best, one) => (one.score + bonus(one) > (best ? best.score + bonus(best) : LEAST_SCORE - 0.01) ? one : best),
      undefined,
    );
  const votes = new Map<string, number>();
  for (const candidates of all) {
    const place = bestOf(candidates, () => 0)?.place;
    if (place !== undefined) votes.set(place, (votes.get(place) ?? 0) + 1);
  }
  return all.map((candidates, at) => {
    const best = bestOf(candidates, ({ place }) => (1.5 * (votes.get(place) ?? 0)) / frames.length);
    return best
      ? {
          name: best.name,
          part: best.part,
          link: profileLink(page, frames[at], best, candidates),
          isSure: best.score >= SURE_SCORE,
        }
      : null;
  });
}
