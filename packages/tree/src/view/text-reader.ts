import { knownName, NameValues } from "@tagmill/tokenizer/internal";
import { NONE, type NodeId, type NodeStore } from "../store/node-store.js";
import { Display } from "./display.js";
import { Gap, TextWalker } from "./text-walker.js";
import { type View, Visibility, viewOf } from "./view.js";

/** What to write before and after some text. */
export type Brackets = readonly [open: string, close: string];

export interface TextOptions {
  /** By default "", a tab, a line end and two line ends. `tag` goes where only a tag parts two texts. */
  separators?: { tag?: string; cell?: string; line?: string; paragraph?: string };
  folded?: "read" | "skip";
  spoken?: "read" | "skip";
  /** Goes around superscripts. */
  raised?: Brackets;
  struck?: "skip" | Brackets;
  noteMarks?: "skip";
  images?: "alt";
  /** Text that stands for an element that would be read: "" leaves it out, and undefined reads it. */
  replace?: (element: NodeId) => string | undefined;
  /** A node that holds more than this has no text, which keeps looking at many large ones linear. */
  mostNodes?: number;
}

const [P, BR, IMG, ALT, TEMPLATE] = ["p", "br", "img", "alt", "template"].map(knownName);
/** Their content is for browsers that cannot draw them. */
const FALLBACK_HOLDERS = new NameValues([1, "audio canvas iframe video"]);

function separatorsOf({ separators = {} }: TextOptions): string[] {
  const { tag = "", cell = "\t", line = "\n", paragraph = "\n\n" } = separators;
  return ["", tag, " ", "", cell, line, paragraph];
}

/** The text that a reader sees. It remembers what it has read, so it does not outlive an edit. */
export class TextReader extends TextWalker {
  private readonly view: View;
  private readonly options: Readonly<TextOptions>;

  constructor(store: NodeStore, options: TextOptions = {}) {
    const view = viewOf(store);
    super(view.store, separatorsOf(options), options.mostNodes);
    this.view = view;
    // Always of one shape, whatever the caller's object is.
    const { folded, spoken, raised, struck, noteMarks, images, replace } = options;
    this.options = { folded, spoken, raised, struck, noteMarks, images, replace };
  }

  /** The node itself is read even if it is hidden. */
  of(node: NodeId): string {
    const { store, view } = this;
    if (store.isText(node)) return this.ofAll([node]);
    if (view.isEmptied(node)) {
      const moved: NodeId[] = [];
      for (let at = view.parsed.firstChild(node); at !== NONE; at = view.parsed.nextSibling(at)) moved.push(at);
      return this.ofAll(moved);
    }
    if (store.tag(node) === IMG) return this.altOf(node);
    const holder = store.tag(node) === TEMPLATE ? store.content(node) : node;
    return this.readInside(holder).trim();
  }

  /** Several nodes as one text. Those that are hidden are left out. */
  ofAll(nodes: readonly NodeId[]): string {
    return this.read(nodes).trim();
  }

  protected enter(element: NodeId): Gap | null {
    const { store, view, options } = this;
    const tag = store.tag(element);
    if (FALLBACK_HOLDERS.of(tag) || this.skips(element)) return null;
    const display = view.display(element);
    let gap = display === Display.Cell ? Gap.Cell : tag === P ? Gap.Paragraph : Gap.Line;
    if (display === Display.Inline) gap = tag === BR ? Gap.Line : Gap.Tag;
    const replacement = options.replace?.(element);
    if (replacement !== undefined) this.add(gap, replacement, gap);
    else if (tag === IMG && this.altOf(element) !== "") this.add(Gap.Space, this.altOf(element), Gap.Space);
    else return gap;
    return null;
  }

  protected leave(element: NodeId, text: string): string {
    const { raised, struck } = this.options;
    if (text === "") return text;
    const inner = raised && this.view.isRaised(element) ? raised[0] + text + raised[1] : text;
    return typeof struck === "object" && this.view.isStruck(element) ? struck[0] + inner + struck[1] : inner;
  }

  protected draws(text: NodeId): boolean {
    return this.view.drawsText(text);
  }

  private skips(element: NodeId): boolean {
    const { view, options } = this;
    const visibility = view.visibility(element);
    if (visibility === Visibility.Hidden) return true;
    if (visibility !== Visibility.Shown) {
      if ((visibility === Visibility.Folded ? options.folded : options.spoken) === "skip") return true;
    }
    return (
      (options.struck === "skip" && view.isStruck(element)) ||
      (options.noteMarks === "skip" && view.isNoteMark(element))
    );
  }

  private altOf(image: NodeId): string {
    return this.options.images === "alt" ? (this.store.attribute(image, ALT) ?? "").replace(/\s+/g, " ").trim() : "";
  }
}
