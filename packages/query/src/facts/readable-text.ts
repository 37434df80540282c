import {
  Display,
  displayOf,
  keepsWhitespace,
  NONE,
  type NodeId,
  type StoreVisitor,
  traverse,
} from "@tagmill/tree/internal";
import { hasWord } from "./references.js";
import { nearest, parentElement } from "./relations.js";
import type { TreeFacts } from "./tree-facts.js";

/** What stands between two pieces of text. Where several meet, the widest wins. */
const enum Gap {
  None,
  Space,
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

interface OpenPassage extends Passage {
  element: NodeId;
  gap: Gap;
  keepsWhitespace: boolean;
  /** The nodes that reading it again would visit. */
  cost: number;
}

const WORTH_KEEPING = 32;
const INVISIBLE = /(?:^|[;\s])visibility\s*:\s*(?:hidden|collapse)/i;
const FALLBACK_HOLDER = /^(?:audio|canvas|iframe|video)$/;

/**
 * Text as a reader sees it. Unlike `innerText` it leaves out sort keys, and it remembers what it has read, so that
 * tables in tables and records in records are not read again for each level.
 */
class ReadableText implements StoreVisitor {
  private readonly known = new Map<NodeId, Passage>();
  private readonly open: OpenPassage[] = [];
  private readonly findWhitespaceRule: (from: NodeId) => NodeId;
  private root = NONE;

  constructor(
    private readonly facts: TreeFacts,
    /** By `Gap`. */
    private readonly separators: readonly string[],
  ) {
    const { store } = facts;
    this.findWhitespaceRule = nearest(store, parentElement, (at) => keepsWhitespace(store, at) !== undefined);
  }

  /** The element itself is read even if it is hidden. */
  of(element: NodeId): string {
    const { store } = this.facts;
    const rule = this.findWhitespaceRule(parentElement(store, element));
    const result = this.start(NONE, Gap.None, rule !== NONE && keepsWhitespace(store, rule) === true);
    this.root = element;
    traverse(store, element, this);
    this.open.pop();
    return result.text.trim();
  }

  enter(node: NodeId): boolean {
    const { store } = this.facts;
    const outer = this.open[this.open.length - 1];
    outer.cost++;
    if (store.isText(node)) this.addText(outer, store.data(node));
    if (!store.isElement(node)) return false;
    const display = displayOf(store, node);
    if (node !== this.root && (display === Display.None || this.isUnseen(node))) return false;
    const known = this.known.get(node);
    if (known) this.add(outer, known);
    else this.start(node, this.gapAround(node, display), keepsWhitespace(store, node) ?? outer.keepsWhitespace);
    return !known;
  }

  leave(): void {
    const { element, gap, before, text, after, cost } = this.open.pop() as OpenPassage;
    const outer = this.open[this.open.length - 1];
    const passage = { before: Math.max(before, gap), text, after: Math.max(after, gap) };
    this.add(outer, passage);
    if (cost >= WORTH_KEEPING) this.known.set(element, passage);
    else outer.cost += cost;
  }

  private start(element: NodeId, gap: Gap, keeps: boolean): OpenPassage {
    const passage = { before: Gap.None, text: "", after: Gap.None, element, gap, keepsWhitespace: keeps, cost: 0 };
    this.open.push(passage);
    return passage;
  }

  private gapAround(element: NodeId, display: Display): Gap {
    const name = this.facts.tagName(element);
    if (display === Display.Inline) return name === "br" ? Gap.Line : Gap.None;
    return display === Display.Cell ? Gap.Cell : name === "p" ? Gap.Paragraph : Gap.Line;
  }

  /** Besides `display: none`, these are the ways in which pages hide a sort key, padding or a fallback. */
  private isUnseen(element: NodeId): boolean {
    const { facts } = this;
    if (FALLBACK_HOLDER.test(facts.tagName(element))) return true;
    if (facts.store.attributeCount(element) === 0) return false;
    return (
      INVISIBLE.test(facts.attribute(element, "style") ?? "") ||
      hasWord(facts.attribute(element, "class") ?? "", "sortkey")
    );
  }

  private addText(outer: OpenPassage, data: string): void {
    const text = outer.keepsWhitespace ? data : data.replace(/[\t\n\f\r ]+/g, " ");
    const before = !outer.keepsWhitespace && text.startsWith(" ") ? Gap.Space : Gap.None;
    const after = !outer.keepsWhitespace && text.endsWith(" ") ? Gap.Space : Gap.None;
    this.add(outer, { before, text: text.slice(before ? 1 : 0, after ? -1 : undefined), after });
  }

  private add(outer: Passage, { before, text, after }: Passage): void {
    const gap: Gap = Math.max(outer.after, before);
    if (text === "") {
      outer.after = Math.max(gap, after);
      return;
    }
    if (outer.text === "") outer.before = gap;
    outer.text += outer.text === "" ? text : this.separators[gap] + text;
    outer.after = after;
  }
}

/** With blocks on their own lines, an empty line around paragraphs, and a tab between cells. */
export function readableText(facts: TreeFacts): ReadableText {
  return new ReadableText(facts, ["", " ", "\t", "\n", "\n\n"]);
}

/** For a table's cell: without empty lines or tabs. */
export function compactText(facts: TreeFacts): ReadableText {
  return new ReadableText(facts, ["", " ", " ", "\n", "\n"]);
}
