import { knownName, NameValues } from "@tagmill/tokenizer/internal";
import { NONE, type NodeId, type NodeStore } from "../store/node-store.js";
import { PerStore } from "../store/per-store.js";
import { FarReachingWatch } from "../store/tree-index.js";
import { Arrangement } from "./arrangement.js";
import { attributeStart } from "./attribute-start.js";
import { ClassRules, type Effect } from "./class-rules.js";
import { Display, declaredDisplay, displayOf, usualDisplay } from "./display.js";
import { isFoldedAway } from "./folding.js";
import { ClassMeaning, meaningOf } from "./hiding-classes.js";
import { isNoteMark } from "./note-marks.js";

/** From the most to the least seen. */
export enum Visibility {
  Shown,
  /** A click or a moment away: a tab, an accordion's panel, the inside of closed `details`, a streamed segment. */
  Folded,
  /** Only a screen reader gives it. */
  Spoken,
  Hidden,
}

const [CLASS, STYLE, HIDDEN, OPEN, DETAILS, SUMMARY, SUP] = "class style hidden open details summary sup"
  .split(" ")
  .map(knownName);
/** Pages hide these until a script has run. */
const ROOTS = new NameValues([1, "html body"]);
const STRUCK_ELEMENTS = new NameValues([1, "del s strike"]);
const UNSEEN_STYLE =
  /(?<![\w-])(?:visibility\s{0,3}:\s{0,3}(?:hidden|collapse)|(?:(?:margin-)?(?:left|top)|text-indent)\s{0,3}:\s{0,3}-\d{4})/i;
// The look-behinds rule out `backface-visibility` and custom properties.
const HIDING: Effect = {
  given: /(?<![\w-])(?:display\s{0,3}:\s{0,3}none|visibility\s{0,3}:\s{0,3}hidden)/gi,
  undone: /(?<![\w-])(?:display\s{0,3}:\s{0,3}(?!none)[a-z-]|visibility\s{0,3}:\s{0,3}visible)/gi,
};
const STRIKING: Effect = {
  given: /(?<![\w-])text-decoration(?:-line)?\s{0,3}:[^;{}]{0,40}line-through/gi,
  undone: /(?<![\w-])text-decoration(?:-line)?\s{0,3}:\s{0,3}none/gi,
};
const RAISING: Effect = {
  given: /(?<![\w-])vertical-align\s{0,3}:\s{0,3}super/gi,
  undone: /(?<![\w-])vertical-align\s{0,3}:\s{0,3}baseline/gi,
};

/** What a reader sees of a page: by its layout if it was rendered, else by its markup and its own style sheets. */
export class View {
  /** The tree as a browser arranges it, with shadow trees and streamed segments in place. Nodes keep their numbers. */
  readonly store: NodeStore;
  private readonly arrangement: Arrangement;
  /** By effect, then by the `style` elements of a tree. */
  private readonly rules = new Map<Effect, Map<readonly NodeId[], ClassRules>>();
  private hidingRules: ClassRules | undefined;
  private readonly inPage = new Map<NodeId, Visibility>();
  private readonly watch: FarReachingWatch;
  private version: number;
  private readonly size: number;

  constructor(readonly parsed: NodeStore) {
    this.arrangement = new Arrangement(parsed);
    this.store = this.arrangement.store;
    this.watch = new FarReachingWatch(parsed, parsed.root);
    this.version = parsed.version;
    this.size = parsed.size;
  }

  /** Catches up with edits, and returns false if a new view is needed for that. */
  update(): boolean {
    const { parsed } = this;
    if (this.store !== parsed) return this.version === parsed.version && this.size === parsed.size;
    if (this.version === parsed.version) return true;
    this.version = parsed.version;
    this.inPage.clear();
    return !this.watch.hasChanged;
  }

  /** The element's own say, whatever its ancestors are. */
  visibility(element: NodeId): Visibility {
    const { store } = this;
    const usual = usualDisplay(store, element);
    if (usual === Display.None) return Visibility.Hidden;
    const tag = store.tag(element);
    if (ROOTS.of(tag)) return Visibility.Shown;
    const own = this.isLaidOut(element) ? this.byLayout(element) : this.byMarkup(element);
    if (own === Visibility.Spoken) return own;
    const parent = store.parent(element);
    const isClosedIn = store.tag(parent) === DETAILS && tag !== SUMMARY && store.attributeIndex(parent, OPEN) < 0;
    if (own !== Visibility.Hidden) return isClosedIn ? Visibility.Folded : own;
    if (isClosedIn && this.isLaidOut(element)) return Math.max(Visibility.Folded, this.byMarkup(element));
    return isFoldedAway(store, element, usual !== Display.Inline) ? Visibility.Folded : own;
  }

  /** The least seen of a node and its ancestors. */
  visibilityInPage(node: NodeId): Visibility {
    const { store, inPage } = this;
    const way: NodeId[] = [];
    let at = node;
    for (; store.parent(at) !== NONE && !inPage.has(at); at = store.parent(at)) way.push(at);
    const isLeftOut = at !== store.root && this.parsed.parent(at) !== NONE;
    let visibility = inPage.get(at) ?? (isLeftOut || store.host(at) !== NONE ? Visibility.Hidden : Visibility.Shown);
    for (const inner of way.reverse()) {
      if (store.isElement(inner)) visibility = Math.max(visibility, this.visibility(inner));
      else if (!this.drawsText(inner)) visibility = Visibility.Hidden;
      inPage.set(inner, visibility);
    }
    return visibility;
  }

  /** How an element flows when it is shown, or once it is unfolded. */
  display(element: NodeId): Exclude<Display, Display.None> {
    const { store } = this;
    const display = displayOf(store, element);
    if (display !== Display.None) return display;
    const usual = usualDisplay(store, element);
    if (usual === Display.None) return Display.Block;
    // What unfolds is a block, whatever its tag; what is undrawn only for being inside it flows as it usually does.
    const isInsideUndrawn = store.layouts !== null && !this.isLaidOut(element);
    return usual === Display.Inline && !isInsideUndrawn ? Display.Block : usual;
  }

  /** False where a browser laid a text out but drew nothing of it. */
  drawsText(text: NodeId): boolean {
    const { layouts } = this.store;
    if (layouts === null) return true;
    const layout = layouts[text] ?? layouts[this.store.parent(text)];
    return !layout?.box || (layout.visible && layout.font.size > 0);
  }

  /** Whether an element is a streamed segment whose content stands elsewhere in `store`. */
  isEmptied(element: NodeId): boolean {
    return this.store !== this.parsed && this.arrangement.emptied.has(element);
  }

  isStruck(element: NodeId): boolean {
    return STRUCK_ELEMENTS.of(this.store.tag(element)) !== 0 || this.has(element, STRIKING);
  }

  isRaised(element: NodeId): boolean {
    return this.store.tag(element) === SUP || this.has(element, RAISING);
  }

  /** Whether an element is the mark that points to a footnote, as against an exponent or the cents of a price. */
  isNoteMark(element: NodeId): boolean {
    return isNoteMark(this.store, element, (inner) => this.isRaised(inner));
  }

  /** A browser says nothing of what is inside an element that it does not draw, such as a closed tab. */
  private isLaidOut(element: NodeId): boolean {
    const { layouts } = this.store;
    return layouts?.[element] !== undefined && layouts[this.store.parent(element)]?.display !== "none";
  }

  private byLayout(element: NodeId): Visibility {
    const { box, display, visible } = this.store.layouts?.[element] ?? {};
    if (display === "none") return Visibility.Hidden;
    if (box && !visible && (box.x + box.width < 0 || box.y + box.height < 0)) return Visibility.Hidden;
    // A box of one pixel is the usual way to keep text for screen readers only.
    if (box?.width === 1 && box.height === 1) return Visibility.Hidden;
    const meaning = meaningOf(attributeStart(this.store, element, CLASS));
    return meaning === ClassMeaning.Spoken ? Visibility.Spoken : Visibility.Shown;
  }

  private byMarkup(element: NodeId): Visibility {
    const { store } = this;
    const declared = declaredDisplay(store, element);
    if (declared === Display.None) return Visibility.Hidden;
    if (store.attributeCount(element) === 0) return Visibility.Shown;
    const classes = attributeStart(store, element, CLASS);
    const meaning = classes === "" ? ClassMeaning.None : meaningOf(classes);
    if (meaning !== ClassMeaning.None) return meaning === ClassMeaning.Spoken ? Visibility.Spoken : Visibility.Hidden;
    const style = attributeStart(store, element, STYLE);
    if (style !== "" && UNSEEN_STYLE.test(style)) return Visibility.Hidden;
    if (declared === undefined && this.hidingRulesFor(element).affects(element, classes)) return Visibility.Hidden;
    return store.attribute(element, HIDDEN) === "until-found" ? Visibility.Folded : Visibility.Shown;
  }

  private has(element: NodeId, effect: Effect): boolean {
    const { store } = this;
    if (store.attributeCount(element) === 0) return false;
    const style = attributeStart(store, element, STYLE);
    return (style !== "" && style.search(effect.given) >= 0) || this.rulesFor(element, effect).affects(element);
  }

  /** As `rulesFor`, without its look-ups: this is asked of most elements of a page. */
  private hidingRulesFor(element: NodeId): ClassRules {
    if (this.store !== this.parsed) return this.rulesFor(element, HIDING);
    this.hidingRules ??= this.rulesFor(element, HIDING);
    return this.hidingRules;
  }

  private rulesFor(element: NodeId, effect: Effect): ClassRules {
    const { shadowStyles, styleElements } = this.arrangement;
    const styles = shadowStyles.get(element) ?? styleElements;
    const byTree = this.rules.get(effect) ?? new Map<readonly NodeId[], ClassRules>();
    const rules = byTree.get(styles) ?? new ClassRules(this.store, styles, effect);
    this.rules.set(effect, byTree.set(styles, rules));
    return rules;
  }
}

const views = new PerStore<View>();

/** The view of a store, or of which a store is the arranged tree. */
export function viewOf(store: NodeStore): View {
  let view = views.get(store);
  if (view === undefined || (view.parsed === store && !view.update())) {
    view = new View(store);
    views.set(store, view);
    views.set(view.store, view);
  }
  return view;
}
