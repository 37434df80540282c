import { knownName, NameValues } from "@tagmill/tokenizer/internal";
import type { Line, Part, Span } from "../page/outline.js";
import type { ForumPage } from "./forum-page.js";
import type { Frame } from "./frames.js";
import { CONTROLS, QUOTATION, SIGNATURE } from "./markup-names.js";

const [HR, BLOCKQUOTE] = ["hr", "blockquote"].map(knownName);
const NEVER_WORDS = new NameValues([1, "button input label nav"]);
const CODE = new NameValues([1, "pre code"]);
const EDIT_NOTE =
  /^(?:last edited (?:by|on|:)|edited (?:by \S+ on|\d+ times?|.{0,30}\d.{0,20} by \S)|zuletzt (?:bearbeitet|geändert)|geändert von|(?:dernière )?modifi\S+ par|本帖最后由)/i;
const BUTTON_WORDS =
  /^(?:(?:reply|quote|report|share|like|edit|permalink|antworten|répondre|responder|回复|回覆|引用|举报|返信)\W*)+$/i;
const EXPANDER = /^(?:expand full comment|read more|show more|click to expand|展开全文)\W*$/i;
/** Mail's, and phpBB's. */
const SIGNATURE_RULE = /^(?:--|_{17,18})$/;
const ANY_RULE = /^[-_=~*]{2,}$/;
const LONGEST_SIGNATURE = 600;

/** What is inside a post's body and not its writer's words, and what there is another's. */
export interface Trimmings {
  omitted: Part[];
  quotations: Part[];
}

/** From the last rule of a body to its end. */
function tailOf({ outline }: ForumPage, span: Span): { span: Span; text: string; isSignature: boolean } | null {
  let text = "";
  for (let at = span.end - 1; at > span.index && text.length < LONGEST_SIGNATURE; at--) {
    const part = outline.parts[at];
    if (part.tag === BLOCKQUOTE || CODE.of(part.tag)) return null;
    const words = part.tag === 0 ? outline.textOf(part) : "";
    const isRule = part.tag === HR || (ANY_RULE.test(words) && outline.lines[part.line].texts.length === 1);
    if (isRule)
      return text === "" || part.line <= outline.parts[span.index].line
        ? null
        : { span: { index: at, end: span.end }, text, isSignature: SIGNATURE_RULE.test(words) };
    text += words;
  }
  return null;
}

function trim(page: ForumPage, body: Part, span: Span, isFurniture: (line: Line) => boolean): Trimmings {
  const { outline } = page;
  const trimmings: Trimmings = { omitted: [], quotations: [] };
  let [quotationEnd, blockquoteEnd] = [0, 0];
  for (let at = body.index + 1; at < span.end; at++) {
    const part = outline.parts[at];
    const names = outline.namesOf(part);
    const isMost = part.length * 2 > body.length;
    const isOmitted =
      part.tag === 0
        ? at >= Math.max(quotationEnd, blockquoteEnd) && isFurniture(outline.lines[part.line])
        : NEVER_WORDS.of(part.tag) ||
          (names !== "" &&
            ((SIGNATURE.test(names) && part.length < body.length) ||
              (CONTROLS.test(names) && part.length < 200 && (!isMost || part.linkLength > 0))));
    if (isOmitted) trimmings.omitted.push(part);
    if (isOmitted || CODE.of(part.tag)) at = part.end - 1;
    else if (part.tag === BLOCKQUOTE) blockquoteEnd = Math.max(blockquoteEnd, part.end);
    else if (part.isBlock && at >= Math.max(quotationEnd, blockquoteEnd) && QUOTATION.test(names)) {
      quotationEnd = part.end;
      if (!outline.parts.slice(at, part.end).some(({ tag }) => tag === BLOCKQUOTE)) trimmings.quotations.push(part);
    }
  }
  return trimmings;
}

/** By frame. `bylines` are the texts of each post's author and date. */
export function findTrimmings(
  page: ForumPage,
  frames: readonly Frame[],
  bylines: readonly (Part | undefined)[][],
): Trimmings[] {
  const { outline } = page;
  const spans = frames.map(({ body, end }) => ({ index: body.index, end: Math.min(body.end, end) }));
  const recurs = page.recurringTexts(spans.slice(0, 30));
  const tails = spans.map((span) => tailOf(page, span));
  const counts = new Map<string, number>();
  for (const tail of tails) if (tail) counts.set(tail.text, (counts.get(tail.text) ?? 0) + 1);
  return frames.map(({ body }, at) => {
    const ownLines = new Set(bylines[at].map((part) => part && outline.lines[part.line]));
    const isFurniture = (line: Line): boolean => {
      if (line.length > 240) return false;
      const text = outline.textOfLine(line);
      const isButtons =
        (line.linkLength * 2 > line.length && (recurs(line) || BUTTON_WORDS.test(text))) || EXPANDER.test(text);
      return (ownLines.has(line) && line.length < body.length) || isButtons || EDIT_NOTE.test(text);
    };
    const tail = tails[at];
    const isSigned = tail !== null && (tail.isSignature || (counts.get(tail.text) ?? 0) > 1);
    const end = isSigned ? tail.span.index : spans[at].end;
    const trimmings = trim(page, body, { index: body.index, end }, isFurniture);
    // A signature, or the replies that lie inside this post.
    trimmings.omitted.push(...outline.childrenOf({ index: end, end: body.end }));
    return trimmings;
  });
}
