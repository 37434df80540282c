import { skipWhitespace } from "@tagmill/tokenizer/internal";
import { NONE, type NodeId, type NodeStore } from "@tagmill/tree/internal";
import { InsideText } from "../facts/inside-text.js";
import { apartnessOf } from "../facts/readable-text.js";
import { firstInside } from "../facts/relations.js";
import type { TreeFacts } from "../facts/tree-facts.js";
import { Apart, keepDigitsApart, markApart } from "../values/numbers/digits-apart.js";
import { Unreadable } from "../values/reading.js";
import type { Run } from "./run.js";
import { joinWithin, nodesOf, omittedFrom, textOf, textWithout } from "./text-of.js";
import { type Origin, Type, type Value } from "./types.js";

/** The one node whose text a value is, or NONE. */
export function holderOf(value: Value): NodeId {
  if (value.type === Type.Node) return value.node;
  return value.type === Type.Nodes ? value.parent || (value.nodes[0] ?? NONE) : NONE;
}

function firstWords({ store }: TreeFacts): (root: NodeId) => NodeId {
  return firstInside(store, (node) => store.isText(node) && /\S/.test(store.data(node)));
}

/** Where the text of some nodes begins, which may be lines below their element's start tag. */
export function exactOrigin(run: Run, value: Value): Origin {
  const { store } = run;
  const text = run.facts.once(firstWords)(holderOf(value));
  if (text === NONE) return value.origin;
  const start = store.start(text);
  return { ...run.originOf(text), offset: start < 0 ? start : skipWhitespace(store.source, start, store.end(text)) };
}

/** A node's own text, marked if a tag stands before it. A comment, as frameworks put between the parts of a text, is no tag. */
function markedPiece(store: NodeStore, node: NodeId): string {
  if (!store.isText(node)) return "";
  let before = store.previousSibling(node);
  while (before !== NONE && !store.isText(before) && !store.isElement(before)) before = store.previousSibling(before);
  if (store.isText(before)) return store.data(node);
  let text = markApart(store.data(node), Apart.Tag);
  if (before !== NONE || !/^\0.[-−+]?\d/.test(text)) return text;
  // A mark is seldom more than a link in a superscript.
  for (let at = store.parent(node), left = 3; left > 0 && store.isElement(at); at = store.parent(at), left--) {
    text = markApart(text, apartnessOf(store, at));
    if (store.previousSibling(at) !== NONE) break;
  }
  return text;
}

function markedTexts(facts: TreeFacts): InsideText {
  return new InsideText(facts, (node) => markedPiece(facts.store, node));
}

function markedTextOf(run: Run, value: Value): string {
  const { store } = run;
  const omitted = omittedFrom(value);
  return joinWithin(run, nodesOf(value), (node) => {
    if (omitted) return textWithout(store, node, omitted, (inner) => markedPiece(store, inner));
    return markedPiece(store, node) + run.facts.once(markedTexts).of(node);
  });
}

/** As `textOf`, but an exponent or the cents of a price do not join the number before them. */
export function textWithDigitsApart(run: Run, value: Value): string | null {
  return nodesOf(value).length === 0 ? textOf(run, value) : keepDigitsApart(markedTextOf(run, value));
}

export const FUSED: Unreadable = /* @__PURE__ */ new Unreadable(
  "its digits are in separate elements",
  "for a price, give the element itself to money(…); if they are one number, give string(…) of the element; or select one of them",
);

/** Whether a text's number exists only because a tag was taken out from between digits, as in `12<sup>99</sup>`. */
export function isFused(run: Run, text: string, value: Value): boolean {
  if (nodesOf(value).length > 0) return /\p{Nd}\s*(?:\0.\s*)+\p{Nd}/u.test(markedTextOf(run, value));
  const { markup, isAsWritten } = value.origin;
  const number = /\p{Nd}(?:[\p{Nd}.,]*\p{Nd})?/u.exec(text)?.[0];
  if (markup === undefined || number === undefined) return false;
  const marked = markedTextOf(run, markup);
  const parting = isAsWritten ? `[${Apart.Raised}${Apart.Note}]` : ".";
  const parted = marked.replace(new RegExp(`(?<=\\p{Nd})\\0${parting}(?=\\p{Nd})`, "gu"), " ");
  return marked.replace(/\0./g, "").includes(number) && !parted.replace(/\0./g, "").includes(number);
}
