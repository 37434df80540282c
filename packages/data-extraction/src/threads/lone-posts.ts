import type { Line, Part } from "../page/outline.js";
import { findAuthors } from "./authors.js";
import { findBodies } from "./bodies.js";
import type { ForumPage } from "./forum-page.js";
import type { Frame } from "./frames.js";

/** More would have been found as repeats. */
const MOST_POSTS = 4;
const MOST_DATELINES = 12;
const MOST_LEVELS = 10;
const MOST_PARTS = 3000;

export function isSentence(page: ForumPage, line: Line): boolean {
  const own = line.length - line.linkLength;
  return (
    own > 100 ||
    (own > 12 && page.datesIn(line).length === 0 && /[.!?。！？，]|\S+(?: \S+){6}/.test(page.outline.textOfLine(line)))
  );
}

/** The smallest element around a date that also has an author and some sentences. */
function frameAround(page: ForumPage, date: Part, from: number): Frame | null {
  for (let top = date.parent, left = MOST_LEVELS; top !== null && top.index >= from && left-- > 0; top = top.parent) {
    if (top.end - top.index > MOST_PARTS) return null;
    if (!page.outline.linesIn(top).some((line) => isSentence(page, line))) continue;
    const [body] = findBodies(page, [top]);
    const frame = body && !body.holds(date) ? { index: top.index, end: top.end, body } : null;
    if (frame !== null && findAuthors(page, [frame], false)[0]?.isSure) return frame;
  }
  return null;
}

/** Posts known only by their bylines: a question with no answer, or with one that is written differently. */
export function findLonePosts(page: ForumPage, headline: Part): Frame[] {
  const { outline } = page;
  const frames: Frame[] = [];
  let left = MOST_DATELINES;
  for (const line of outline.linesIn({
    index: headline.end,
    end: Math.min(outline.parts.length, headline.end + MOST_PARTS),
  })) {
    const from = frames.at(-1)?.end ?? 0;
    if (line.texts[0].index < from || line.length > 130 || page.datesIn(line).length === 0) continue;
    const frame = frameAround(page, line.texts[0], from);
    if (frame !== null) frames.push(frame);
    if (frames.length > MOST_POSTS) return [];
    if (--left === 0) break;
  }
  return frames;
}
