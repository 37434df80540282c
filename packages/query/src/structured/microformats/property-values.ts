import { trimWhitespace } from "@tagmill/tokenizer/internal";
import { NONE, type NodeId } from "@tagmill/tree/internal";
import { InsideText } from "../../facts/inside-text.js";
import type { OutputBudget } from "../../facts/output-budget.js";
import { absoluteUrl, baseOf } from "../../facts/references.js";
import type { TreeFacts } from "../../facts/tree-facts.js";
import { classesOf, isRoot, propertiesOf } from "./class-names.js";
import { joinDateParts } from "./date-parts.js";
import { embeddedHtml } from "./embedded-html.js";
import type { MicroformatHtml, MicroformatImage, Property } from "./types.js";
import type { Vocabulary } from "./vocabularies.js";

/** For each tag name, the attribute that stands for its text. */
export type Sources = Record<string, string>;

const TEXT: Sources = { abbr: "title", link: "title", data: "value", input: "value", img: "alt", area: "alt" };
const LINK: Sources = {
  a: "href",
  area: "href",
  link: "href",
  img: "src",
  audio: "src",
  video: "src",
  source: "src",
  iframe: "src",
  object: "data",
};
const LINK_AS_TEXT: Sources = { abbr: "title", data: "value", input: "value" };
const MOMENT: Sources = { time: "datetime", ins: "datetime", del: "datetime" };
const VALUE_PART: Sources = { abbr: "title", data: "value" };

/** Reads the values of properties, by the microformats 2 parsing rules. */
export class PropertyValues {
  private readonly plainText: InsideText;
  private readonly textWithImages: InsideText;

  constructor(
    readonly facts: TreeFacts,
    readonly budget: OutputBudget,
  ) {
    const { store } = facts;
    const piece = (node: NodeId): string =>
      store.isText(node) && !/^(?:script|style)$/.test(store.localName(store.parent(node))) ? store.data(node) : "";
    this.plainText = new InsideText(facts, piece);
    this.textWithImages = new InsideText(facts, (node) =>
      facts.tagName(node) === "img" ? this.imageText(node) : piece(node),
    );
  }

  read(
    element: NodeId,
    property: Property,
    vocabularies: Vocabulary[],
    included: NodeId[] = [],
  ): string | MicroformatImage | MicroformatHtml {
    const { budget } = this;
    if (property.isTag) return budget.own(this.tag(element));
    switch (property.prefix) {
      case "p":
        return budget.own(
          this.valueParts(element, vocabularies)?.join("") ??
            this.attribute(element, TEXT) ??
            this.text([element, ...included]),
        );
      case "u":
        return this.link(element, vocabularies);
      case "dt":
        return budget.own(
          joinDateParts(this.valueParts(element, vocabularies, MOMENT) ?? []) ??
            this.attribute(element, MOMENT) ??
            this.attribute(element, LINK_AS_TEXT) ??
            this.text([element], this.plainText),
        );
      case "e": {
        const html = embeddedHtml(this.facts.store, element, (link) => this.resolve(link));
        return { html: budget.own(html), value: budget.own(this.text([element])) };
      }
    }
  }

  attribute(element: NodeId, sources: Sources): string | null {
    const name = this.facts.tagName(element);
    return Object.hasOwn(sources, name) ? this.facts.attribute(element, sources[name]) : null;
  }

  text(elements: NodeId[], reader: InsideText = this.textWithImages): string {
    const text = elements.reduce((joined, element) => joined + reader.of(element), "");
    const trimmed = trimWhitespace(text);
    // Trimming is work too, and nested properties repeat it.
    this.budget.spend(text.length - trimmed.length);
    return trimmed;
  }

  /** The rules resolve links but do not normalize them, so an absolute link, or the page's own address, stays as given. */
  resolve(written: string): string {
    const link = trimWhitespace(written);
    if (link === "") {
      const { url, givenUrl } = this.facts.store;
      const base = baseOf(this.facts);
      return (base === url ? givenUrl : base)?.split("#")[0] ?? link;
    }
    return /^[a-z][a-z\d+.-]*:/i.test(link) ? link : (absoluteUrl(this.facts, link) ?? link);
  }

  /** The address of an image, with its `alt` if it has one. */
  image(element: NodeId, link: string): string | MicroformatImage {
    const value = this.budget.own(this.resolve(link));
    const alt = this.facts.tagName(element) === "img" ? this.facts.attribute(element, "alt") : null;
    return alt === null ? value : { value, alt: this.budget.own(alt) };
  }

  private link(element: NodeId, vocabularies: Vocabulary[]): string | MicroformatImage {
    const link = this.attribute(element, LINK) ?? this.attribute(element, { video: "poster" });
    if (link !== null && vocabularies.length === 0) return this.image(element, link);
    const written =
      link ??
      this.valueParts(element, vocabularies)?.join("") ??
      this.attribute(element, LINK_AS_TEXT) ??
      this.text([element], this.plainText);
    return this.budget.own(this.resolve(written));
  }

  private tag(element: NodeId): string {
    const path = (this.facts.attribute(element, "href") ?? "").split(/[?#]/)[0];
    const last = path.split("/").findLast((part) => part !== "") ?? "";
    try {
      return decodeURIComponent(last);
    } catch {
      return last;
    }
  }

  private imageText(image: NodeId): string {
    const source = this.facts.attribute(image, "src");
    return this.facts.attribute(image, "alt") ?? (source === null ? "" : ` ${this.resolve(source)} `);
  }

  /** The value-class pattern: the parts that a property marks as its value, or null if it marks none. */
  private valueParts(property: NodeId, vocabularies: Vocabulary[], moreSources: Sources = {}): string[] | null {
    const { facts } = this;
    const { store } = facts;
    const parts: string[] = [];
    for (let at = store.firstChild(property); at !== NONE; ) {
      const classes = store.isElement(at) ? classesOf(facts, at) : [];
      const count = parts.length;
      if (classes.includes("value-title")) parts.push(facts.attribute(at, "title") ?? "");
      else if (classes.includes("value")) parts.push(this.valuePart(at, moreSources));
      const isClosed =
        parts.length > count ||
        (classes.length > 0 && (isRoot(classes) || propertiesOf(facts, at, classes, vocabularies).length > 0));
      at = isClosed ? store.followingOutside(at, property) : store.following(at, property);
      // An item can be thousands of properties, and each looks through it.
      this.budget.spend(1);
    }
    return parts.length > 0 ? parts : null;
  }

  private valuePart(element: NodeId, moreSources: Sources): string {
    if (/^(?:img|area)$/.test(this.facts.tagName(element))) return this.facts.attribute(element, "alt") ?? "";
    return this.attribute(element, VALUE_PART) ?? this.attribute(element, moreSources) ?? this.plainText.of(element);
  }
}
