import { knownName } from "@tagmill/tokenizer/internal";
import type { NodeId, NodeStore } from "@tagmill/tree/internal";
import { attributeStart } from "./attribute-start.js";
import { extendHash, hashOf } from "./hashes.js";

const [CLASS, ID, MEDIA] = ["class", "id", "media"].map(knownName);
// The look-behind rules out `backface-visibility` and custom properties.
const HIDING = /(?<![\w-])(?:display\s{0,3}:\s{0,3}none|visibility\s{0,3}:\s{0,3}hidden)/gi;
const SHOWING = /(?<![\w-])(?:display\s{0,3}:\s{0,3}(?!none)[a-z-]|visibility\s{0,3}:\s{0,3}visible)/gi;
const SIMPLE_SELECTOR = /^(?:div|span|p)?([.#][\w-]+)$/;
const NAME_IN_SELECTOR = /[.#][\w-]+/g;
const CLASS_SEED = hashOf(".");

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

/** The classes and ids that a page's own style sheets hide outright: at every width, and in every state. */
export class StyleRules {
  private readonly sheets: string[] = [];
  private readonly hidden = new Set<number>();
  private hidesIds = false;
  private shown: Set<number> | undefined;

  constructor(
    private readonly store: NodeStore,
    styleElements: NodeId[],
  ) {
    for (const element of styleElements) {
      const css = withoutComments(store.descendantText(element));
      this.sheets.push(css);
      if (!/^(?:all|screen|)$/i.test(store.attribute(element, MEDIA) ?? "")) continue;
      eachRule(css, HIDING, (selectors, isNested) => {
        if (!isNested) this.addHidden(selectors);
      });
    }
  }

  hides(element: NodeId): boolean {
    if (this.hidden.size === 0) return false;
    const { store } = this;
    const id = this.hidesIds ? attributeStart(store, element, ID) : "";
    if (id !== "" && this.hidesName(hashOf(`#${id}`))) return true;
    const classes = attributeStart(store, element, CLASS);
    let hash = CLASS_SEED;
    let isHidden = false;
    for (let at = 0; at <= classes.length; at++) {
      const code = at < classes.length ? classes.charCodeAt(at) : 0;
      if (code > 0x20) {
        // As in `hidden md:block`, where a utility class shows the element on wider screens.
        if (code === 0x3a) return false;
        hash = extendHash(hash, code);
      } else {
        isHidden ||= this.hidesName(hash);
        hash = CLASS_SEED;
      }
    }
    return isHidden;
  }

  private addHidden(selectors: string): void {
    for (const selector of selectors.slice(selectors.lastIndexOf(";") + 1).split(",")) {
      const name = SIMPLE_SELECTOR.exec(selector.trim())?.[1];
      if (name === undefined) continue;
      this.hidden.add(hashOf(name) >> 1);
      this.hidesIds ||= name[0] === "#";
    }
  }

  // Halved hashes are small integers, which a Set holds without boxing.
  private hidesName(hash: number): boolean {
    if (!this.hidden.has(hash >> 1)) return false;
    this.shown ??= this.findShown();
    return !this.shown.has(hash >> 1);
  }

  private findShown(): Set<number> {
    const shown = new Set<number>();
    for (const css of this.sheets) {
      eachRule(css, SHOWING, (selectors) => {
        for (const name of selectors.match(NAME_IN_SELECTOR) ?? []) shown.add(hashOf(name) >> 1);
      });
    }
    return shown;
  }
}
