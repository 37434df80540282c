import { asciiLowerCase, knownName } from "@tagmill/tokenizer/internal";
import type { Document, Element } from "@tagmill/tree";
import {
  attributeStart,
  NONE,
  type NodeId,
  type NodeStore,
  storeOf,
  TextReader,
  traverse,
  type View,
  viewOf,
} from "@tagmill/tree/internal";
import type { Origin, Place } from "../../page/sources.js";
import type { Found } from "./found.js";

const [CLASS, ID, CONTENT] = ["class", "id", "content"].map(knownName);
const LISTED = new Map(
  Object.entries({
    scripts: "script",
    metas: "meta",
    links: "link",
    titles: "title",
    headings: "h1 h2 h3 h4 h5 h6",
    images: "img",
    controls: "button input select",
    forms: "form",
  } as const).flatMap(([list, tags]) => tags.split(" ").map((tag) => [knownName(tag), list as ListName] as const)),
);
const TEXTLESS = new Set(["script", "style", "template", "title", "svg", "textarea", "noscript"].map(knownName));
const ODD_SPACE = /[\s\u200b-\u200f]{2,}|[^\S ]|[\u200b-\u200f]/g;
export const STATE_ATTRIBUTE = "data-product";
const MOST_LINE_NODES = 120;

type ListName = "scripts" | "metas" | "links" | "titles" | "headings" | "images" | "controls" | "forms";

/** The parts of a page that can say something about a product, gathered in one walk. */
export class ShopPage {
  readonly view: View;
  readonly store: NodeStore;
  readonly lists: Record<ListName, NodeId[]>;
  /** The elements that open an item of microdata or RDFa, name a property of one, or may hold a product as JSON. */
  readonly annotated: NodeId[] = [];
  /** The text nodes that are not blank, in order. A place on the page is measured in these. */
  readonly texts: NodeId[] = [];
  /** By node: how many texts there are before it, and before its end. */
  readonly starts: Int32Array;
  readonly ends: Int32Array;
  private readonly metas = new Map<string, NodeId[]>();
  private readonly lines = new Map<NodeId, string>();
  private readonly words: string[];
  private readonly reader: TextReader;

  constructor(readonly document: Document) {
    this.view = viewOf(storeOf(document));
    const store = this.view.store;
    this.store = store;
    this.lists = { scripts: [], metas: [], links: [], titles: [], headings: [], images: [], controls: [], forms: [] };
    this.starts = new Int32Array(store.size);
    this.ends = new Int32Array(store.size);
    this.reader = new TextReader(store, { spoken: "skip", mostNodes: MOST_LINE_NODES });
    this.gather();
    this.words = new Array(this.texts.length);
    for (const meta of this.lists.metas) {
      const name = asciiLowerCase(this.attribute(meta, "property") ?? this.attribute(meta, "name") ?? "");
      if (!this.metas.has(name)) this.metas.set(name, []);
      this.metas.get(name)?.push(meta);
    }
  }

  attribute(element: NodeId, name: string): string | null {
    const id = this.store.names.find(name);
    return id === 0 ? null : this.store.attribute(element, id);
  }

  /** An element's class and id. */
  namesOf(element: NodeId): string {
    const { store } = this;
    return store.attributeCount(element) === 0
      ? ""
      : `${attributeStart(store, element, CLASS)} ${attributeStart(store, element, ID)}`;
  }

  /** The text of a small element on one line; "" for a large one. */
  lineOf(node: NodeId): string {
    const line = this.lines.get(node) ?? this.reader.of(node).replace(/\s+/g, " ");
    this.lines.set(node, line);
    return line;
  }

  /** A text node's own words, without the marks that only set the direction of writing. */
  wordsAt(index: number): string {
    const node = this.texts[index];
    if (node === undefined) return "";
    this.words[index] ??= this.store.data(node).trim().replace(ODD_SPACE, " ").trim();
    return this.words[index];
  }

  /** How many texts an element holds. */
  sizeOf(element: NodeId): number {
    return this.ends[element] - this.starts[element];
  }

  /** The contents of the `meta` elements with any of these names, in the order of the names. */
  meta(...names: string[]): Found<string>[] {
    return names
      .flatMap((name) => this.metas.get(name) ?? [])
      .map((meta) => ({
        value: this.store.attribute(meta, CONTENT)?.trim() ?? "",
        place: this.placeOf(meta, "meta", "content"),
      }))
      .filter(({ value }) => value !== "");
  }

  element(node: NodeId): Element {
    return this.store.handle(node) as Element;
  }

  placeOf(node: NodeId, origin: Origin = "text", detail?: string): Place {
    return { node: this.store.handle(node), origin, detail };
  }

  private gather(): void {
    const { store, texts, starts, ends, lists, annotated } = this;
    const marks = ["itemscope", "itemprop", "typeof", STATE_ATTRIBUTE]
      .map((name) => store.names.find(name))
      .filter((name) => name !== 0);
    traverse(store, store.root, {
      enter(node) {
        starts[node] = texts.length;
        if (store.isText(node) && /\S/.test(store.data(node))) texts.push(node);
        ends[node] = texts.length;
        if (!store.isElement(node)) return store.firstChild(node) !== NONE;
        const list = LISTED.get(store.tag(node));
        if (list !== undefined) lists[list].push(node);
        if (store.attributeCount(node) > 0 && marks.some((name) => store.attributeIndex(node, name) >= 0))
          annotated.push(node);
        return !TEXTLESS.has(store.name(node));
      },
      leave(node) {
        ends[node] = texts.length;
      },
    });
  }
}
