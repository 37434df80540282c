import { SelectorError } from "@tagmill/query";
import { type Combinator, type Complex, type Condition, parseSelector } from "@tagmill/query/internal";
import { LimitError } from "@tagmill/tree";
import {
  type AttributeSelector,
  isTraversal,
  type PseudoSelector,
  parse,
  SelectorType,
  type Selector as Token,
} from "css-what";
import type { Element } from "../nodes/node-types.js";
import { nodeAt } from "../nodes/nodes.js";
import type { InternalOptions } from "../options.js";
import { containing, SHORTHANDS, STRUCTURAL } from "./pseudo-classes.js";

const COMBINATORS: Partial<Record<SelectorType, Combinator>> = {
  [SelectorType.Descendant]: " ",
  [SelectorType.Child]: ">",
  [SelectorType.Adjacent]: "+",
  [SelectorType.Sibling]: "~",
};
const OPERATORS = {
  exists: "",
  equals: "=",
  not: "=",
  element: "~=",
  hyphen: "|=",
  start: "^=",
  end: "$=",
  any: "*=",
} as const;

const is = (list: Complex[]): Condition => ({ kind: "is", list });
const not = (condition: Condition): Condition => ({
  kind: "not",
  list: [[{ combinator: " ", conditions: [condition] }]],
});

/** Turns selectors as cheerio takes them, which is much more than a browser does, into those of our matcher. */
export class Translator {
  private depth = 0;

  constructor(
    private readonly options: InternalOptions,
    private readonly maximumDepth: number,
  ) {}

  read(source: string): Token[][] {
    // The parser calls itself for each bracket, so their depth is checked first.
    let depth = 0;
    for (const [mark] of source.replace(/\\.|"[^"]*"|'[^']*'/gs, "").matchAll(/[()]/g)) {
      depth += mark === "(" ? 1 : -1;
      this.reach(depth);
    }
    return parse(source);
  }

  /** A selector that starts with a combinator gets `:scope` before it. */
  complex(tokens: Token[]): Complex {
    const steps = this.steps(tokens);
    return isTraversal(tokens[0]) ? [{ combinator: " ", conditions: [STRUCTURAL.scope] }, ...steps] : steps;
  }

  private reach(depth: number): void {
    if (depth > this.maximumDepth) throw new LimitError("queryDepth", this.maximumDepth);
  }

  private steps(tokens: Token[]): Complex {
    const depthBefore = this.depth;
    let steps: Complex = [];
    for (const token of tokens) {
      if (steps.length === 0 || isTraversal(token)) this.reach(this.depth++);
      if (token.type === SelectorType.Parent) {
        const child: Complex = [
          { combinator: ">", conditions: steps.length === 0 ? [{ kind: "never" }] : [is([steps])] },
        ];
        steps = [{ combinator: " ", conditions: [{ kind: "has", list: [child] }] }];
      } else if (isTraversal(token)) {
        const combinator = COMBINATORS[token.type];
        if (!combinator) throw new Error("Column combinators are not supported");
        steps.push({ combinator, conditions: [] });
      } else {
        if (steps.length === 0) steps.push({ combinator: " ", conditions: [] });
        steps[steps.length - 1].conditions.push(...this.conditions(token));
      }
    }
    this.depth = depthBefore;
    return steps;
  }

  private conditions(token: Token): Condition[] {
    const { xmlMode, lowerCaseTags = !xmlMode } = this.options;
    if ("namespace" in token && token.namespace !== null && token.namespace !== "*") {
      throw new Error("Namespaced names are not supported; write prefix\\:name");
    }
    switch (token.type) {
      case SelectorType.Tag: {
        const name = lowerCaseTags ? token.name.toLowerCase() : token.name;
        return [{ kind: "type", name, written: name, anyNamespace: false }];
      }
      case SelectorType.Attribute:
        return [this.attribute(token)];
      case SelectorType.Pseudo:
        return this.pseudoClass(token);
      case SelectorType.PseudoElement:
        throw new Error("Pseudo-elements are not supported");
      default:
        return [];
    }
  }

  private attribute({ name: written, action, value, ignoreCase }: AttributeSelector): Condition {
    const { xmlMode, quirksMode, lowerCaseAttributeNames = !xmlMode } = this.options;
    if (ignoreCase === "quirks" && !quirksMode) return { kind: written === "id" ? "id" : "class", name: value };
    const name = lowerCaseAttributeNames ? written.toLowerCase() : written;
    const flag = ignoreCase ? "i" : ignoreCase === false || xmlMode ? "s" : "";
    const test: Condition = {
      kind: "attribute",
      name,
      written,
      anyNamespace: true,
      operator: OPERATORS[action],
      value,
      flag,
    };
    if (action !== "not") return test;
    const present: Condition = { ...test, operator: "" };
    return value === "" ? is([[{ combinator: " ", conditions: [present, not(test)] }]]) : not(test);
  }

  private pseudoClass({ name, data }: PseudoSelector): Condition[] {
    if (Array.isArray(data)) {
      if (name === "has") return [is(data.flatMap((tokens) => this.having(tokens)))];
      if (/^(?:is|matches|where|not)$/.test(name)) {
        return [{ kind: name === "not" ? "not" : "is", list: data.map((tokens) => this.complex(tokens)) }];
      }
      throw new Error(`Unknown pseudo-class :${name}`);
    }
    const { pseudos = {} } = this.options;
    const meaning = Object.hasOwn(pseudos, name) ? pseudos[name] : Object.hasOwn(SHORTHANDS, name) && SHORTHANDS[name];
    if (typeof meaning === "function") {
      return [
        {
          kind: "custom",
          bind:
            ({ store }) =>
            (id) =>
              Boolean(meaning(nodeAt<Element>(store, id), data)),
        },
      ];
    }
    if (meaning && data !== null) throw new Error(`Pseudo-class :${name} takes no argument`);
    if (meaning) return [is(this.read(meaning).map((tokens) => this.complex(tokens)))];
    if (Object.hasOwn(STRUCTURAL, name)) return [STRUCTURAL[name]];
    if (name === "contains" || name === "icontains") return [containing(data ?? "", name === "icontains")];
    return this.standardPseudoClass(name, data);
  }

  private standardPseudoClass(name: string, data: string | null): Condition[] {
    try {
      const [[{ conditions }]] = parseSelector(data === null ? `:${name}` : `:${name}(${data})`, this.maximumDepth);
      return conditions;
    } catch (error) {
      if (!(error instanceof SelectorError) || name.startsWith("nth-")) throw error;
      throw new Error(`Unknown pseudo-class :${name}`, { cause: error });
    }
  }

  /** The ways in which an element can pass `:has()` with this argument. */
  private having(tokens: Token[]): Complex[] {
    const [first, second] = tokens;
    const isScoped = first.type === SelectorType.Pseudo && first.name === "scope" && second && isTraversal(second);
    const steps = this.steps(isScoped ? tokens.slice(1) : tokens);
    const having = (own: Condition[], rest: Complex): Complex => [
      { combinator: " ", conditions: [...own, { kind: "has", list: [rest] }] },
    ];
    if (isScoped || isTraversal(first) || !mayStartAtScope(steps)) return [having([], steps)];
    return [having([], steps), having(steps[0].conditions, steps.slice(1))];
  }
}

/** In cheerio, `div p` from a `div` finds its paragraphs: the first step may be the element searched from. */
export function mayStartAtScope(steps: Complex): boolean {
  return steps.length > 1 && " >".includes(steps[1].combinator);
}
