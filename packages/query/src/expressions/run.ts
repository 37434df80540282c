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
import type { Origin } from "./types.js";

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
  /** How many selectors have run, and how many have found what they were after. */
  searches = 0;
  finds = 0;

  constructor(
    readonly store: NodeStore,
    private readonly options: EvaluateOptions,
  ) {
    const complaint = options.locale === undefined ? null : unknownLocale(options.locale);
    if (complaint) throw new RangeError(complaint);
    this.facts = factsOf(store);
    this.budget = new OutputBudget(store);
  }

  select(selector: Selector, scope: NodeId, firstOnly: boolean): NodeId[] {
    const { store, options } = this;
    const found = bindSelector(store, selector).find(scope, firstOnly, true);
    this.searches++;
    if (found.length > 0) this.finds++;
    if (options.onMatch) for (const match of found) options.onMatch(store.handle(match) as Element, this.field);
    return found;
  }

  originOf(node: NodeId): Origin {
    const { store } = this;
    const holder = store.isElement(node) ? node : store.parent(node);
    const element = node === DOCUMENT ? firstChildElement(store, node) : holder;
    return { element, offset: store.start(node), from: "text" };
  }

  languageAt({ element }: Origin): string {
    return this.options.locale ?? this.facts.once(languages)(element);
  }

  fail(reason: string, value: string | null, { offset }: Origin, advice = ""): never {
    const allowance = this.field === null ? "" : "to allow it, add `optional: true` to the field";
    const position = positionOf(this.facts, offset);
    const error = new ValueError(detach(reason), value && detach(value), this.field, position, advice || allowance);
    // Until it is read, a stack trace holds the objects of its frames, and through them the page.
    void error.stack;
    throw error;
  }
}
