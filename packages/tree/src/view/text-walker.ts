import { skipWhitespace, skipWhitespaceBack } from "@tagmill/tokenizer/internal";
import { NONE, type NodeId, type NodeStore } from "../store/node-store.js";
import { inheritsKeptWhitespace, keepsWhitespace } from "./display.js";

/** What stands between two pieces of text. Where several meet, the widest wins. */
export const enum Gap {
  None,
  /** Nothing but a tag. */
  Tag,
  Space,
  /** The edge of a line, which swallows spaces and adds nothing. */
  Edge,
  Cell,
  Line,
  Paragraph,
}

/** The text of an element, with the gaps that it needs before and after. */
interface Passage {
  before: Gap;
  text: string;
  after: Gap;
}

/** An element that is being read. One is kept for each depth and used again. */
class OpenPassage implements Passage {
  before = Gap.None;
  text = "";
  after = Gap.None;
  element = NONE;
  gap = Gap.None;
  keepsWhitespace = false;
  /** The nodes that reading it again would visit. */
  cost = 0;
}

const WORTH_KEEPING = 32;
const NO_LIMIT = 2 ** 30 - 1;
const COLLAPSIBLE = /[\t\n\f\r][\t\n\f\r ]*| [\t\n\f\r ]+/g;

/**
 * Joins the text inside nodes: white space collapses, and blocks and cells stand apart. A subclass says which elements
 * are read, and with what gap around them.
 */
export abstract class TextWalker {
  private readonly open: OpenPassage[] = [];
  private depth = 0;
  /** Large passages, so that tables in tables and records in records are not read again for each level. */
  private known: Map<NodeId, Passage> | null = null;
  private wholes: Map<NodeId, string> | null = null;
  private nodesLeft = 0;

  constructor(
    protected readonly store: NodeStore,
    /** By `Gap`. */
    private readonly separators: readonly string[],
    private readonly mostNodes: number = NO_LIMIT,
  ) {}

  /** The gap around an element, or null to leave out what is inside it. It may `add` something in its place. */
  protected abstract enter(element: NodeId): Gap | null;
  /** What an element's text becomes, once it has all been read. */
  protected abstract leave(element: NodeId, text: string): string;
  protected abstract draws(text: NodeId): boolean;

  /** The text of some nodes and all inside them; "" if that is more than `mostNodes`. */
  protected read(nodes: readonly NodeId[]): string {
    const whole = this.begin(NONE);
    for (const node of nodes) {
      whole.keepsWhitespace = inheritsKeptWhitespace(this.store, this.store.parent(node));
      this.walk(node, node);
    }
    return this.nodesLeft < 0 ? "" : whole.text;
  }

  /** As `read`, for all that is inside a node, of which `enter` and `leave` are not asked. */
  protected readInside(parent: NodeId): string {
    const { store } = this;
    const known = this.wholes?.get(parent);
    if (known !== undefined) return known;
    const whole = this.begin(parent);
    if (store.firstChild(parent) !== NONE) this.walk(store.firstChild(parent), store.lastChild(parent));
    const text = this.nodesLeft < 0 ? "" : whole.text;
    if (whole.cost >= WORTH_KEEPING) {
      this.wholes ??= new Map();
      this.wholes.set(parent, text);
    }
    return text;
  }

  protected add(before: Gap, text: string, after: Gap): void {
    const outer = this.open[this.depth];
    const gap: Gap = outer.after > before ? outer.after : before;
    if (text === "") {
      outer.after = gap > after ? gap : after;
      return;
    }
    if (outer.text === "") {
      outer.before = gap;
      outer.text = text;
    } else outer.text += gap === Gap.None ? text : this.separators[gap] + text;
    outer.after = after;
  }

  private begin(parent: NodeId): OpenPassage {
    this.depth = -1;
    this.nodesLeft = this.mostNodes;
    return this.push(NONE, Gap.None, inheritsKeptWhitespace(this.store, parent));
  }

  /** Reads the siblings from `first` to `last`. */
  private walk(first: NodeId, last: NodeId): void {
    const { store } = this;
    for (let at = first; this.nodesLeft-- > 0; at = store.nextSibling(at)) {
      this.open[this.depth].cost++;
      while (store.isElement(at) && this.start(at)) {
        at = store.firstChild(at);
        this.open[this.depth].cost++;
        if (this.nodesLeft-- <= 0) return;
      }
      if (store.isText(at) && this.draws(at)) this.addText(store.data(at));
      while (this.depth > 0 && store.nextSibling(at) === NONE) at = this.finish();
      if (at === last) return;
    }
  }

  /** Returns whether the element's children are to be read next. */
  private start(element: NodeId): boolean {
    const gap = this.enter(element);
    if (gap === null) return false;
    const known = this.known?.get(element);
    if (known) {
      this.add(known.before, known.text, known.after);
      return false;
    }
    this.push(element, gap, keepsWhitespace(this.store, element) ?? this.open[this.depth].keepsWhitespace);
    if (this.store.firstChild(element) !== NONE) return true;
    this.finish();
    return false;
  }

  private push(element: NodeId, gap: Gap, keeps: boolean): OpenPassage {
    if (++this.depth === this.open.length) this.open.push(new OpenPassage());
    const passage = this.open[this.depth];
    passage.before = passage.after = Gap.None;
    passage.text = "";
    passage.element = element;
    passage.gap = gap;
    passage.keepsWhitespace = keeps;
    passage.cost = 0;
    return passage;
  }

  /** Closes the innermost element, and returns it. */
  private finish(): NodeId {
    const inner = this.open[this.depth--];
    const { element, gap, cost } = inner;
    const before: Gap = Math.max(inner.before, gap);
    const after: Gap = Math.max(inner.after, gap);
    const text = this.leave(element, inner.text);
    this.add(before, text, after);
    // Under a limit, what is remembered would let the answer depend on what was asked before.
    if (cost < WORTH_KEEPING || this.mostNodes !== NO_LIMIT) this.open[this.depth].cost += cost;
    else {
      this.known ??= new Map();
      this.known.set(element, { before, text, after });
    }
    return element;
  }

  private addText(data: string): void {
    if (this.open[this.depth].keepsWhitespace) {
      this.add(Gap.None, data, data.endsWith("\n") ? Gap.Edge : Gap.None);
      return;
    }
    const start = skipWhitespace(data, 0, data.length);
    const end = skipWhitespaceBack(data, start, data.length);
    const words = start === end ? "" : data.slice(start, end).replace(COLLAPSIBLE, " ");
    this.add(start > 0 ? Gap.Space : Gap.None, words, end < data.length ? Gap.Space : Gap.None);
  }
}
