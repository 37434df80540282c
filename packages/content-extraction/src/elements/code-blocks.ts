import { knownName, NameValues } from "@tagmill/tokenizer/internal";
import {
  attributeStart,
  Display,
  displayOf,
  keepsWhitespace,
  NONE,
  type NodeId,
  type NodeStore,
} from "@tagmill/tree/internal";
import { isLineOfCode } from "./code.js";
import { classOf, findNearby, isWords, neighbour } from "./element-text.js";

const [BR, PRE, STYLE] = ["br", "pre", "style"].map(knownName);
/** A line end in the source of these is more often wrapping than a line of code. */
const TEXT_HOLDERS = new NameValues([1, "p li dt td th a span h1 h2 h3 h4 h5 h6"]);
const PROSE = new NameValues([1, "p table ul h1 h2 h3 h4 h5 h6 img textarea"]);
const BLOCK_CLASS = /(?:^|[\s_-])(?:block|codeblock|multiline)(?:$|\s)/i;
const LISTING_CLASS = /(?:^|\s)(?:(?:w3-|source-?)?code|code[-_]?block|programlisting)(?:$|\s)/i;
const EDITOR_CLASS = /(?:^|\s)(?:fragment|CodeMirror-code|cm-content|view-lines)(?:$|\s)/;
const FIXED_WIDTH = /font-family:[^;]*(?:monospace|consolas|menlo|courier)/i;
const MOST_NODES = 200;

function standsAlone(store: NodeStore, element: NodeId): boolean {
  return (["previousSibling", "nextSibling"] as const).every((side) => {
    const beside = neighbour(store, element, side);
    if (beside === NONE || store.tag(beside) === BR) return true;
    return (
      store.isElement(beside) &&
      (displayOf(store, beside) !== Display.Inline || store.tag(beside) === store.tag(element))
    );
  });
}

function hasLineEnd(store: NodeStore, element: NodeId, pattern: RegExp): boolean {
  const endsLine = (node: NodeId): boolean =>
    store.isText(node)
      ? pattern.test(store.data(node))
      : store.tag(node) === BR || (store.isElement(node) && isLineOfCode(store, node));
  return findNearby(store, element, MOST_NODES, endsLine) !== NONE;
}

/** Whether a `<code>` outside any `<pre>` is a block of code, and not a few words of a sentence. */
export function isBlockOfCode(store: NodeStore, code: NodeId): boolean {
  const first = store.firstChild(code);
  if (first === NONE) return false;
  const isOneLine = store.nextSibling(first) === NONE && store.isText(first) && !store.data(first).includes("\n");
  if (isOneLine && store.attributeCount(code) === 0) return false;
  if (findNearby(store, code, 4, (node) => store.tag(node) === PRE) !== NONE) return false;
  if (displayOf(store, code) === Display.Block) return true;
  if (!standsAlone(store, code)) return false;
  if (BLOCK_CLASS.test(classOf(store, code))) return true;
  if (isOneLine) return false;
  const mayWrap =
    TEXT_HOLDERS.of(store.tag(store.parent(code))) &&
    !keepsWhitespace(store, code) &&
    !/lang/.test(classOf(store, code));
  return hasLineEnd(store, code, mayWrap ? /[;{}]\n/ : /\n/);
}

/** Whether an element that is neither `<pre>` nor `<code>` is marked as a listing, and has the lines of one. */
export function isCodeWithoutPre(store: NodeStore, element: NodeId): boolean {
  const classes = classOf(store, element);
  const isEditor = EDITOR_CLASS.test(classes);
  if ((!isEditor && !LISTING_CLASS.test(classes)) || displayOf(store, element) === Display.Inline) return false;
  if (isEditor) {
    const first = findNearby(
      store,
      element,
      12,
      (node) => isWords(store, node) || (store.isElement(node) && isLineOfCode(store, node)),
    );
    return store.isElement(first);
  }
  const isOther = (node: NodeId): boolean =>
    store.tag(node) === PRE || store.localName(node) === "code" || PROSE.of(store.tag(node)) !== 0;
  return findNearby(store, element, MOST_NODES, isOther) === NONE && hasLineEnd(store, element, /\S[ \t]*\n\s*\S/);
}

/** Whether a block keeps its white space and is set in a fixed-width font, as code pasted from an editor is. */
export function isPastedCode(store: NodeStore, element: NodeId): boolean {
  return (
    FIXED_WIDTH.test(attributeStart(store, element, STYLE)) &&
    keepsWhitespace(store, element) === true &&
    displayOf(store, element) === Display.Block
  );
}
