import type { Part, Span } from "../page/outline.js";
import type { ForumPage } from "./forum-page.js";
import { AUTHOR, QUOTATION } from "./markup-names.js";

/** A post on its page: its words, and the stretch around them that also has its author, date and buttons. */
export interface Frame extends Span {
  body: Part;
}

/** No byline stands farther than this from its post, in parts. */
const REACH = 500;

/** The bodies that are written as `model` is, anywhere on the page: an opening post, an accepted answer, deep replies. */
export function kinOf(page: ForumPage, models: readonly Part[]): Part[] {
  const model = models[models.length - 1];
  const { parts } = page.outline;
  const parentKinds = new Set(models.map(({ parent }) => page.kindOf(parent as Part)));
  const kind = page.kindOf(model);
  const isTelling = page.isClassed(model) && (page.isClassed(model.parent as Part) || /[a-z][A-Z_-]/.test(kind));
  if (!isTelling) return [];
  // Only a class that differs from post to post may differ in its numbers.
  const classes = new Set(models.map((one) => page.firstClassOf(one)));
  const isAlike = (part: Part): boolean =>
    page.kindOf(part) === kind && (classes.size > 1 || classes.has(page.firstClassOf(part)));
  const kin: Part[] = [];
  for (let at = 1; at < parts.length; at++) {
    const part = parts[at];
    if (part.tag !== model.tag || !isAlike(part)) continue;
    if (
      !parentKinds.has(page.kindOf(part.parent as Part)) ||
      (page.isNamed(part.parent as Part, /^(?:\S*quot|\S*signat)/i, parts[0], 2) &&
        !QUOTATION.test(page.firstClassOf(model.parent as Part)))
    )
      continue;
    kin.push(part);
    at = part.end - 1;
  }
  return kin;
}

/** Whether a stretch beside a post's words has a date and something named as an author. */
function hasByline(page: ForumPage, margins: Span[]): boolean {
  const { outline } = page;
  const isAuthor = (part: Part): boolean => part.length > 0 && part.length < 200 && AUTHOR.test(outline.namesOf(part));
  return (
    margins.some(({ index, end }) => outline.parts.slice(index, end).some(isAuthor)) &&
    margins.some((margin) => outline.linesIn(margin).some((line) => page.datesIn(line).length > 0))
  );
}

/** The element around a body that has its byline and no other body. If there is none, the byline is an earlier sibling. */
function spanAround(page: ForumPage, body: Part, previous: Part | undefined, next: Part | undefined): Span {
  let top = body;
  const isOwn = ({ index, end }: Part): boolean =>
    index > (previous?.index ?? 0) && end <= (next?.index ?? end) && body.index - index < REACH;
  // An opening post stands apart from the rest, and could take in all the page above them.
  while (top.parent !== null && isOwn(top.parent)) {
    const end = Math.min(top.end, body.end + REACH);
    if (
      previous === undefined &&
      top.parent.length > top.length &&
      hasByline(page, marginsOf({ index: top.index, end, body }))
    )
      break;
    top = top.parent;
  }
  const { parent } = top;
  if (top.length > body.length || parent === null) return top;
  return { index: Math.max(parent.index, previous?.end ?? 0, body.index - REACH), end: top.end };
}

/** Frames for bodies in reading order. `records` has the stretch of those that were found as repeated records. */
export function framesOf(page: ForumPage, bodies: readonly Part[], records: ReadonlyMap<Part, Span>): Frame[] {
  const frames = bodies.map((body, at) => {
    const { index, end } = records.get(body) ?? spanAround(page, body, bodies[at - 1], bodies[at + 1]);
    return { body, index: Math.min(index, body.index), end: Math.min(end, body.end + REACH) };
  });
  // A reply may lie inside the post that it answers.
  for (let at = 1; at < frames.length; at++) {
    const [before, frame] = [frames[at - 1], frames[at]];
    if (frame.index <= before.body.index) frame.index = Math.min(before.body.end, frame.body.index);
    before.end = Math.min(before.end, frame.index);
  }
  return frames;
}

/** The stretches of a frame before and after its body. */
export function marginsOf({ index, end, body }: Frame): Span[] {
  return [
    { index, end: body.index },
    { index: Math.min(body.end, end), end },
  ];
}
