import { knownName } from "@tagmill/tokenizer";
import { DOCUMENT, NONE, type NodeId, type NodeStore } from "@tagmill/tree";
import { Hint } from "./hints.js";
import { addMarkupWords } from "./markup-words.js";
import { StyleRules } from "./style-rules.js";
import { HashList } from "./words.js";

const [STYLE, NOSCRIPT, ID, ARIA_LABELLEDBY] = ["style", "noscript", "id", "aria-labelledby"].map(knownName);
const INVISIBLE = /visibility\s{0,3}:\s{0,3}(?:hidden|collapse)|(?:left|top|text-indent)\s{0,3}:\s{0,3}-\d{4}/i;
/** React streams the late parts of a page in hidden elements with such ids, and a script moves them into place. */
const STREAMED = /^S:[\da-f]+$/;

function styleElements(store: NodeStore): NodeId[] {
  const found: NodeId[] = [];
  for (let at = store.firstChild(DOCUMENT); at !== NONE; at = store.following(at, DOCUMENT)) {
    if (store.tag(at) === STYLE && store.tag(store.parent(at)) !== NOSCRIPT) found.push(at);
  }
  return found;
}

/** The ways to hide an element other than its own `display`. */
export class Visibility {
  private readonly rules: StyleRules | null;
  private readonly words = new HashList();

  constructor(private readonly store: NodeStore) {
    // A browser has already applied the style sheets of a rendered page.
    this.rules = store.layouts ? null : new StyleRules(store, styleElements(store));
  }

  hides(element: NodeId): boolean {
    if (this.rules === null) return this.isOffPage(element);
    if (this.store.attributeCount(element) === 0) return false;
    const style = this.store.attribute(element, STYLE);
    return (style !== null && INVISIBLE.test(style)) || this.rules.hides(element);
  }

  /** Whether a hidden element is one that a reader will see: a tab, an accordion's panel, or a part yet to be placed. */
  isFolded(element: NodeId): boolean {
    const { store, words } = this;
    if (this.rules === null) return false;
    words.length = 0;
    const hints = addMarkupWords(store, element, words);
    if (hints & (Hint.Dialog | Hint.Navigation)) return false;
    if (hints & Hint.Disclosure || store.attributeIndex(element, ARIA_LABELLEDBY) >= 0) return true;
    return STREAMED.test(store.attribute(element, ID) ?? "");
  }

  /** Whether the browser drew nothing of the text directly inside an element. */
  hidesTextOf(element: NodeId): boolean {
    const layout = this.store.layouts?.[element];
    return layout !== undefined && layout.box !== null && (!layout.visible || layout.font.size === 0);
  }

  private isOffPage(element: NodeId): boolean {
    const box = this.store.layouts?.[element]?.box;
    if (!box) return false;
    // A box of one pixel is the usual way to keep text for screen readers only.
    return box.x + box.width < 0 || box.y + box.height < 0 || (box.width === 1 && box.height === 1);
  }
}
