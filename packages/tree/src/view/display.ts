import { knownName, Namespace, NameValues } from "@tagmill/tokenizer/internal";
import type { NodeId, NodeStore } from "../store/node-store.js";
import { PerStore } from "../store/per-store.js";

/** How an element takes part in the flow of text. */
export enum Display {
  Inline,
  Block,
  Row,
  Cell,
  None,
}

const DEFAULTS = new NameValues(
  [
    Display.Block,
    `address article aside blockquote body caption center dd details dialog dir div dl dt fieldset figcaption figure
     footer form frameset h1 h2 h3 h4 h5 h6 header hgroup hr html legend li listing main menu nav ol optgroup option p
     plaintext pre search section summary table tbody tfoot thead ul xmp`,
  ],
  [Display.Row, "tr"],
  [Display.Cell, "td th"],
  [Display.None, "area base basefont datalist head link meta noembed noframes param rp script style template title"],
);
const UNSEEN_IN_SVG = new NameValues([1, "defs desc script style symbol title"]);
const PREFORMATTED = new NameValues([1, "listing plaintext pre textarea xmp"]);
const [STYLE, HIDDEN, DIALOG, OPEN, NOSCRIPT, ANNOTATION, ANNOTATION_XML] =
  "style hidden dialog open noscript annotation annotation-xml".split(" ").map(knownName);

const DISPLAY_DECLARATION = /(?:^|[;\s])display\s*:\s*([a-z-]+)/gi;
const WHITE_SPACE_DECLARATION = /(?:^|[;\s])white-space\s*:\s*([a-z-]+)/gi;

function lastDeclared(store: NodeStore, element: NodeId, declaration: RegExp): string | undefined {
  const style = store.attribute(element, STYLE);
  if (style === null) return undefined;
  let value: string | undefined;
  for (let match = declaration.exec(style); match; match = declaration.exec(style)) value = match[1];
  return value?.toLowerCase();
}

function fromCss(display: string | undefined): Display | undefined {
  if (display === undefined) return undefined;
  if (display === "none") return Display.None;
  if (display === "table-row") return Display.Row;
  if (display === "table-cell") return Display.Cell;
  if (/^(?:inline|contents|ruby)/.test(display)) return Display.Inline;
  return /^(?:block|flex|grid|table|list-item|flow-root|-webkit-box)/.test(display) ? Display.Block : undefined;
}

/** XML has no style sheet to say so, but an element beside words is part of them, and any other is a field. */
function isInProse(store: NodeStore, element: NodeId): boolean {
  if (store.tag(store.parent(element)) !== 0) return true;
  const neighbours = [store.previousSibling(element), store.nextSibling(element)];
  return neighbours.some((node) => store.isText(node) && /\S/.test(store.data(node)));
}

/** By a browser's own style sheet, for the element's name alone. */
export function usualDisplay(store: NodeStore, element: NodeId): Display {
  const tag = store.tag(element);
  if (tag !== 0) return tag === NOSCRIPT && store.scripting ? Display.None : DEFAULTS.of(tag);
  const name = store.name(element);
  const namespace = store.namespace(element);
  if (namespace === Namespace.Other) return isInProse(store, element) ? Display.Inline : Display.Block;
  if (namespace === Namespace.Svg && UNSEEN_IN_SVG.of(name)) return Display.None;
  const isAnnotation = namespace === Namespace.MathMl && (name === ANNOTATION || name === ANNOTATION_XML);
  return isAnnotation ? Display.None : Display.Inline;
}

/** By the element's own attributes; undefined where they do not say. */
export function declaredDisplay(store: NodeStore, element: NodeId): Display | undefined {
  if (store.namespace(element) === Namespace.Other) return undefined;
  const display = fromCss(lastDeclared(store, element, DISPLAY_DECLARATION));
  if (display !== undefined) return display;
  const hidden = store.attribute(element, HIDDEN);
  if (hidden !== null && hidden !== "until-found") return Display.None;
  return store.tag(element) === DIALOG && store.attributeIndex(element, OPEN) < 0 ? Display.None : undefined;
}

/** By the page's layout if it was rendered; else by a browser's defaults, `hidden` and the `style` attribute. */
export function displayOf(store: NodeStore, element: NodeId): Display {
  const usual = usualDisplay(store, element);
  if (usual === Display.None) return usual;
  return fromCss(store.layouts?.[element]?.display) ?? declaredDisplay(store, element) ?? usual;
}

/** Whether white space inside an element is shown as written; undefined where it follows the parent. */
export function keepsWhitespace(store: NodeStore, element: NodeId): boolean | undefined {
  const layout = store.layouts?.[element];
  if (layout?.box) return layout.keepsLines === true;
  const declared = lastDeclared(store, element, WHITE_SPACE_DECLARATION);
  if (declared === "normal" || declared === "nowrap") return false;
  return declared?.startsWith("pre") || declared === "break-spaces" || PREFORMATTED.of(store.tag(element))
    ? true
    : undefined;
}

const inherited = new PerStore<{ version: number; answers: Map<NodeId, boolean> }>();
/** Only a longer way up is remembered, so that asking about every leaf of a deep page stays linear. */
const SHORT_WAY = 64;

/** As `keepsWhitespace`, with the ancestors' say. */
export function inheritsKeptWhitespace(store: NodeStore, node: NodeId): boolean {
  const memo = inherited.get(store);
  const known = memo?.version === store.version ? memo.answers : undefined;
  const way: NodeId[] = [];
  let keeps: boolean | undefined;
  for (let at = node; keeps === undefined && store.isElement(at); at = store.parent(at)) {
    keeps = known?.get(at) ?? keepsWhitespace(store, at);
    way.push(at);
  }
  if (way.length > SHORT_WAY) {
    const answers = known ?? new Map<NodeId, boolean>();
    for (const element of way) answers.set(element, keeps ?? false);
    inherited.set(store, { version: store.version, answers });
  }
  return keeps ?? false;
}
