import { knownName, NameValues } from "@tagmill/tokenizer/internal";
import { Display, displayOf, NONE, type NodeId, type NodeStore, traverse } from "@tagmill/tree/internal";
import { attributeNamed, classOf, findNearby } from "./element-text.js";

export interface Code {
  text: string;
  /** Letters, digits and `+#._-` only; empty if the page does not say. */
  language: string;
}

const [BR, CODE, PRE, TD, TH, TR] = "br code pre td th tr".split(" ").map(knownName);
const CONTROLS = new NameValues([1, "button select svg"]);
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

function isGutter(store: NodeStore, element: NodeId): boolean {
  const tag = store.tag(element);
  if (tag === CODE || tag === PRE) return false;
  const names = classOf(store, element);
  const isMarked =
    tag === TD || tag === TH
      ? GUTTER_CLASS.test(names) || isBareGutter(store, element)
      : INLINE_GUTTER_CLASS.test(names) || /user-select: ?none/.test(attributeNamed(store, element, "style") ?? "");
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
  if (cells.length !== 1 || !isGutter(store, gutter)) return false;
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
function isLine(store: NodeStore, element: NodeId): boolean {
  const display = displayOf(store, element);
  return display !== Display.Inline || /(?:^|\s)(?:code-|token-)?line(?:$|\s)/.test(classOf(store, element));
}

/** The lines of a `<pre>` or a code table, without line numbers and copy buttons. */
export function readCode(store: NodeStore, block: NodeId): Code {
  let text = "";
  let isAtLineStart = true;
  let owesLineEnd = false;
  let inner = NONE;
  let preDepth = 0;
  const add = (piece: string): void => {
    if (owesLineEnd && !isAtLineStart && !piece.startsWith("\n")) text += "\n";
    text += piece;
    owesLineEnd = false;
    isAtLineStart = piece.endsWith("\n");
  };
  const isTable = store.localName(block) === "table";
  traverse(store, block, {
    enter(node) {
      if (store.isText(node)) {
        const data = store.data(node);
        // Outside a <pre>, the markup's own indentation lies between the rows and lines.
        const isIndentation = isTable && preDepth === 0 && data.includes("\n") && data.trim() === "";
        if (data !== "" && !isIndentation) add(data);
      }
      if (!store.isElement(node)) return false;
      const tag = store.tag(node);
      if (node !== block) {
        if (CONTROLS.of(store.name(node)) || displayOf(store, node) === Display.None) return false;
        if (isGutter(store, node)) return false;
      }
      if (tag === BR) add("\n");
      if (tag === PRE) preDepth++;
      if (tag === CODE && inner === NONE) inner = node;
      owesLineEnd ||= isLine(store, node);
      return true;
    },
    leave(node) {
      if (store.tag(node) === PRE) preDepth--;
      owesLineEnd ||= isLine(store, node);
    },
  });
  text = text.replace(/\r\n?/g, "\n").replaceAll("\u00a0", " ").replaceAll("\0", "").trimEnd();
  const firstLine = text.lastIndexOf("\n", text.length - text.trimStart().length) + 1;
  return { text: text.slice(firstLine), language: languageOf(store, block, inner) };
}
