import { LimitError } from "@tagmill/tokenizer";
import { detach, isVoid, knownName, NameValues } from "@tagmill/tokenizer/internal";
import {
  DOCUMENT,
  escapeAttribute,
  escapeText,
  NONE,
  type NodeId,
  type NodeStore,
  traverse,
} from "@tagmill/tree/internal";
import { type CutPage, Within } from "../blocks/cut-page.js";
import { chosenFigures } from "./figures.js";

const enum Mark {
  Dropped,
  /** Copied, with those of its children that are marked. */
  Kept,
  /** Copied with all that is inside it. */
  Whole,
}

const [INPUT, TYPE, PRE, SCRIPT, PICTURE, DIV] = "input type pre script picture div".split(" ").map(knownName);
/** These would be dropped, or would swallow what follows, when the copy is parsed as a fragment. */
const RENAMED = new NameValues([DIV, "html body frameset form"], [PRE, "xmp plaintext listing"]);
const DOUBLE_QUOTE = 0x22;
const CELLS = new NameValues([1, "td th"]);

function markContent(page: CutPage, chosen: Uint8Array): Uint8Array {
  const { store, blocks, pieces } = page;
  const marks = new Uint8Array(store.size);
  const keep = (node: NodeId, mark: Mark): void => {
    marks[node] = mark;
    for (let at = store.parent(node); at !== NONE && !marks[at]; at = store.parent(at)) marks[at] = Mark.Kept;
  };
  blocks.forEach((block, index) => {
    if (!chosen[index]) return;
    for (let at = block.firstPiece; at < block.endPiece; at++) {
      const isLineOfCode = block.within & Within.Preformatted && store.tag(pieces[at]) !== 0;
      keep(pieces[at], isLineOfCode ? Mark.Kept : Mark.Whole);
    }
  });
  for (const figure of chosenFigures(page, chosen, (node) => marks[node] !== Mark.Dropped)) {
    keep(store.tag(store.parent(figure)) === PICTURE ? store.parent(figure) : figure, Mark.Whole);
  }
  return marks;
}

/** An empty cell keeps the others in their columns, and a checkbox makes its item a task. */
function belongsToParent(store: NodeStore, node: NodeId): boolean {
  const tag = store.tag(node);
  return CELLS.of(tag) !== 0 || (tag === INPUT && store.attribute(node, TYPE) === "checkbox");
}

function startTag(store: NodeStore, element: NodeId, name: string): string {
  let tag = `<${name}`;
  for (let index = 0, count = store.attributeCount(element); index < count; index++) {
    const start = store.attributeStart(element, index);
    // A value that was written in double quotes can be copied as it stands.
    const isQuoted = start > 0 && store.source.charCodeAt(start - 1) === DOUBLE_QUOTE;
    const value = isQuoted
      ? store.source.slice(start, store.attributeEnd(element, index))
      : escapeAttribute(store.attributeValue(element, index));
    tag += ` ${store.names.text(store.attributeName(element, index))}="${value}"`;
  }
  // The parser drops the first newline of a `pre`.
  return name === "pre" ? `${tag}>\n` : `${tag}>`;
}

/** The chosen blocks, with their pictures and the elements around them, as HTML that shares no memory with the page. */
export function copyContent(page: CutPage, chosen: Uint8Array): string {
  if (!chosen.includes(1)) return "";
  const { store } = page;
  const marks = markContent(page, chosen);
  const nameOf = (element: NodeId): string => store.names.text(RENAMED.of(store.tag(element)) || store.name(element));
  let html = "";
  traverse(store, DOCUMENT, {
    enter(node: NodeId): boolean {
      const parent = store.parent(node);
      if (marks[parent] === Mark.Whole) marks[node] = Mark.Whole;
      if (!marks[node] && !belongsToParent(store, node)) return false;
      if (store.isText(node)) {
        html += store.tag(parent) === SCRIPT ? store.data(node).replaceAll("</", "< /") : escapeText(store.data(node));
      }
      if (!store.isElement(node)) return node === DOCUMENT;
      html += startTag(store, node, nameOf(node));
      if (html.length > store.limits.outputSize) throw new LimitError("outputSize", store.limits.outputSize);
      return !isVoid(store.tag(node));
    },
    leave(node: NodeId): void {
      if (node !== DOCUMENT) html += `</${nameOf(node)}>`;
    },
  });
  return detach(html);
}
