import { NONE, type NodeId, type NodeStore, traverse } from "@tagmill/tree/internal";
import { oneLine } from "./element-text.js";

/** What goes before each child of an element, and after the last. */
const LAYOUTS = new Map<string, string[]>([
  ["mfrac", ["\\frac{", "}{", "}"]],
  ["msup", ["{", "}^{", "}"]],
  ["msub", ["{", "}_{", "}"]],
  ["msubsup", ["{", "}_{", "}^{", "}"]],
  ["mover", ["{", "}^{", "}"]],
  ["munder", ["{", "}_{", "}"]],
  ["munderover", ["{", "}_{", "}^{", "}"]],
  ["mroot", ["{", "}^{1/{", "}}"]],
]);
/** What goes before the children, between them and after them. */
const SEQUENCES = new Map<string, string[]>([
  ["msqrt", ["\\sqrt{", "", "}"]],
  ["mtext", ["\\text{", "", "}"]],
  ["mfenced", ["(", ",", ")"]],
  ["mtable", ["\\begin{matrix}", " \\\\ ", "\\end{matrix}"]],
  ["mtr", ["", " & ", ""]],
]);
const UNSHOWN = /^(?:annotation|annotation-xml|mphantom|script|style)$/;

function textAsTex(text: string): string {
  const toCommand = (character: string): string => (character === "\\" ? "\\backslash " : `\\${character}`);
  return oneLine(text)
    .replace(/[\u2061-\u2064]/g, "")
    .replace(/[\\{}%#&_$]/g, toCommand);
}

/** TeX for a formula that a page gives only as MathML. Its symbols stay the characters that they are. */
export function texOfMathMl(store: NodeStore, math: NodeId): string {
  let tex = "";
  const open: { parts: string[]; isSequence: boolean; children: number }[] = [];
  traverse(store, math, {
    enter(node) {
      if (store.isText(node)) tex += textAsTex(store.data(node));
      if (!store.isElement(node) || UNSHOWN.test(store.localName(node))) return false;
      const parent = open.at(-1);
      if (parent !== undefined && parent.children++ > 0) {
        const between = parent.isSequence ? 1 : parent.children - 1;
        if (between < parent.parts.length - 1) tex += parent.parts[between];
      }
      const name = store.localName(node);
      const parts = store.firstChild(node) === NONE ? [] : (LAYOUTS.get(name) ?? SEQUENCES.get(name) ?? []);
      tex += parts[0] ?? "";
      open.push({ parts, isSequence: SEQUENCES.has(name), children: 0 });
      return true;
    },
    leave() {
      tex += open.pop()?.parts.at(-1) ?? "";
    },
  });
  return tex.replace(/(?<![\\a-z}])\{(\w)\}(?=[_^])/g, "$1");
}
