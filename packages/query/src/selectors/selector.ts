import { detach, resolveLimits } from "@tagmill/tokenizer/internal";
import type { NodeStore } from "@tagmill/tree/internal";
import { CompileCache, type CompileOptions } from "../compile-cache.js";
import { factsOf, type TreeFacts } from "../facts/tree-facts.js";
import { BoundSelector } from "./matching/bound-selector.js";
import type { Complex } from "./syntax/ast.js";
import { parseSelector } from "./syntax/parse-selector.js";

/** A selector that has been read and checked. It can be used on any number of pages. */
export class Selector {
  readonly source: string;
  readonly #list: Complex[];

  constructor(source: string, maximumDepth: number) {
    if (typeof source !== "string") throw new TypeError(`a selector must be a string, not ${typeof source}`);
    // The text may be cut from a page, which the cache must not keep alive.
    this.source = detach(source);
    this.#list = parseSelector(this.source, maximumDepth);
  }

  static bind(facts: TreeFacts, selector: Selector): BoundSelector {
    return new BoundSelector(facts, selector.#list);
  }
}

const recent = /* @__PURE__ */ new CompileCache((source, maximumDepth) => new Selector(source, maximumDepth));

/** Checks a selector before any page is read. Throws a `SelectorError` that points at the fault. */
export function compileSelector(source: string, options: CompileOptions = {}): Selector {
  return recent.get(source, resolveLimits(options.limits).queryDepth);
}

export function bindSelector(store: NodeStore, selector: string | Selector): BoundSelector {
  const compiled = selector instanceof Selector ? selector : recent.get(selector, store.limits.queryDepth);
  return factsOf(store).keep(compiled, Selector.bind);
}
