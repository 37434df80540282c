import { findRecordGroups, type RecordGroup } from "@tagmill/content-extraction/internal";
import { knownName } from "@tagmill/tokenizer/internal";
import type { Part, Span } from "../page/outline.js";
import { spansOf } from "../page/record-spans.js";
import { findBodies } from "./bodies.js";
import type { ForumPage } from "./forum-page.js";
import { type Frame, framesOf, kinOf } from "./frames.js";
import { COMMENTS, PLATFORM_BODY } from "./markup-names.js";

const [CLASS, ID] = ["class", "id"].map(knownName);
const MOST_GROUPS = 8;
const MOST_PLATFORM_KINDS = 4;
const MAY_BE_PLATFORM = /post|omment|essage|reply|bb|t_[fm]|cooked|commt|kmsg|usertext|content/i;

/** One guess at what a page's posts are. */
export interface Candidate {
  frames: Frame[];
  /** Whether its bodies bear a class of known forum or comment software. */
  isOfPlatform: boolean;
  isChrome: boolean;
}

function fromGroup(page: ForumPage, spans: Span[], isChrome: boolean): Candidate | null {
  const records = new Map<Part, Span>();
  for (const [at, body] of findBodies(page, spans).entries()) if (body) records.set(body, spans[at]);
  if (records.size === 0) return null;
  const found = [...records.keys()];
  const bodies = [...new Set([...found, ...kinOf(page, found)])].sort((a, b) => a.index - b.index);
  return { frames: framesOf(page, bodies, records), isOfPlatform: false, isChrome };
}

/** The class by which known software marks this element as a post's words. */
function platformMarkOf(page: ForumPage, part: Part, role: number): string | undefined {
  const classes = page.outline.attribute(part, CLASS);
  if (/^post_?message_\d/.test(page.outline.attribute(part, ID))) return "post_message";
  if (role !== 0 && page.outline.attribute(part, role) === "commentContent") return "commentContent";
  if (!MAY_BE_PLATFORM.test(classes)) return undefined;
  if (classes === "content") return page.isNamed(part, /^postbody\b/, page.outline.parts[0], 3) ? classes : undefined;
  return classes.split(/\s+/).find((name) => PLATFORM_BODY.test(name));
}

/** These find a post that has no reply, and posts whose markup is too broken to repeat. */
function fromPlatforms(page: ForumPage, known: readonly Frame[]): Candidate[] {
  const role = page.outline.store.names.find("data-role");
  const byMark = new Map<string, Part[]>();
  for (const part of page.outline.parts) {
    const mark =
      part.tag === 0 || page.outline.store.attributeCount(part.node) === 0
        ? undefined
        : platformMarkOf(page, part, role);
    if (mark === undefined || page.isNamed(part.parent as Part, /signature/i, page.outline.parts[0], 2)) continue;
    const bodies = byMark.get(mark) ?? [];
    if (!bodies.at(-1)?.holds(part)) bodies.push(part);
    byMark.set(mark, bodies);
  }
  const isKnown = (bodies: Part[]): boolean =>
    bodies.length === known.length && bodies.every((body, at) => body === known[at].body);
  const kinds = [...byMark.values()].filter((bodies) => !isKnown(bodies));
  return kinds.slice(0, MOST_PLATFORM_KINDS).map((bodies) => {
    // Some themes put the byline inside the element that others keep for the words.
    const inner = bodies.length > 1 ? findBodies(page, bodies) : [];
    const frames = framesOf(page, bodies, new Map()).map((frame, at) => ({ ...frame, body: inner[at] ?? frame.body }));
    return { frames, isOfPlatform: true, isChrome: false };
  });
}

/** Whether a group could outweigh the posts that are known, or add to them. Their toolbars and quotations cannot. */
function mayMatter(page: ForumPage, spans: Span[], isWeighty: boolean, known: readonly Frame[]): boolean {
  const { parts } = page.outline;
  const last = spans[spans.length - 1];
  const isApart = last.end <= known[0].index || spans[0].index >= known[known.length - 1].end;
  if (isApart || spans.length > known.length)
    return isWeighty || page.isNamed(parts[last.index], COMMENTS, parts[0], 2);
  return page.isNamed(parts[last.index], COMMENTS, parts[last.index], 1);
}

/** Guesses, the likeliest first. `known` gives the posts that have been accepted so far, which spares most of the rest. */
export function* findCandidates(page: ForumPage, known: () => readonly Frame[] | undefined): Generator<Candidate> {
  const weight = ({ length, linkLength, records, isChrome }: RecordGroup): number =>
    Math.sqrt(length - linkLength) * Math.log2(records.length) * (isChrome ? 0.3 : 1);
  const hasParts = ({ records }: RecordGroup): boolean =>
    records.filter(({ blockCount }) => blockCount > 1).length * 2 > records.length;
  const groups = findRecordGroups(page.outline.document)
    .filter((group) => group.linkLength < group.length * 0.9 && hasParts(group))
    .sort((a, b) => weight(b) - weight(a))
    .slice(0, MOST_GROUPS);
  for (const group of groups) {
    const [spans, frames] = [spansOf(page.outline, group), known()];
    if (spans.length === 0) continue;
    if (frames && !mayMatter(page, spans, weight(group) > weight(groups[0]) / 3, frames)) continue;
    const candidate = fromGroup(page, spans, group.isChrome);
    if (candidate !== null) yield candidate;
  }
  yield* fromPlatforms(page, known() ?? []);
}
