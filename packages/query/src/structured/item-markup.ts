import type { ParentNode } from "@tagmill/tree";
import { idOf, NONE, type NodeId, storeOf } from "@tagmill/tree/internal";
import { documentOrder } from "../facts/document-order.js";
import { textContents } from "../facts/inside-text.js";
import { OutputBudget } from "../facts/output-budget.js";
import { absoluteUrl, elementById, tokenList } from "../facts/references.js";
import { factsOf, type TreeFacts } from "../facts/tree-facts.js";

export type ItemSyntax = "microdata" | "rdfa";

function linkAttribute(tagName: string): string | null {
  if (/^(?:a|area|link)$/.test(tagName)) return "href";
  if (/^(?:audio|embed|iframe|img|source|track|video)$/.test(tagName)) return "src";
  return tagName === "object" ? "data" : null;
}

/** Items and their properties as attributes mark them. RDFa is read as far as it has the shape of microdata. */
export class ItemMarkup {
  private readonly facts: TreeFacts;
  private readonly root: NodeId;

  constructor(
    root: ParentNode,
    readonly syntax: ItemSyntax,
    private readonly budget = new OutputBudget(storeOf(root)),
  ) {
    this.facts = factsOf(storeOf(root));
    this.root = idOf(root);
  }

  isItem(element: NodeId): boolean {
    return this.facts.has(element, this.syntax === "rdfa" ? "typeof" : "itemscope");
  }

  typesOf(item: NodeId): string[] {
    return tokenList(this.facts.attribute(item, this.syntax === "rdfa" ? "typeof" : "itemtype"));
  }

  /** The properties of which an element is the value. */
  namesOf(element: NodeId): string[] {
    const { facts } = this;
    const own = facts.attribute(element, this.syntax === "rdfa" ? "property" : "itemprop");
    if (own !== null || this.syntax === "microdata") return tokenList(own);
    if (!this.isItem(element)) return facts.has(element, "resource") ? tokenList(facts.attribute(element, "rel")) : [];
    // RDFa names an item inside another by `rel` on the element around it.
    const parent = facts.store.parent(element);
    return facts.store.isElement(parent) ? tokenList(facts.attribute(parent, "rel")) : [];
  }

  propertyElements(item: NodeId): NodeId[] {
    const { facts } = this;
    const { store } = facts;
    const found = new Set<NodeId>();
    const crawl = (first: NodeId, within: NodeId): void => {
      for (let at = first; at !== NONE; ) {
        const isElement = store.isElement(at);
        if (isElement && at !== item && this.namesOf(at).length > 0) found.add(at);
        at = isElement && this.isItem(at) ? store.followingOutside(at, within) : store.following(at, within);
        // Many items can refer to one large element.
        this.budget.spend(within === item ? 1 : 16);
      }
    };
    crawl(store.firstChild(item), item);
    const references = new Set(tokenList(facts.attribute(item, "itemref")));
    if (references.size === 0) return [...found];
    for (const id of references) {
      const target = elementById(facts, this.root, id);
      crawl(target, target);
    }
    const { place } = facts.once(documentOrder);
    return [...found].sort((a, b) => place[a] - place[b]);
  }

  valueOf(element: NodeId): string {
    const { facts } = this;
    const name = facts.tagName(element);
    // Only `meta` has `content` in the standard, but schema.org's own examples put it on any element.
    const content = facts.attribute(element, "content");
    const attribute = this.syntax === "rdfa" && content === null ? this.rdfaLink(element) : linkAttribute(name);
    const link = attribute === null ? null : facts.attribute(element, attribute);
    if (link !== null) return absoluteUrl(facts, link) ?? link;
    if (content !== null || attribute !== null || name === "meta") return content ?? "";
    if (name === "data" || name === "meter") return facts.attribute(element, "value") ?? "";
    return (name === "time" ? facts.attribute(element, "datetime") : null) ?? facts.once(textContents).of(element);
  }

  private rdfaLink(element: NodeId): string | null {
    return ["resource", "href", "src"].find((name) => this.facts.has(element, name)) ?? null;
  }
}
