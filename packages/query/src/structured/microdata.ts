import type { ParentNode } from "@tagmill/tree";
import { idOf, NONE, type NodeId, storeOf } from "@tagmill/tree/internal";
import { documentOrder } from "../facts/document-order.js";
import { textContents } from "../facts/inside-text.js";
import { OBJECT_SIZE, OutputBudget } from "../facts/output-budget.js";
import { absoluteUrl, elementById, tokenList } from "../facts/references.js";
import { factsOf, type TreeFacts } from "../facts/tree-facts.js";
import { addNamed, type NamedLists } from "../json/named-lists.js";

/** The JSON form that the HTML standard gives an item. */
export interface MicrodataItem {
  type?: string[];
  id?: string;
  properties: NamedLists<string | MicrodataItem>;
}

/** An item whose properties are being read. */
interface OpenItem {
  element: NodeId;
  item: MicrodataItem;
  /** Its property elements, the last first. */
  unread: NodeId[];
  /** How many times it will be written: once for each name that it and the items around it have. */
  copies: number;
}

function linkAttribute(tagName: string): string | null {
  if (/^(?:a|area|link)$/.test(tagName)) return "href";
  if (/^(?:audio|embed|iframe|img|source|track|video)$/.test(tagName)) return "src";
  return tagName === "object" ? "data" : null;
}

class MicrodataReader {
  readonly reached = new Set<NodeId>();
  private readonly budget: OutputBudget;

  constructor(
    private readonly facts: TreeFacts,
    private readonly root: NodeId,
  ) {
    this.budget = new OutputBudget(facts.store);
  }

  read(top: NodeId): MicrodataItem {
    const { facts, budget } = this;
    const open = [this.open(top, 1)];
    const openElements = new Set([top]);
    const { item } = open[0];
    while (open.length > 0) {
      const current = open[open.length - 1];
      const element = current.unread.pop();
      if (element === undefined) {
        openElements.delete(current.element);
        open.pop();
        continue;
      }
      const names = new Set(tokenList(facts.attribute(element, "itemprop")));
      const copies = current.copies * names.size;
      let value: string | MicrodataItem;
      if (facts.has(element, "itemscope") && !openElements.has(element)) {
        open.push(this.open(element, copies));
        openElements.add(element);
        value = open[open.length - 1].item;
      } else {
        // "ERROR" is the standard's value for an item that holds itself.
        const text = facts.has(element, "itemscope") ? "ERROR" : this.valueOf(element);
        budget.spend(text.length * (copies - 1));
        value = budget.own(text).trim();
      }
      for (const name of names) {
        budget.spend(name.length * current.copies);
        addNamed(current.item.properties, name, value);
      }
    }
    return item;
  }

  private open(element: NodeId, copies: number): OpenItem {
    const { facts, budget } = this;
    const type = budget.own(facts.attribute(element, "itemtype") ?? "");
    const writtenId = facts.attribute(element, "itemid");
    const id = writtenId === null ? null : budget.own(absoluteUrl(facts, writtenId) ?? writtenId);
    budget.spend((OBJECT_SIZE + type.length + (id?.length ?? 0)) * copies);
    const types = tokenList(type);
    const item = { ...(types.length > 0 && { type: types }), ...(id !== null && { id }), properties: {} };
    this.reached.add(element);
    return { element, item, unread: this.propertyElements(element).reverse(), copies };
  }

  private propertyElements(item: NodeId): NodeId[] {
    const { facts } = this;
    const { store } = facts;
    const found = new Set<NodeId>();
    const crawl = (first: NodeId, within: NodeId): void => {
      for (let at = first; at !== NONE; ) {
        const isElement = store.isElement(at);
        if (isElement && at !== item && tokenList(facts.attribute(at, "itemprop")).length > 0) found.add(at);
        at = isElement && facts.has(at, "itemscope") ? store.followingOutside(at, within) : store.following(at, within);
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

  private valueOf(element: NodeId): string {
    const { facts } = this;
    const name = facts.tagName(element);
    // Only `meta` has `content` in the standard, but schema.org's own examples put it on any element.
    const content = facts.attribute(element, "content");
    const attribute = linkAttribute(name);
    const link = attribute === null ? null : facts.attribute(element, attribute);
    if (link !== null) return absoluteUrl(facts, link) ?? link;
    if (content !== null || attribute !== null || name === "meta") return content ?? "";
    if (name === "data" || name === "meter") return facts.attribute(element, "value") ?? "";
    return (name === "time" ? facts.attribute(element, "datetime") : null) ?? facts.once(textContents).of(element);
  }
}

/** A page's top-level microdata items, then any item that claims to be a property but belongs to none. */
export function microdata(root: ParentNode): MicrodataItem[] {
  const facts = factsOf(storeOf(root));
  const scopes: NodeId[] = [];
  facts.eachElement(idOf(root), (element) => {
    if (facts.has(element, "itemscope")) scopes.push(element);
  });
  const reader = new MicrodataReader(facts, idOf(root));
  const items = scopes.filter((element) => !facts.has(element, "itemprop")).map((element) => reader.read(element));
  for (const element of scopes) if (!reader.reached.has(element)) items.push(reader.read(element));
  return items;
}
