import type { Part } from "../page/outline.js";
import { findBodies } from "./bodies.js";
import type { ForumPage } from "./forum-page.js";
import { forumSigns } from "./forum-signs.js";
import type { Frame } from "./frames.js";
import { isSentence } from "./lone-posts.js";

/** A byline above the headline is within this many parts of it. */
const LEAD_IN = 40;

/** The question or story above the replies, which many forums write in markup of its own. */
export function findOpeningPost(page: ForumPage, headline: Part, repliesStart: number): Frame | null {
  const { outline } = page;
  const sentencesIn = (part: Part): number =>
    outline.linesIn(part).reduce((sum, line) => sum + (isSentence(page, line) ? line.length : 0), 0);
  // Of the elements after the headline that hold no reply, the one that says most.
  let [block, most]: [Part | null, number] = [null, 0];
  for (let at = headline.end; at < repliesStart; at++) {
    const part = outline.parts[at];
    if (part.end > repliesStart || part.tag === 0) continue;
    const length = part.isBlock || part.length > 100 ? sentencesIn(part) : 0;
    if (length > most) [block, most] = [part, length];
    at = part.end - 1;
  }
  const [body] = block === null ? [] : findBodies(page, [block]);
  if (body === undefined || forumSigns(page, body) === 0) return null;
  let top = headline;
  while (top.parent !== null && top.parent.index >= headline.index - LEAD_IN && !top.holds(body)) top = top.parent;
  return { index: top.index, end: repliesStart, body };
}
