import { knownName, Namespace } from "@tagmill/tokenizer/internal";
import { attributeStart, escapeText, NONE, type NodeId, type NodeStore } from "@tagmill/tree/internal";
import { cleanMathMl } from "./clean-mathml.js";
import { attributeNamed, classOf, findNearby, isWords, neighbour, oneLine, shortText } from "./element-text.js";
import { TEX_ATTRIBUTES } from "./markings.js";
import { texOfMathMl } from "./mathml-to-tex.js";

export interface Formula {
  /** On one line, and not empty. */
  tex: string;
  /** The cleaned markup inside its `<math>` element, or "" if the page has none. */
  mathMl: string;
  /** Whether it stands on a line of its own. */
  isDisplayed: boolean;
}

const [MATH, ANNOTATION, ENCODING, SCRIPT, TYPE, IMG, ALT, SVG, TITLE, ARIA_LABEL, SRC, ROLE] =
  "math annotation encoding script type img alt svg title aria-label src role".split(" ").map(knownName);
/** Each of these holds a drawing of the formula, and most hold its MathML too. */
const WRAPPER_CLASS =
  /(?:^|\s)(?:katex|katex-display|mwe-math-element|MathJax(?:_\w+)?|mjx-container|mjpage\w*)(?:$|\s)/;
const SOURCE_CLASS =
  /(?:^|\s)(?:math|arithmatex|math-(?:container|tex|renderer)|mathjax|latex(?:-rendered)?|tex|equation|ztext-math|mwe-math-fallback-[\w-]+)(?:$|\s)/;
/** Markdown converters give TeX that is still to be drawn these classes, and no delimiters. */
const BARE_CLASS = /(?:^|\s)math[ -](?:inline|display)(?:$|\s)/;
const DRAWING_CLASS = /(?:^|\s)MathJax(?:_Preview|_Display|_SVG|_SVG_Display|_CHTML)?(?:$|\s)|MJXc-display/;
const DELIMITERS: [open: string, close: string, isDisplayed: boolean][] = [
  ["\\(", "\\)", false],
  ["\\[", "\\]", true],
  ["$$", "$$", true],
  ["$", "$", false],
];
/** A service that draws the formula in its query. */
const DRAWING_ADDRESS = /[/.](?:latex|mimetex|mathtex|equation)\b[^?]{0,60}\?/i;

export function formulaOf(source: string, isDisplayed: boolean, mathMl = ""): Formula | null {
  // A comment would swallow the rest of the formula once its lines are joined.
  const written = oneLine(source.includes("\n") ? source.replace(/(\\.)|%.*/g, "$1") : source);
  const tex = /^\{\\(?:display|text)style (.*)\}$/.exec(written)?.[1].trim() ?? written;
  return tex === "" ? null : { tex, mathMl, isDisplayed };
}

function fromMathMl(store: NodeStore, math: NodeId, isDisplayed: boolean): Formula | null {
  const isTex = (node: NodeId): boolean =>
    store.isElement(node) && store.name(node) === ANNOTATION && /tex/i.test(attributeStart(store, node, ENCODING));
  const annotation = findNearby(store, math, Number.POSITIVE_INFINITY, isTex);
  const source =
    annotation === NONE
      ? (attributeNamed(store, math, "alttext") ?? declaredTex(store, math))
      : store.descendantText(annotation);
  const isBlock = isDisplayed || attributeNamed(store, math, "display") === "block";
  const mathMl = cleanMathMl(store, math);
  const formula = source ? formulaOf(source, isBlock) : null;
  if (formula === null) return />[^<]|^[^<]/.test(mathMl) ? formulaOf(texOfMathMl(store, math), isBlock, mathMl) : null;
  const annotated = `<mrow>${mathMl}</mrow><annotation encoding="application/x-tex">${escapeText(formula.tex)}</annotation>`;
  return { ...formula, mathMl: mathMl && `<semantics>${annotated}</semantics>` };
}

function fromDelimited(written: string): Formula | null {
  const text = written.trim();
  if (text.startsWith("\\begin{")) return formulaOf(text, true);
  for (const [open, close, isDisplayed] of DELIMITERS) {
    const inside = text.slice(open.length, -close.length);
    if (text.startsWith(open) && text.endsWith(close) && inside && !inside.includes(close)) {
      return formulaOf(inside, isDisplayed);
    }
  }
  return null;
}

function fromSource(source: string | null | undefined, isDisplayed: boolean): Formula | null {
  return source ? (fromDelimited(source) ?? formulaOf(source, isDisplayed)) : null;
}

function isTexScript(store: NodeStore, node: NodeId): boolean {
  return store.tag(node) === SCRIPT && attributeStart(store, node, TYPE).startsWith("math/tex");
}

function declaredTex(store: NodeStore, element: NodeId): string | undefined {
  const declared = TEX_ATTRIBUTES.map((name) => attributeNamed(store, element, name)).find(Boolean);
  if (declared) return declared;
  // Editors keep it among a component's properties.
  const quoted = /xpression":("(?:[^"\\]|\\.){1,5000}")/.exec(attributeNamed(store, element, "data-attrs") ?? "")?.[1];
  try {
    return quoted && JSON.parse(quoted);
  } catch {
    return undefined;
  }
}

/** Whether the element is MathJax's drawing of a formula whose source follows it. */
export function isFormulaDrawing(store: NodeStore, element: NodeId): boolean {
  if (!DRAWING_CLASS.test(classOf(store, element))) return false;
  const next = neighbour(store, element, "nextSibling");
  return (
    isTexScript(store, next) ||
    (store.isElement(next) &&
      DRAWING_CLASS.test(classOf(store, next)) &&
      isTexScript(store, neighbour(store, next, "nextSibling")))
  );
}

/** The MathML comes first in a wrapper, or last, after the drawing. */
function mathMlIn(store: NodeStore, wrapper: NodeId): NodeId {
  const isMath = (node: NodeId): boolean => store.isElement(node) && store.name(node) === MATH;
  const first = findNearby(store, wrapper, 6, isMath);
  return first !== NONE || store.lastChild(wrapper) === NONE
    ? first
    : findNearby(store, store.lastChild(wrapper), 2, isMath);
}

/** What the picture that an element opens with says of itself. */
function texOfDrawing(store: NodeStore, wrapper: NodeId): string | null | undefined {
  const isDrawing = (node: NodeId): boolean =>
    store.isElement(node) &&
    (store.name(node) === SVG || store.tag(node) === IMG || store.localName(node) === "mjx-math");
  const drawing = isDrawing(wrapper)
    ? wrapper
    : findNearby(store, wrapper, 6, (node) => isDrawing(node) || isWords(store, node));
  if (!store.isElement(drawing)) return null;
  if (store.tag(drawing) === IMG)
    return drawing === wrapper || shortText(store, wrapper) === "" ? store.attribute(drawing, ALT) : null;
  const source = findNearby(
    store,
    drawing,
    4,
    (node) => store.isElement(node) && (store.name(node) === TITLE || declaredTex(store, node) !== undefined),
  );
  const inner = source === NONE ? null : (declaredTex(store, source) ?? store.descendantText(source));
  return (
    declaredTex(store, drawing) ?? inner ?? store.attribute(drawing, ARIA_LABEL) ?? store.attribute(wrapper, ARIA_LABEL)
  );
}

/** The formula of a picture that a service draws from the TeX in its address, or null. */
export function formulaOfImage(store: NodeStore, image: NodeId): Formula | null {
  const address = attributeStart(store, image, SRC);
  if (!address.includes("?") || !DRAWING_ADDRESS.test(address)) return null;
  return fromSource(store.attribute(image, ALT) || store.attribute(image, TITLE), false);
}

/** The formula that a `<math>`, a script or an element marked as mathematics stands for, or null. */
export function readFormula(store: NodeStore, element: NodeId): Formula | null {
  if (store.name(element) === MATH) return fromMathMl(store, element, false);
  if (store.name(element) === SCRIPT) {
    if (!isTexScript(store, element)) return null;
    return formulaOf(store.descendantText(element), attributeStart(store, element, TYPE).includes("display"));
  }
  const names = `${store.localName(element)} ${classOf(store, element)} ${attributeStart(store, element, ROLE)}`;
  const isSource = SOURCE_CLASS.test(names);
  const isNamed = isSource || WRAPPER_CLASS.test(names);
  const isBlock = store.namespace(element) === Namespace.Html && /^(?:div|section|p|figure) /.test(names);
  const isDisplayed =
    /display|block/.test(names) ||
    attributeNamed(store, element, "display") === "true" ||
    (isBlock && !/inline/.test(names));
  const declared = declaredTex(store, element);
  if (declared !== undefined) {
    // A spreadsheet has formulas too, beside the values that it shows.
    const first = findNearby(
      store,
      element,
      8,
      (node) =>
        isWords(store, node) ||
        (store.isElement(node) && (store.name(node) === SVG || /math|katex/i.test(classOf(store, node)))),
    );
    if (isNamed || /math|katex|equation/i.test(names) || !store.isText(first)) return fromSource(declared, isDisplayed);
  }
  if (!isNamed) return null;
  const math = isSource && !WRAPPER_CLASS.test(names) ? NONE : mathMlIn(store, element);
  if (math !== NONE) return fromMathMl(store, math, isDisplayed);
  const only = store.firstChild(element);
  if (isSource && store.isText(only) && store.nextSibling(only) === NONE) {
    return BARE_CLASS.test(names) ? fromSource(store.data(only), isDisplayed) : fromDelimited(store.data(only));
  }
  const isAlone =
    store.firstChild(element) === NONE ||
    store.name(element) === SVG ||
    !isSource ||
    neighbour(store, firstElement(store, element), "nextSibling") === NONE;
  return isAlone ? fromSource(texOfDrawing(store, element), isDisplayed) : null;
}

function firstElement(store: NodeStore, parent: NodeId): NodeId {
  const first = store.firstChild(parent);
  return store.isElement(first) ? first : neighbour(store, first, "nextSibling");
}
