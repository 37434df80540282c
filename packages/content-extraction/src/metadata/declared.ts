import { knownName, NameValues } from "@tagmill/tokenizer/internal";
import type { Document, ParentNode } from "@tagmill/tree";
import { DOCUMENT, NONE, type NodeId, type NodeStore, storeOf, viewOf } from "@tagmill/tree/internal";
import { oneLine } from "../elements/element-text.js";
import { tidy } from "./plain-text.js";

const enum Interest {
  Meta = 1,
  Link,
  Title,
  Script,
  Html,
  Base,
  Image,
  Heading,
  Subheading,
}

const INTERESTS = new NameValues(
  [Interest.Meta, "meta"],
  [Interest.Link, "link"],
  [Interest.Title, "title"],
  [Interest.Script, "script"],
  [Interest.Html, "html"],
  [Interest.Base, "base"],
  [Interest.Image, "img"],
  [Interest.Heading, "h1"],
  [Interest.Subheading, "h2 h3"],
);
const KEYS = "property name itemprop http-equiv".split(" ").map(knownName);
const [CONTENT, REL, HREF, TYPE, LANG, XML_LANG] = "content rel href type lang xml:lang".split(" ").map(knownName);
const MOST_ELEMENTS = 30;
const MOST_IMAGES = 300;

/** What one walk over a page finds: its meta tags and links, and the elements worth a closer look. */
export class Declared {
  readonly store: NodeStore;
  readonly headings: NodeId[] = [];
  readonly subheadings: NodeId[] = [];
  readonly images: NodeId[] = [];
  /** The parent of the JSON-LD scripts if they share one, which saves a second walk over the page. */
  jsonLdHolder: ParentNode | null = null;
  title = "";
  language: string | undefined;
  base: string;
  private readonly metas = new Map<string, NodeId[]>();
  private readonly links = new Map<string, string>();

  constructor(private readonly document: Document) {
    const { store } = viewOf(storeOf(document));
    this.store = store;
    this.base = document.URL;
    for (let at = store.firstChild(DOCUMENT); at !== NONE; at = store.following(at, DOCUMENT)) {
      const interest = INTERESTS.of(store.tag(at));
      if (interest !== 0) this.note(at, interest);
    }
  }

  /** The content of the first of these meta tags that has any. Names are in lower case. */
  meta(...names: string[]): string | undefined {
    for (const name of names) {
      for (const element of this.metas.get(name) ?? []) {
        const value = tidy(this.store.attribute(element, CONTENT) ?? "");
        if (value !== "") return value;
      }
    }
    return undefined;
  }

  allMetas(name: string): string[] {
    return (this.metas.get(name) ?? []).map((element) => tidy(this.store.attribute(element, CONTENT) ?? ""));
  }

  metaNames(): Iterable<string> {
    return this.metas.keys();
  }

  link(relation: "canonical" | "image_src"): string | undefined {
    return this.links.get(relation);
  }

  private note(element: NodeId, interest: Interest): void {
    const { store } = this;
    switch (interest) {
      case Interest.Meta:
        for (const key of KEYS) this.noteMeta(store.attribute(element, key), element);
        break;
      case Interest.Link: {
        const relation = store.attribute(element, REL);
        if (relation === null || !/^(?:canonical|image_src)$/i.test(relation)) break;
        if (!this.links.has(relation.toLowerCase()))
          this.links.set(relation.toLowerCase(), store.attribute(element, HREF) ?? "");
        break;
      }
      case Interest.Title:
        this.title ||= oneLine(tidy(store.descendantText(element)));
        break;
      case Interest.Script:
        if (/ld\+json/i.test(store.attribute(element, TYPE) ?? "")) this.noteJsonLd(element);
        break;
      case Interest.Html:
        this.language ??= store.attribute(element, LANG) || store.attribute(element, XML_LANG) || undefined;
        break;
      case Interest.Image:
        if (this.images.length < MOST_IMAGES) this.images.push(element);
        break;
      case Interest.Base:
        this.base = this.document.baseURI;
        break;
      default: {
        const list = interest === Interest.Heading ? this.headings : this.subheadings;
        if (list.length < MOST_ELEMENTS) list.push(element);
      }
    }
  }

  private noteJsonLd(script: NodeId): void {
    const parent = this.store.handle(this.store.parent(script)) as ParentNode;
    this.jsonLdHolder = (this.jsonLdHolder ?? parent) === parent ? parent : this.document;
  }

  private noteMeta(written: string | null, element: NodeId): void {
    if (written === null) return;
    const name = written.trim().toLowerCase();
    const elements = this.metas.get(name);
    if (elements === undefined) this.metas.set(name, [element]);
    else if (elements.length < MOST_ELEMENTS && elements.at(-1) !== element) elements.push(element);
  }
}
