import { NONE, type NodeId, namespaceUriOf } from "@tagmill/tree/internal";
import { textContents } from "../../facts/inside-text.js";
import { languages } from "../../facts/language.js";
import {
  firstChildElement,
  hasDescendant,
  nearest,
  nextElement,
  parentElement,
  previousElement,
  remembered,
} from "../../facts/relations.js";
import type { Test, TreeFacts } from "../../facts/tree-facts.js";
import { xmlNameTest } from "../../facts/xml-names.js";
import { directions } from "../states/direction.js";
import { stateTest } from "../states/states.js";
import { type Combinator, type Complex, type Condition, type Step, usesScope } from "../syntax/ast.js";
import { attributeTest, idOrClassTest, typeTest, xmlAttributeTest } from "./names-and-attributes.js";
import { nthTest } from "./nth.js";

const CHEAPEST_FIRST: readonly Condition["kind"][] = [
  "never",
  "scope",
  "type",
  "id",
  "class",
  "attribute",
  "no-namespace",
  "state",
  "nth",
  "lang",
  "dir",
  "is",
  "not",
  "has",
  "contains",
  "custom",
];

export function allOf(tests: Test[]): Test {
  const [first, second] = tests;
  if (tests.length === 1) return first;
  if (tests.length === 2) return (element) => first(element) && second(element);
  return (element) => {
    for (const test of tests) if (!test(element)) return false;
    return true;
  };
}

function anyOf(tests: Test[]): Test {
  if (tests.length === 1) return tests[0];
  return (element) => {
    for (const test of tests) if (test(element)) return true;
    return false;
  };
}

/** RFC 4647's extended filtering. */
function isInRange(language: string, range: string): boolean {
  if (language === "" || range === "") return language === range;
  const [primary, ...subtags] = language.split("-", 32);
  const [wantedPrimary, ...wanted] = range.split("-");
  if (wantedPrimary !== "*" && wantedPrimary !== primary) return false;
  let at = 0;
  for (const subtag of wanted) {
    if (subtag === "*") continue;
    while (at < subtags.length && subtags[at] !== subtag && subtags[at].length > 1) at++;
    if (subtags[at++] !== subtag) return false;
  }
  return true;
}

/** Turns selectors into closures over one page, for one `:scope` element. */
export class Matcher {
  constructor(
    private readonly facts: TreeFacts,
    private readonly scope: NodeId = NONE,
  ) {}

  list(list: Complex[]): Test {
    return anyOf(list.map((complex) => this.complex(complex)));
  }

  /** Right to left: each step asks its own element, then looks back for the step before. */
  complex(steps: Complex): Test {
    let test = this.compound(steps[0]);
    for (const step of steps.slice(1)) test = allOf([this.compound(step), this.lookBack(step.combinator, test)]);
    return test;
  }

  compound({ conditions }: Step): Test {
    const cost = (condition: Condition): number => CHEAPEST_FIRST.indexOf(condition.kind);
    return allOf(conditions.toSorted((a, b) => cost(a) - cost(b)).map((condition) => this.shared(condition)));
  }

  /** Left to right: for each step, whether it and all that follow it can be reached from an element. */
  onward(steps: Complex): Test[] {
    const reaches: Test[] = [];
    for (const step of steps.toReversed()) {
      reaches.unshift(this.lookAhead(step.combinator, allOf([this.compound(step), ...reaches.slice(0, 1)])));
    }
    return reaches;
  }

  private lookBack(combinator: Combinator, test: Test): Test {
    const { store } = this.facts;
    const move = combinator === " " || combinator === ">" ? parentElement : previousElement;
    if (combinator === " " || combinator === "~") {
      const find = nearest(store, move, test);
      return (element) => find(move(store, element)) !== NONE;
    }
    // A parent is asked once for each of its children.
    const passes = combinator === ">" ? remembered(store, test) : test;
    return (element) => {
      const neighbour = move(store, element);
      return neighbour !== NONE && passes(neighbour);
    };
  }

  private lookAhead(combinator: Combinator, test: Test): Test {
    const { store } = this.facts;
    if (combinator === " ") return hasDescendant(store, test);
    if (combinator === "+") {
      return (element) => {
        const next = nextElement(store, element);
        return next !== NONE && test(next);
      };
    }
    const find = nearest(store, nextElement, test);
    const start = combinator === ">" ? firstChildElement : nextElement;
    return (element) => find(start(store, element)) !== NONE;
  }

  /** What does not depend on the scope keeps its answers from one scope to the next. */
  private shared(condition: Condition): Test {
    if (this.scope === NONE || usesScope(condition)) return this.condition(condition);
    return this.facts.keep(condition, () => new Matcher(this.facts).condition(condition));
  }

  private condition(condition: Condition): Test {
    const { facts, scope } = this;
    const { store } = facts;
    switch (condition.kind) {
      case "never":
        return () => false;
      case "scope":
        return (element) => element === scope;
      case "type":
        return store.isXml
          ? xmlNameTest(facts, condition.written, condition.anyNamespace)
          : typeTest(store, condition.name);
      case "no-namespace":
        return (element) => namespaceUriOf(store, element) === null;
      case "custom":
        return condition.bind(facts);
      case "id":
      case "class":
        return idOrClassTest(store, condition.kind, condition.name);
      case "attribute":
        return (store.isXml ? xmlAttributeTest : attributeTest)(store, condition);
      case "state":
        return stateTest(facts, condition.name);
      case "nth":
        return nthTest(facts, condition, typeof condition.among === "string" ? null : this.list(condition.among));
      case "lang": {
        const languageOf = facts.once(languages);
        return (element) => condition.ranges.some((range) => isInRange(languageOf(element).slice(0, 256), range));
      }
      case "dir": {
        const directionOf = facts.once(directions);
        return (element) => directionOf(element) === condition.text;
      }
      case "is":
        return this.list(condition.list);
      case "not": {
        const test = this.list(condition.list);
        return (element) => !test(element);
      }
      case "has":
        return anyOf(condition.list.map((steps) => this.onward(steps)[0]));
      case "contains":
        return facts.once(textContents).containing(condition.text);
    }
  }
}
