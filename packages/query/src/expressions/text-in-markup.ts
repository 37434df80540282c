import { skipWhitespace } from "@tagmill/tokenizer/internal";
import { NONE, type NodeId } from "@tagmill/tree/internal";
import { InsideText } from "../facts/inside-text.js";
import { firstInside } from "../facts/relations.js";
import type { TreeFacts } from "../facts/tree-facts.js";
import type { Run } from "./run.js";
import { type Origin, Type, type Value } from "./types.js";

/** The one element whose text a value is, or NONE. */
function holderOf(value: Value): NodeId {
  if (value.type === Type.Node) return value.node;
  return value.type === Type.Nodes ? value.parent || value.nodes[0] : NONE;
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

/** Text with a NUL wherever a tag stood. A comment, as frameworks put between the parts of a text, is no tag. */
function markedText(facts: TreeFacts): InsideText {
  const { store } = facts;
  return new InsideText(facts, (node) => {
    if (!store.isText(node)) return "";
    let before = store.previousSibling(node);
    while (before !== NONE && !store.isText(before) && !store.isElement(before)) before = store.previousSibling(before);
    return (store.isText(before) ? "" : "\0") + store.data(node);
  });
}

/** Whether a tag stands between two digits, as in `12<sup>99</sup>`, where the joined text would be another number. */
export function hasTagBetweenDigits(run: Run, value: Value): boolean {
  return /\p{Nd}\s*\0[\s\0]*\p{Nd}/u.test(run.facts.once(markedText).of(holderOf(value)));
}
