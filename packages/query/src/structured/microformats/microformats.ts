import type { ParentNode } from "@tagmill/tree";
import { idOf, NONE, type NodeId, storeOf } from "@tagmill/tree/internal";
import { OBJECT_SIZE, OutputBudget } from "../../facts/output-budget.js";
import { previousElement } from "../../facts/relations.js";
import { factsOf } from "../../facts/tree-facts.js";
import { addNamed } from "../../json/named-lists.js";
import { classesOf, classicRoots, propertiesOf, rootTypes } from "./class-names.js";
import { withDateOf } from "./date-parts.js";
import { impliedName, impliedPhoto, impliedUrl } from "./implied.js";
import { includedBy } from "./includes.js";
import { PropertyValues } from "./property-values.js";
import { readRels } from "./rels.js";
import type {
  Microformat,
  MicroformatHtml,
  MicroformatImage,
  Microformats,
  MicroformatValue,
  Prefix,
  Property,
} from "./types.js";
import { type Vocabulary, vocabularyOf } from "./vocabularies.js";

/** An item whose properties are being read. */
interface Draft {
  element: NodeId;
  item: Microformat;
  /** Empty unless the item is a classic one. */
  vocabularies: Vocabulary[];
  prefixes: Set<Prefix>;
  hasNestedItem: boolean;
  /** What its own element includes. */
  included: NodeId[];
  /** Its first `p-name` and `u-url`, which stand for it where it is a property. */
  summary: Partial<Record<Prefix, string | MicroformatImage>>;
}

class ItemReader {
  private readonly items: Microformat[] = [];
  /** What is left to do, the next last. It stands in for recursion. */
  private readonly tasks: (() => void)[] = [];
  private readonly beingIncluded = new Set<NodeId>();

  constructor(
    private readonly values: PropertyValues,
    private readonly root: NodeId,
  ) {}

  readAll(): Microformat[] {
    const { store } = this.values.facts;
    if (store.isElement(this.root)) this.visit(this.root, null);
    else this.planChildren(this.root, null);
    for (let task = this.tasks.pop(); task; task = this.tasks.pop()) task();
    return this.items;
  }

  private planChildren(parent: NodeId, owner: Draft | null): void {
    const { store } = this.values.facts;
    for (let at = store.lastChild(parent); at !== NONE; at = previousElement(store, at)) {
      const child = at;
      if (store.isElement(child)) this.tasks.push(() => this.visit(child, owner));
    }
  }

  private planInclude(target: NodeId, owner: Draft): void {
    this.tasks.push(() => {
      if (this.beingIncluded.has(target)) return;
      this.beingIncluded.add(target);
      this.tasks.push(() => this.beingIncluded.delete(target));
      this.visit(target, owner);
    });
  }

  private visit(element: NodeId, owner: Draft | null): void {
    const { facts, budget } = this.values;
    if (facts.tagName(element) === "template") return;
    const classes = classesOf(facts, element);
    // Includes can visit one element any number of times.
    if (this.beingIncluded.size > 0) budget.spend(OBJECT_SIZE + classes.length);
    const properties = owner ? propertiesOf(facts, element, classes, owner.vocabularies) : [];
    const draft = this.startItem(element, classes, properties);
    if (draft) {
      const spentBefore = budget.spent;
      this.tasks.push(() => this.finishItem(draft, owner, properties, spentBefore));
    } else if (owner) this.addProperties(owner, element, properties);
    const holder = draft ?? owner;
    if (holder && holder.vocabularies.length > 0) {
      const targets = includedBy(facts, this.root, element, classes, draft !== null);
      if (draft) draft.included = targets;
      for (const target of targets.toReversed()) this.planInclude(target, holder);
    }
    this.planChildren(element, holder);
  }

  private startItem(element: NodeId, classes: string[], properties: Property[]): Draft | null {
    if (classes.length === 0) return null;
    const { facts, budget } = this.values;
    const types = rootTypes(classes);
    let vocabularies = types.length > 0 ? [] : classicRoots(classes);
    if (types.length === 0 && vocabularies.length === 0) {
      vocabularies = properties.flatMap(({ impliedRoot = "" }) => vocabularyOf(impliedRoot) ?? []);
      if (vocabularies.length === 0) return null;
    }
    const type = types.length > 0 ? types.map((name) => budget.own(name)) : vocabularies.map((one) => one.type).sort();
    const item: Microformat = { type, properties: {} };
    const id = types.length > 0 ? facts.attribute(element, "id") : null;
    if (id) item.id = budget.own(id);
    return { element, item, vocabularies, prefixes: new Set(), hasNestedItem: false, included: [], summary: {} };
  }

  /** An element may have any number of properties, but only a few ways to be read. */
  private addProperties(owner: Draft, element: NodeId, properties: Property[]): void {
    const readings = new Map<string, string | MicroformatImage | MicroformatHtml>();
    for (const property of properties) {
      const way = property.isTag ? "tag" : property.prefix;
      const known = readings.get(way);
      if (known) this.values.budget.spend((typeof known === "string" ? known : Object.values(known).join("")).length);
      const value = known ?? this.values.read(element, property, owner.vocabularies);
      readings.set(way, value);
      this.add(owner, property, value);
    }
  }

  private add(owner: Draft, { prefix, name }: Property, value: MicroformatValue): void {
    const { properties } = owner.item;
    const start = prefix === "dt" && name === "end" ? properties.start?.[0] : undefined;
    this.values.budget.spend(name.length);
    addNamed(
      properties,
      name,
      typeof start === "string" && typeof value === "string" ? withDateOf(start, value) : value,
    );
    owner.prefixes.add(prefix);
    if ((prefix === "p" && name === "name") || (prefix === "u" && name === "url")) {
      owner.summary[prefix] ??= typeof value === "string" || "alt" in value ? value : value.value;
    }
  }

  private addImplied(draft: Draft): void {
    const { element, item, prefixes } = draft;
    const hasLinks = prefixes.has("u");
    const imply = (prefix: Prefix, name: string, read: typeof impliedPhoto): void => {
      const value = name in item.properties ? null : read(this.values, element);
      if (value !== null) this.add(draft, { prefix, name }, value);
    };
    if (!prefixes.has("p") && !prefixes.has("e")) imply("p", "name", impliedName);
    if (!hasLinks) imply("u", "photo", impliedPhoto);
    if (!hasLinks) imply("u", "url", impliedUrl);
  }

  private finishItem(draft: Draft, owner: Draft | null, properties: Property[], spentBefore: number): void {
    const { values } = this;
    if (draft.vocabularies.length === 0 && !draft.hasNestedItem) this.addImplied(draft);
    if (owner === null) {
      this.items.push(draft.item);
      return;
    }
    owner.hasNestedItem = true;
    if (properties.length === 0) {
      owner.item.children ??= [];
      owner.item.children.push(draft.item);
      return;
    }
    // The item is written once for each property that it is.
    values.budget.spend((values.budget.spent - spentBefore + OBJECT_SIZE) * (properties.length - 1));
    for (const property of properties) {
      const value =
        draft.summary[property.prefix] ?? values.read(draft.element, property, draft.vocabularies, draft.included);
      this.add(owner, property, {
        ...draft.item,
        ...(typeof value === "object" && "html" in value ? value : { value }),
      });
    }
  }
}

/** A page's microformats, classic ones included, in the canonical JSON of microformats 2. */
export function microformats(document: ParentNode): Microformats {
  const store = storeOf(document);
  const values = new PropertyValues(factsOf(store), new OutputBudget(store));
  return { items: new ItemReader(values, idOf(document)).readAll(), ...readRels(values, idOf(document)) };
}
