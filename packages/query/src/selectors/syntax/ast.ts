import type { Test, TreeFacts } from "../../facts/tree-facts.js";

export type Combinator = " " | ">" | "+" | "~";

export interface AttributeCondition {
  kind: "attribute";
  /** In lower case. */
  name: string;
  /** For XML, where letter case counts. */
  written: string;
  anyNamespace: boolean;
  /** Empty where the attribute need only be present. */
  operator: "" | "=" | "~=" | "|=" | "^=" | "$=" | "*=";
  value: string;
  flag: "" | "i" | "s";
}

/** The element's place among its siblings is `step * n + offset` for some n from 0 up. */
export interface NthCondition {
  kind: "nth";
  step: number;
  offset: number;
  fromEnd: boolean;
  among: "all" | "type" | Complex[];
}

export type Condition =
  | AttributeCondition
  | NthCondition
  | { kind: "type"; name: string; written: string; anyNamespace: boolean }
  | { kind: "id" | "class" | "state"; name: string }
  | { kind: "is" | "not" | "has"; list: Complex[] }
  | { kind: "lang"; ranges: string[] }
  | { kind: "dir" | "contains"; text: string }
  | { kind: "scope" | "never" | "no-namespace" }
  /** For a package that reads another dialect of selectors. */
  | { kind: "custom"; bind(facts: TreeFacts): Test };

/** A compound selector, and how it is joined to what stands before it. */
export interface Step {
  combinator: Combinator;
  conditions: Condition[];
}

/** Left to right. The first step's combinator counts only inside `:has()`. */
export type Complex = Step[];

export function usesScope(condition: Condition): boolean {
  if (condition.kind === "scope") return true;
  const list = "list" in condition ? condition.list : condition.kind === "nth" ? condition.among : "all";
  return typeof list !== "string" && list.some((complex) => complex.some(stepUsesScope));
}

export function stepUsesScope(step: Step): boolean {
  return step.conditions.some(usesScope);
}
