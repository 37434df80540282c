import type { ParentNode } from "@tagmill/tree";
import { idOf, type NodeId, storeOf } from "@tagmill/tree/internal";
import { OBJECT_SIZE, OutputBudget } from "../facts/output-budget.js";
import { absoluteUrl, tokenList } from "../facts/references.js";
import { factsOf, type TreeFacts } from "../facts/tree-facts.js";
import { addNamed, type NamedLists } from "../json/named-lists.js";
import { ItemMarkup } from "./item-markup.js";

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

class MicrodataReader {
  readonly reached = new Set<NodeId>();
  private readonly budget: OutputBudget;
  private readonly markup: ItemMarkup;

  constructor(
    private readonly facts: TreeFacts,
    root: ParentNode,
  ) {
    this.budget = new OutputBudget(facts.store);
    this.markup = new ItemMarkup(root, "microdata", this.budget);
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
      const names = new Set(this.markup.namesOf(element));
      const copies = current.copies * names.size;
      let value: string | MicrodataItem;
      if (facts.has(element, "itemscope") && !openElements.has(element)) {
        open.push(this.open(element, copies));
        openElements.add(element);
        value = open[open.length - 1].item;
      } else {
        // "ERROR" is the standard's value for an item that holds itself.
        const text = facts.has(element, "itemscope") ? "ERROR" : this.markup.valueOf(element);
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
    return { element, item, unread: this.markup.propertyElements(element).reverse(), copies };
  }
}

/** A page's top-level microdata items, then any item that claims to be a property but belongs to none. */
export function microdata(root: ParentNode): MicrodataItem[] {
  const facts = factsOf(storeOf(root));
  const scopes: NodeId[] = [];
  facts.eachElement(idOf(root), (element) => {
    if (facts.has(element, "itemscope")) scopes.push(element);
  });
  const reader = new MicrodataReader(facts, root);
  const items = scopes.filter((element) => !facts.has(element, "itemprop")).map((element) => reader.read(element));
  for (const element of scopes) if (!reader.reached.has(element)) items.push(reader.read(element));
  return items;
}
