import { knownName } from "@tagmill/tokenizer/internal";
import type { NodeId, NodeStore } from "@tagmill/tree/internal";
import { attributeStart } from "./attribute-start.js";
import { HashList } from "./hashes.js";
import { Hint } from "./hints.js";
import { addMarkupWords } from "./markup-words.js";
import { StyleRules } from "./style-rules.js";

const [SPAN, CLASS, STYLE, ID, ARIA_LABELLEDBY] = ["span", "class", "style", "id", "aria-labelledby"].map(knownName);
const INVISIBLE =
  /(?<![\w-])(?:visibility\s{0,3}:\s{0,3}(?:hidden|collapse)|(?:(?:margin-)?(?:left|top)|text-indent)\s{0,3}:\s{0,3}-\d{4})/i;
/** React streams the late parts of a page in hidden elements with such ids, and a script moves them into place. */
const STREAMED = /^S:[\da-f]+$/;

const FOR_SCREEN_READERS =
  /(?:^|[\s_-])(?:sr-only|visually-?hidden|hidden-(?:visually|accessible)|assistive-text|screen-?reader-(?:text|only))(?:$|\s)/i;
const USUALLY_HIDDEN = /(?:^|\s)(?:(?:is-|u-)?(?:hidden|hide|invisible)|d-none|offscreen|blind)(?:$|\s)/;
const SHOWN_WHEN_WIDE = /(?:sm|md|lg|xl)[:-](?:block|flex|grid|inline|table)/;

/** Whether an element has a class that style sheets, which are seldom at hand, use for hiding. */
export function hasHidingClass(store: NodeStore, element: NodeId): boolean {
  const classes = attributeStart(store, element, CLASS);
  return FOR_SCREEN_READERS.test(classes) || (USUALLY_HIDDEN.test(classes) && !SHOWN_WHEN_WIDE.test(classes));
}

/** The ways to hide an element other than its own `display`. */
export class Visibility {
  private readonly rules: StyleRules | null;
  private readonly words = new HashList();

  constructor(
    private readonly store: NodeStore,
    styleSheets: NodeId[],
  ) {
    // A browser has already applied the style sheets of a rendered page.
    this.rules = store.layouts ? null : new StyleRules(store, styleSheets);
  }

  hides(element: NodeId): boolean {
    if (this.rules === null) return this.isOffPage(element);
    if (this.store.attributeCount(element) === 0) return false;
    const classes = this.store.tag(element) === SPAN ? attributeStart(this.store, element, CLASS) : "";
    // Such as "opens in a new window", in the middle of a sentence.
    if (classes !== "" && FOR_SCREEN_READERS.test(classes)) return true;
    const style = attributeStart(this.store, element, STYLE);
    return (style !== "" && INVISIBLE.test(style)) || this.rules.hides(element);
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
