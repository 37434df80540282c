import { knownName } from "@tagmill/tokenizer/internal";
import type { NodeId, NodeStore } from "../store/node-store.js";
import { attributeStart } from "./attribute-start.js";

const [CLASS, ID, MEDIA] = ["class", "id", "media"].map(knownName);
const SIMPLE_SELECTOR = /^([a-z][a-z\d]*)?([.#])([\w-]+)$/;
const NAME_IN_SELECTOR = /[.#][\w-]+/g;
const FOR_SCREENS = /^(?:all|screen|)$/i;
const SKETCHES = 1024;

/** A look that a style sheet can give an element. Both patterns match a declaration, and are global. */
export interface Effect {
  given: RegExp;
  undone: RegExp;
}

function withoutComments(css: string): string {
  let result = "";
  let from = 0;
  for (let open = css.indexOf("/*"); open >= 0; open = css.indexOf("/*", from)) {
    result += css.slice(from, open);
    const close = css.indexOf("*/", open + 2);
    from = close < 0 ? css.length : close + 2;
  }
  return result + css.slice(from);
}

/** Visits the selector list of each rule that has a declaration, and says whether it is nested, as in `@media`. */
function eachRule(css: string, declaration: RegExp, visit: (selectors: string, isNested: boolean) => void): void {
  let depth = 0;
  let selectorStart = 0;
  let selectorEnd = 0;
  let afterBrace = 0;
  let open = css.indexOf("{");
  let close = css.indexOf("}");
  declaration.lastIndex = 0;
  while (declaration.test(css)) {
    const found = declaration.lastIndex;
    let isNewRule = false;
    while (open >= 0 && open < found) {
      for (; close >= 0 && close < open; close = css.indexOf("}", close + 1)) {
        depth = Math.max(0, depth - 1);
        afterBrace = close + 1;
      }
      depth++;
      selectorStart = afterBrace;
      selectorEnd = open;
      afterBrace = open + 1;
      open = css.indexOf("{", afterBrace);
      isNewRule = true;
    }
    if (isNewRule) visit(css.slice(selectorStart, selectorEnd), depth > 1);
  }
}

/** A number that tells most names apart without cutting them from their text. */
function sketchOf(text: string, start: number, end: number): number {
  return (text.charCodeAt(start) * 97 + text.charCodeAt(end - 1) * 13 + (end - start) * 211) & (SKETCHES - 1);
}

/** The classes and ids to which some style sheets give an effect outright: at every width, and in every state. */
export class ClassRules {
  private readonly sheets: string[] = [];
  /** Selectors such as `.old`, `span.old` and `#note`. */
  private readonly selectors = new Set<string>();
  private readonly sketches = new Uint8Array(SKETCHES);
  private undone: Set<string> | undefined;

  constructor(
    private readonly store: NodeStore,
    styleElements: readonly NodeId[],
    private readonly effect: Effect,
  ) {
    for (const element of styleElements) {
      const css = withoutComments(store.descendantText(element));
      this.sheets.push(css);
      if (!FOR_SCREENS.test(store.attribute(element, MEDIA) ?? "")) continue;
      eachRule(css, effect.given, (selectors, isNested) => {
        if (!isNested) this.add(selectors);
      });
    }
  }

  /** `classes` is the element's `class`, which callers have at hand. */
  affects(element: NodeId, classes: string = attributeStart(this.store, element, CLASS)): boolean {
    if (this.selectors.size === 0) return false;
    const id = attributeStart(this.store, element, ID);
    if (id !== "" && this.affectsName(element, "#", id, 0, id.length)) return true;
    for (let start = 0, end = 0; start < classes.length; start = ++end) {
      while (end < classes.length && classes.charCodeAt(end) > 0x20) end++;
      // As in `hidden md:block`, where a utility class undoes the effect on wider screens.
      if (end > start && this.affectsName(element, ".", classes, start, end)) return !classes.includes(":");
    }
    return false;
  }

  private add(selectors: string): void {
    for (const written of selectors.slice(selectors.lastIndexOf(";") + 1).split(",")) {
      const match = SIMPLE_SELECTOR.exec(written.trim());
      if (match === null) continue;
      this.selectors.add(match[0]);
      this.sketches[sketchOf(match[3], 0, match[3].length)] = 1;
    }
  }

  private affectsName(element: NodeId, sign: string, text: string, start: number, end: number): boolean {
    if (this.sketches[sketchOf(text, start, end)] === 0) return false;
    const name = sign + text.slice(start, end);
    if (!this.selectors.has(name) && !this.selectors.has(this.store.localName(element) + name)) return false;
    this.undone ??= this.findUndone();
    return !this.undone.has(name);
  }

  private findUndone(): Set<string> {
    const undone = new Set<string>();
    for (const css of this.sheets) {
      eachRule(css, this.effect.undone, (selectors) => {
        for (const name of selectors.match(NAME_IN_SELECTOR) ?? []) undone.add(name);
      });
    }
    return undone;
  }
}
