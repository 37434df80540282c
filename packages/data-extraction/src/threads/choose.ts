import { NameValues } from "@tagmill/tokenizer/internal";
import { PROFILE_ADDRESS, targetOf, urlOfLink } from "../page/links.js";
import type { Part } from "../page/outline.js";
import { spread } from "../selectors/within.js";
import { findAuthors } from "./authors.js";
import { type Candidate, findCandidates } from "./candidates.js";
import { findPostDates } from "./dates.js";
import type { ForumPage } from "./forum-page.js";
import { forumSigns, mayBeForum } from "./forum-signs.js";
import { type Frame, marginsOf } from "./frames.js";
import { isSentence } from "./lone-posts.js";
import { COMMENTS, NOT_POSTS } from "./markup-names.js";

const HEADINGS = new NameValues([1, "h1 h2 h3 h4 h5 h6"]);
const MOST_TEASER_PARTS = 150;
const REPLY_WORD =
  /^\W*(?:reply|quote|antworten|zitieren|répondre|responder|rispondi|ответить|回复|回覆|引用|返信(?:する)?|답글)\W*$/i;
const MOST_JUDGED = 8;

export interface Choice {
  frames: Frame[];
  /** Whether the bylines stand inside the bodies. */
  isInside: boolean;
}

interface Judged extends Choice {
  score: number;
  /** Whether it is named as comments or answers, and nearly all have a name and a date. */
  isClear: boolean;
}

const shareOf = (items: readonly unknown[]): number => items.filter(Boolean).length / items.length;

/** The headline by which a teaser, or a row of a forum's index, leads to a page of its own. */
function teaserLink(page: ForumPage, frame: Frame, bylines: (Part | undefined)[]): string | undefined {
  const { outline } = page;
  const end = Math.min(frame.end, outline.linesIn(frame.body)[0]?.texts.at(-1)?.end ?? frame.body.index);
  for (const link of outline.parts.slice(frame.index, Math.min(frame.end, frame.index + MOST_TEASER_PARTS))) {
    if (
      link.link !== link ||
      link.length < 8 ||
      bylines.some((part) => part && link.holds(part) && link.length < Math.min(part.length + 20, 40))
    )
      continue;
    const target = targetOf(outline, link);
    const isHeading =
      HEADINGS.of((link.parent as Part).tag) ||
      outline.parts.slice(link.index, Math.min(link.end, link.index + 30)).some(({ tag }) => HEADINGS.of(tag)) ||
      page.isNamed(link, /title|subject/i, frame, 2);
    const text = link.length > 300 ? target : outline.textOf(link);
    if (!isHeading && (link.index >= end || link.length < 25 || /^https?:/.test(text))) continue;
    if (page.datesIn(outline.lines[link.line]).some(({ start, end }) => (end - start) * 2 > text.length)) continue;
    if (
      /^[^#]/.test(target) &&
      urlOfLink(outline, link)?.split("#")[0] !== outline.document.URL.split("#")[0] &&
      !PROFILE_ADDRESS.test(target) &&
      !/^(?:re|aw) ?:/i.test(text)
    )
      return text;
  }
  return undefined;
}

/** Whether a post has a button for answering it, or a link to its own place on the page. */
function invitesReply({ outline }: ForumPage, frame: Frame): boolean {
  const isInvitation = (part: Part): boolean =>
    part.tag === 0
      ? part.length < 30 && REPLY_WORD.test(outline.textOf(part))
      : part.link === part && /#(?:p|post-?|msg)\d+$/.test(targetOf(outline, part));
  return marginsOf(frame).some(({ index, end }) => outline.parts.slice(index, end).some(isInvitation));
}

function judge(page: ForumPage, { frames, isOfPlatform, isChrome }: Candidate): Judged | null {
  const sample = spread(frames, MOST_JUDGED);
  const { body } = sample[sample.length - 1];
  const whole = page.outline.parts[0];
  const top = page.outline.parts[sample[sample.length - 1].index];
  if (page.isNamed(top, NOT_POSTS, whole, 4) || (!isOfPlatform && page.isNamed(body, NOT_POSTS, top, 6))) return null;
  const read = (isInside: boolean) => {
    const [authors, dates] = [findAuthors(page, sample, isInside), findPostDates(page, sample, isInside)];
    return { isInside, authors, dates, signed: shareOf(authors), dated: shareOf(dates) };
  };
  const outside = read(false);
  const inside = outside.signed < 0.5 || outside.dated < 0.5 ? read(true) : outside;
  const { isInside, authors, dates, signed, dated } =
    inside.signed + inside.dated > outside.signed + outside.dated + 0.5 ? inside : outside;
  const isPlainlyNamed = page.isNamed(top, COMMENTS, whole, 3) || page.isNamed(body, COMMENTS, top, 6);
  const isOfForum = forumSigns(page, body) + Number(isOfPlatform) >= 2 || (isOfPlatform && frames.length > 1);
  const isNamed = isPlainlyNamed || isOfForum || shareOf(sample.map((frame) => invitesReply(page, frame))) >= 0.7;
  if (Math.min(signed, dated) < 0.5 && !(isNamed && Math.max(signed, dated) >= 0.7)) return null;
  if (
    dated < 0.5 &&
    !isOfPlatform &&
    shareOf(authors.map((author) => PROFILE_ADDRESS.test(targetOf(page.outline, author?.link ?? null)))) < 0.5
  )
    return null;
  // Teasers, releases and events have names and days too, but seldom the minute, or a page for each name.
  const isTimed = shareOf(dates.map((date) => date && /\d:\d\d/.test(date.text) && !date.text.includes("T"))) >= 0.5;
  const isSure = shareOf(authors.map((author) => author?.isSure)) >= 0.5;
  const hasSentences = shareOf(
    sample.map(({ body }) =>
      page.outline
        .linesIn(body)
        .slice(0, 9)
        .some((line) => isSentence(page, line)),
    ),
  );
  if (!isNamed && (frames.length < 2 || hasSentences < 0.3 || !(isTimed || (isSure && mayBeForum(page))))) return null;
  if (shareOf(sample.map(({ body }) => body.length > body.linkLength)) < 0.4 && !isOfForum) return null;
  const teasers = sample.map((frame, at) => teaserLink(page, frame, [authors[at]?.part, dates[at]?.part]));
  if (new Set(teasers.filter(Boolean)).size > Math.max(1, sample.length / 2)) return null;
  const words = frames.reduce((sum, { body }) => sum + Math.sqrt(Math.min(body.length - body.linkLength, 400) + 20), 0);
  const sureness = (0.3 + signed) * (0.3 + dated) * (isNamed ? 1 : 0.6) * (isInside ? 0.7 : 1);
  return {
    frames,
    isInside,
    isClear: isNamed && Math.min(signed, dated) >= 0.8,
    score: words * sureness * (isOfPlatform ? 1.1 : 1) * (isChrome ? 0.3 : 1),
  };
}

/** Whether two sets of posts take turns and share no words, as answers and the comments on them do. */
function interleave(one: Choice, other: Choice): boolean {
  const bodies = [...one.frames, ...other.frames].map(({ body }) => body).sort((a, b) => a.index - b.index);
  if (bodies.some((body, at) => at > 0 && body.index < bodies[at - 1].end)) return false;
  const startsAmong = ({ frames: [first] }: Choice, { frames }: Choice): boolean =>
    first.body.index > frames[0].body.index && first.body.index < frames[frames.length - 1].end;
  return startsAmong(one, other) || startsAmong(other, one);
}

/**
 * The candidate that reads most like a conversation: many bodies of words, each with a name and a date. A second set
 * follows it if the posts have comments in another markup.
 */
export function choosePosts(page: ForumPage): Choice[] {
  const judged: Judged[] = [];
  const known = (): Frame[] | undefined => (judged[0]?.isClear ? judged[0].frames : undefined);
  for (const candidate of findCandidates(page, known)) {
    const one = judge(page, candidate);
    if (one !== null) judged.push(one);
    judged.sort((a, b) => b.score - a.score);
  }
  const [best, ...others] = judged;
  const second = others.find((other) => other.isClear && interleave(best, other));
  return [best, second].filter((choice) => choice !== undefined);
}
