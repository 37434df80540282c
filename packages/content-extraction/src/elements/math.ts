import { knownName } from "@tagmill/tokenizer/internal";
import { NONE, type NodeId, type NodeStore } from "@tagmill/tree/internal";
import { attributeNamed, findNearby, oneLine, shortText } from "./element-text.js";

export interface Formula {
  /** On one line. Empty if the page has only MathML. */
  tex: string;
  isBlock: boolean;
  /** The `<math>` element, or NONE. */
  mathMl: NodeId;
}

const [MATH, ANNOTATION, ENCODING, SCRIPT, TYPE, IMG, ALT] = "math annotation encoding script type img alt"
  .split(" ")
  .map(knownName);
const MATH_CLASS = /math|katex|tex|equation/i;
/** Each of these holds the formula twice: as MathML, and as a drawing. */
const WRAPPER_CLASS = /(?:^|\s)(?:katex|katex-display|mwe-math-element|MathJax)(?:$|\s)/;
const SOURCE_CLASS =
  /(?:^|\s)(?:math|arithmatex|math-container|math-tex|mathjax|latex|tex|equation|ztext-math)(?:$|\s)/;
const DRAWING_CLASS = /(?:^|\s)MathJax(?:_Preview|_Display|_SVG|_SVG_Display|_CHTML)?(?:$|\s)|MJXc-display/;
const DELIMITERS: [open: string, close: string, isBlock: boolean][] = [
  ["\\(", "\\)", false],
  ["\\[", "\\]", true],
  ["$$", "$$", true],
  ["$", "$", false],
];

function formula(source: string, isBlock: boolean, mathMl: NodeId = NONE): Formula {
  // A comment would swallow the rest of the formula once its lines are joined.
  const tex = oneLine(source.includes("\n") ? source.replace(/(\\.)|%.*/g, "$1") : source);
  const styled = /^\{\\(?:display|text)style (.*)\}$/.exec(tex);
  return { tex: styled ? styled[1].trim() : tex, isBlock, mathMl };
}

function fromMathMl(store: NodeStore, math: NodeId): Formula {
  const isTex = (node: NodeId): boolean =>
    store.isElement(node) && store.name(node) === ANNOTATION && /tex/i.test(store.attribute(node, ENCODING) ?? "");
  const annotation = findNearby(store, math, Number.POSITIVE_INFINITY, isTex);
  const source = annotation === NONE ? attributeNamed(store, math, "alttext") : store.descendantText(annotation);
  return formula(source ?? "", attributeNamed(store, math, "display") === "block", math);
}

function fromDelimited(text: string): Formula | null {
  if (text.startsWith("\\begin{")) return formula(text, true);
  for (const [open, close, isBlock] of DELIMITERS) {
    const inside = text.slice(open.length, -close.length);
    if (text.startsWith(open) && text.endsWith(close) && inside && !inside.includes(close)) {
      return formula(inside, isBlock);
    }
  }
  return null;
}

function isTexScript(store: NodeStore, node: NodeId): boolean {
  return store.tag(node) === SCRIPT && (store.attribute(node, TYPE)?.startsWith("math/tex") ?? false);
}

/** Whether the element is MathJax's drawing of a formula whose source follows it. */
export function isFormulaDrawing(store: NodeStore, element: NodeId, names: string): boolean {
  if (!DRAWING_CLASS.test(names)) return false;
  const next = store.nextSibling(element);
  return isTexScript(store, next) || (next !== NONE && isTexScript(store, store.nextSibling(next)));
}

/** The formula that an element with these class names stands for, or null. */
export function readFormula(store: NodeStore, element: NodeId, names: string): Formula | null {
  const name = store.name(element);
  if (name === MATH) return fromMathMl(store, element);
  if (name === SCRIPT) {
    if (!isTexScript(store, element)) return null;
    return formula(store.descendantText(element), store.attribute(element, TYPE)?.includes("display") ?? false);
  }
  if (names === "" || !MATH_CLASS.test(names)) return null;
  const isSource = SOURCE_CLASS.test(names);
  if (!isSource && !WRAPPER_CLASS.test(names)) return null;
  const isBlock = /display|block/.test(names);
  const declared = ["data-tex", "data-latex", "data-math"]
    .map((key) => attributeNamed(store, element, key))
    .find(Boolean);
  if (declared) return formula(declared, isBlock);
  if (name === IMG) {
    const alt = store.attribute(element, ALT);
    return alt ? (fromDelimited(alt) ?? formula(alt, isBlock)) : null;
  }
  if (isSource) return fromDelimited(shortText(store, element, 3) ?? "");
  const math = findChildMath(store, element);
  if (math === NONE) return null;
  const found = fromMathMl(store, math);
  return { ...found, isBlock: found.isBlock || isBlock };
}

/** The MathML comes first in a wrapper, or last, after the drawing. */
function findChildMath(store: NodeStore, wrapper: NodeId): NodeId {
  const isMath = (node: NodeId): boolean => store.isElement(node) && store.name(node) === MATH;
  const first = findNearby(store, wrapper, 6, isMath);
  return first !== NONE || store.lastChild(wrapper) === NONE
    ? first
    : findNearby(store, store.lastChild(wrapper), 2, isMath);
}
