import { type ChildNode, Element, type Node, Text } from "@tagmill/tree";
import { mentions } from "../page/name-words.js";
import { cssString } from "../selectors/spelling.js";
import { type Option, tagOf } from "../selectors/steps.js";
import { collapsed, keyOf } from "./text-key.js";

const MOST_LABEL_LENGTH = 48;
const MOST_LABEL_NODES = 12;
const MOST_BLANK_SIBLINGS = 2;
const LABEL_TAG = /^(?:th|dt|label|legend)$/;
const STRESS_TAG = /^(?:b|strong|h[2-6])$/;

/** What tells a label from the data around it. */
export interface LabelClues {
  /** The words of the field's name. */
  subject: readonly string[];
  /** The keys of the example's values, none of which is a label. */
  valueKeys: readonly string[];
}

/** Null for a text that is no label. `isMarked` says that the markup sets it apart as one. */
export function labelCost(text: string, isMarked: boolean, { subject, valueKeys }: LabelClues): number | null {
  const key = keyOf(text);
  if (text.length > MOST_LABEL_LENGTH || !/\p{L}/u.test(text)) return null;
  if (valueKeys.some((value) => value.length > 2 && key.includes(value))) return null;
  const isSure = isMarked || /[:：]$/.test(text);
  const isNamed = mentions(text, subject);
  if (!isSure && !isNamed && /\d/.test(text)) return null;
  return (isSure ? 1 : 4) * (isNamed ? 0.3 : 1) + (isNamed ? 0 : text.split(" ").length / 10);
}

/** Null for a node that is too large to be a label. */
function smallText(node: Node): string | null {
  let count = 0;
  for (const _ of node.descendants()) if (++count > MOST_LABEL_NODES) return null;
  return node instanceof Element || node instanceof Text ? node.textContent : "";
}

function isMarkedAsLabel(node: Node): boolean {
  if (!(node instanceof Element)) return false;
  if (LABEL_TAG.test(node.localName) || STRESS_TAG.test(node.localName)) return true;
  if (/label|key|term/i.test(node.className) || STRESS_TAG.test(node.firstElementChild?.localName ?? "")) return true;
  return node.localName === "td" && node.previousElementSibling === null;
}

/** `:contains` takes white space as it is written, so this is the longest part that has only plain spaces. */
function containsTest(written: string): string {
  const [longest] = written.split(/\s{2,}|[^\S ]/).sort((a, b) => b.length - a.length);
  return `:contains(${cssString(longest.trim())})`;
}

function containsLabel(node: Node, clues: LabelClues, written = smallText(node)): Option | null {
  const cost = written === null ? null : labelCost(collapsed(written), isMarkedAsLabel(node), clues);
  if (written === null || cost === null) return null;
  return { selector: containsTest(written), cost };
}

function isBlank(node: Node): boolean {
  return /^[\s:：]*$/.test(smallText(node) ?? "large");
}

function firstWithText(parent: Element): ChildNode | null {
  let at = parent.firstChild;
  while (at && isBlank(at)) at = at.nextSibling;
  return at;
}

/** Where the label's tag also holds the whole list of labels, as in nested tables, only the innermost is meant. */
function withInnermost(tag: string, test: Option, rest = ""): Option[] {
  return [
    { selector: tag + test.selector + rest, cost: test.cost },
    { selector: `${tag}${test.selector}:not(:has(${tag}))${rest}`, cost: test.cost + 0.8 },
  ];
}

/** Ways to name an element by the label before it, as a cell is, or by the label that it starts with. */
export function labelSteps(element: Element, clues: LabelClues): Option[] {
  const steps: Option[] = [];
  let rest = ` + ${tagOf(element)}`;
  let before = element.previousElementSibling;
  for (let count = 0; before && isBlank(before) && count < MOST_BLANK_SIBLINGS; count++) {
    rest = ` + ${tagOf(before)}${rest}`;
    before = before.previousElementSibling;
  }
  // Of a row of links, none is the label of the next.
  const beside = before && (before.localName !== "a" || element.localName !== "a") && containsLabel(before, clues);
  if (before && beside) steps.push(...withInnermost(tagOf(before), beside, rest));
  const first = firstWithText(element);
  const [opening] = first instanceof Text ? (/^[^:：]{1,48}[:：]/.exec(first.data.trim()) ?? []) : [];
  const inside = first && containsLabel(first, clues, opening);
  if (first && inside && (opening || first.nextSibling)) {
    // The first of several labels may not be there on the next page.
    const isOneOfMany = /[:：]\s[^:：]*[:：]/.test(smallText(element) ?? "");
    steps.push(...withInnermost(tagOf(element), { ...inside, cost: inside.cost + (isOneOfMany ? 3 : 0.2) }));
  }
  return steps;
}

/** Ways to name an element by a label anywhere in its text. */
export function holderSteps(element: Element, label: string): Option[] {
  return withInnermost(tagOf(element), { selector: containsTest(label), cost: 1.6 });
}
