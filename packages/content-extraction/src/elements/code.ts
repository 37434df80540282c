import { knownName, NameValues, noteShape } from "@tagmill/tokenizer/internal";
import {
  attributeStart,
  Display,
  displayOf,
  keepsWhitespace,
  NONE,
  type NodeId,
  type NodeStore,
  traverse,
  type View,
} from "@tagmill/tree/internal";
import { attributeNamed, classOf, findNearby } from "./element-text.js";
import { Listing } from "./listing.js";

export interface Code {
  text: string;
  /** Letters, digits and `+#._-` only; empty if the page does not say. */
  language: string;
}

const [BR, CODE, PRE, TD, TH, TR, SPAN, STYLE] = "br code pre td th tr span style".split(" ").map(knownName);
const CONTROLS = new NameValues([1, "button select summary svg"]);
const CONTROL_CLASS =
  /copy-?(?:code|button|btn)|hljs-button|(?:^|\s)(?:md-annotation|twoslash-popup-container)(?:$|\s)/i;
const LINES = new NameValues([1, "li tr"]);
const LINE_CLASS = /(?:^|[\s_-])line(?:$|\s)|[cC]odeLine(?:$|[\s_])/;
const GUTTER_CLASS =
  /line[-_]?n(?:um|o|r)|gutter|(?:^|[\s_-])(?:lnt?|gl|nums?|numbers?|numbering|rownum|blob-num)(?:$|[\s_-])/i;
/** In code, `number` and `num` are how highlighters mark a literal. */
const INLINE_GUTTER_CLASS = /line[-_]?n(?:um|o|r)|gutter|numbering|(?:^|\s)(?:lnt?|gl|hljs-ln-n)(?:$|\s)/i;
const CODE_CLASS = /code|highlight|syntax|hljs|chroma|crayon/i;
const LANGUAGE_CLASS =
  /(?:^|\s)(?:(?:language|lang|highlight-source|highlight-text|highlight|mw-highlight-lang|src)-|lang:|brush: ?|sourceCode )([a-z][\w+#.-]{0,29})(?=$|[\s;])/i;
const BARE_LANGUAGE_CLASS =
  /(?:^|\s)(bash|c|cpp|csharp|css|diff|go|html|java|javascript|js|json|kotlin|lua|perl|php|python|ruby|rust|scala|sh|shell|sql|swift|toml|ts|typescript|xml|yaml)(?=$|\s)/;
const NO_LANGUAGE =
  /^(?:none|default|plain|plaintext|text|txt|nohighlight|undefined|null|auto|container|wrap(?:per)?)$/;

const DEEPEST_IN_GUTTER = 6;
const LONGEST_WRAPPER_TAG = 2000;

/** Whether the element holds only line numbers, which count upwards. It gives up on deep nesting, to stay linear. */
function holdsLineNumbers(store: NodeStore, element: NodeId): boolean {
  let last = -1;

  for (let at = store.firstChild(element); at !== NONE; at = store.following(at, element)) {
    let above = at;
    for (let left = DEEPEST_IN_GUTTER; left > 0 && above !== element; left--) above = store.parent(above);
    if (above !== element) return false;
    if (!store.isText(at)) continue;
    for (const word of store.data(at).split(/[\s.:|]+/)) {
      if (word === "") continue;
      if (!/^\d{1,7}$/.test(word) || (last >= 0 && Number(word) !== last + 1)) return false;
      last = Number(word);
    }
  }
  return true;
}

function isGutter(store: NodeStore, element: NodeId, names: string): boolean {
  const tag = store.tag(element);
  if (tag === CODE || tag === PRE) return false;
  const isMarked =
    tag === TD || tag === TH
      ? GUTTER_CLASS.test(names) || isBareGutter(store, element)
      : INLINE_GUTTER_CLASS.test(names) || /user-select: ?none/.test(attributeStart(store, element, STYLE));
  return isMarked && holdsLineNumbers(store, element);
}

/** The first cell of a row, with its numbers in a `<pre>` of their own. */
function isBareGutter(store: NodeStore, cell: NodeId): boolean {
  const first = findNearby(store, store.parent(cell), 3, (node) => store.isElement(node));
  return first === cell && findNearby(store, cell, 5, (node) => store.tag(node) === PRE) !== NONE;
}

/** Whether a table only sets line numbers beside code. */
export function isCodeTable(store: NodeStore, table: NodeId): boolean {
  const gutter = findNearby(store, table, 8, (node) => store.tag(node) === TD);
  if (gutter === NONE || store.tag(store.parent(gutter)) !== TR) return false;
  const cells = [];
  for (let at = store.nextSibling(gutter); at !== NONE; at = store.nextSibling(at)) {
    if (store.isElement(at)) cells.push(at);
  }
  if (cells.length !== 1 || !isGutter(store, gutter, classOf(store, gutter))) return false;
  if (CODE_CLASS.test(`${classOf(store, table)} ${classOf(store, cells[0])}`)) return true;
  return findNearby(store, cells[0], 6, (node) => store.tag(node) === PRE) !== NONE;
}

function languageOn(store: NodeStore, element: NodeId, isOwn: boolean): string | undefined {
  const names = classOf(store, element);
  const declared = attributeNamed(store, element, "data-language") ?? attributeNamed(store, element, "data-lang");
  if (declared !== null && (isOwn || CODE_CLASS.test(names)) && /^[\w+#.-]{1,30}$/.test(declared)) return declared;
  const prefixed = LANGUAGE_CLASS.exec(names)?.[1];
  // On a wrapper, `lang-en` is as likely to be the language of the prose.
  if (prefixed !== undefined && (isOwn || !/(?:^|\s)lang-/.test(names))) return prefixed;
  if (!isOwn && !CODE_CLASS.test(names)) return undefined;
  return BARE_LANGUAGE_CLASS.exec(`${names} ${attributeNamed(store, element, "lang") ?? ""}`)?.[1];
}

function languageOf(store: NodeStore, block: NodeId, inner: NodeId): string {
  let language = (inner === NONE ? undefined : languageOn(store, inner, true)) ?? languageOn(store, block, true);
  let wrapper = store.parent(block);
  for (let left = 3; left > 0 && language === undefined && store.isElement(wrapper); left--) {
    // Reading a huge start tag again for each block inside it would be quadratic.
    const isSmall = store.start(store.firstChild(wrapper)) - store.start(wrapper) < LONGEST_WRAPPER_TAG;
    if (isSmall) language = languageOn(store, wrapper, false);
    wrapper = store.parent(wrapper);
  }
  language = language?.toLowerCase() ?? "";
  return NO_LANGUAGE.test(language) ? "" : language;
}

/** Highlighters that put each line in an element often leave the line ends to their style sheet. */
export function isLineOfCode(store: NodeStore, element: NodeId, classes = classOf(store, element)): boolean {
  const tag = store.tag(element);
  if (LINES.of(tag) || LINE_CLASS.test(classes)) return true;
  if (tag !== SPAN || store.attributeCount(element) === (classes === "" ? 0 : 1)) return false;
  return attributeNamed(store, element, "data-line") !== null || displayOf(store, element) === Display.Block;
}

function endsLinesInMarkup(store: NodeStore, block: NodeId): boolean {
  if (keepsWhitespace(store, block)) return false;
  const endsLine = (node: NodeId): boolean =>
    store.tag(node) === BR ||
    (store.isElement(node) && isLineOfCode(store, node) && displayOf(store, node) !== Display.Inline);
  return findNearby(store, block, 200, endsLine) !== NONE;
}

/** The lines of a block of code, without line numbers, copy buttons and the elements that `isLeftOut`. */
export function readCode(view: View, block: NodeId, isLeftOut: (element: NodeId) => boolean): Code {
  const { store } = view;
  const listing = noteShape(new Listing());
  let inner = NONE;
  let preDepth = endsLinesInMarkup(store, block) ? 0 : 1;
  const isLines: boolean[] = [];
  traverse(store, block, {
    enter(node) {
      if (store.isText(node)) {
        const data = store.data(node);
        if (preDepth === 0) listing.addFlowing(data);
        else if (data !== "") listing.add(data);
      }
      if (!store.isElement(node)) return false;
      const tag = store.tag(node);
      const classes = classOf(store, node);
      if (node !== block) {
        if (CONTROLS.of(store.name(node)) || isLeftOut(node) || isGutter(store, node, classes)) return false;
        if (CONTROL_CLASS.test(classes)) return false;
      }
      if (tag === BR) listing.addBreak();
      if (tag === PRE) preDepth++;
      if (tag === CODE && inner === NONE) inner = node;
      const isLine = node !== block && isLineOfCode(store, node, classes);
      if (isLine) listing.openLine();
      else if (view.display(node) !== Display.Inline) listing.boundary();
      isLines.push(isLine);
      return true;
    },
    leave(node) {
      if (store.tag(node) === PRE) preDepth--;
      if (isLines.pop()) listing.closeLine(view.display(node) !== Display.Inline);
      else if (view.display(node) !== Display.Inline) listing.boundary();
    },
  });
  return { text: listing.finish(), language: languageOf(store, block, inner) };
}
