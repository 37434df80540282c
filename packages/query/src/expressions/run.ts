import { detach } from "@tagmill/tokenizer/internal";
import type { Element } from "@tagmill/tree";
import { DOCUMENT, type NodeId, type NodeStore } from "@tagmill/tree/internal";
import { ValueError } from "../errors.js";
import { languages } from "../facts/language.js";
import { OutputBudget } from "../facts/output-budget.js";
import { positionOf } from "../facts/references.js";
import { firstChildElement } from "../facts/relations.js";
import { factsOf, type TreeFacts } from "../facts/tree-facts.js";
import { bindSelector, type Selector } from "../selectors/selector.js";
import { unknownLocale } from "../values/locales.js";
import type { Origin, Value } from "./types.js";

export interface EvaluateOptions {
  /** The language by which numbers and dates are read, in place of the page's own. */
  locale?: string;
  /** Called for each element that a selector matches, with the field that it is for, or null outside any field. */
  onMatch?(element: Element, field: string | null): void;
}

/** One evaluation of an expression or recipe on one page. */
export class Run {
  readonly facts: TreeFacts;
  readonly budget: OutputBudget;
  /** The path of the field being read. */
  field: string | null = null;
  /** How to write that field so that a value that cannot be read is passed over. */
  allowance = "";
  /** In a record that `each` made from JSON: its item. */
  item: Value | null = null;
  readonly locale: string | undefined;
  /** How many selectors have run, and how many have found what they were after. */
  searches = 0;
  finds = 0;

  constructor(
    readonly store: NodeStore,
    private readonly options: EvaluateOptions,
  ) {
    const complaint = options.locale === undefined ? null : unknownLocale(options.locale);
    if (complaint) throw new RangeError(complaint);
    this.locale = options.locale;
    this.facts = factsOf(store);
    this.budget = new OutputBudget(store);
  }

  select(selector: Selector, scope: NodeId, firstOnly: boolean): NodeId[] {
    const found = bindSelector(this.store, selector).find(scope, firstOnly, true);
    this.noteSearch(found.length > 0, found);
    return found;
  }

  noteSearch(isFound: boolean, nodes: NodeId[]): void {
    const { store, options } = this;
    this.searches++;
    if (isFound) this.finds++;
    if (!options.onMatch) return;
    for (const node of nodes) if (store.isElement(node)) options.onMatch(store.handle(node) as Element, this.field);
  }

  originOf(node: NodeId): Origin {
    const { store } = this;
    const holder = store.isElement(node) ? node : store.parent(node);
    const element = node === DOCUMENT ? firstChildElement(store, node) : holder;
    return { element, offset: store.start(node), from: "text" };
  }

  languageAt({ element }: Origin): string {
    return this.locale ?? this.facts.once(languages)(element);
  }

  fail(reason: string, value: string | null, { offset }: Origin, advice = ""): never {
    const position = positionOf(this.facts, offset);
    const error = new ValueError(
      detach(reason),
      value && detach(value),
      this.field,
      position,
      [advice, this.allowance].filter(Boolean).join("\n  "),
    );
    // Until it is read, a stack trace holds the objects of its frames, and through them the page.
    void error.stack;
    throw error;
  }
}
