export const AXES = [
  "ancestor",
  "ancestor-or-self",
  "attribute",
  "child",
  "descendant",
  "descendant-or-self",
  "following",
  "following-sibling",
  "namespace",
  "parent",
  "preceding",
  "preceding-sibling",
  "self",
] as const;
export type AxisName = (typeof AXES)[number];

export type NodeTest =
  | { kind: "node" | "text" | "comment" }
  | { kind: "processing-instruction"; target: string | null }
  /** `local` is "*" for any name. */
  | { kind: "name"; prefix: string | null; local: string; start: number };

export interface Step {
  axis: AxisName;
  test: NodeTest;
  predicates: Syntax[];
}

export type Comparison = "=" | "!=" | "<" | "<=" | ">" | ">=";
export type Arithmetic = "+" | "-" | "*" | "div" | "mod";
export type Scalar = string | number | boolean;
export type XPathType = "nodes" | "string" | "number" | "boolean";

export interface Path {
  kind: "path";
  from: "root" | "context" | Syntax;
  steps: Step[];
}

export type Syntax =
  | { kind: "literal"; value: Scalar }
  | { kind: "or" | "and" | "union"; operands: Syntax[] }
  | { kind: "comparison"; operator: Comparison; operands: [Syntax, Syntax] }
  | { kind: "arithmetic"; operator: Arithmetic; operands: [Syntax, Syntax] }
  | { kind: "call"; name: string; type: XPathType; operands: Syntax[] }
  | { kind: "filter"; nodes: Syntax; predicates: Syntax[] }
  | Path;

export const SELF: Path = { kind: "path", from: "context", steps: [] };

export function typeOf(syntax: Syntax): XPathType {
  switch (syntax.kind) {
    case "literal":
      return typeof syntax.value as XPathType;
    case "or":
    case "and":
    case "comparison":
      return "boolean";
    case "arithmetic":
      return "number";
    case "call":
      return syntax.type;
    default:
      return "nodes";
  }
}

export function isCallOf(syntax: Syntax, name: string): boolean {
  return syntax.kind === "call" && syntax.name === name;
}

/** The parts that are evaluated with the same context as the whole. */
function partsOf(syntax: Syntax): Syntax[] {
  if (syntax.kind === "path") return typeof syntax.from === "string" ? [] : [syntax.from];
  return syntax.kind === "filter" ? [syntax.nodes] : syntax.kind === "literal" ? [] : syntax.operands;
}

function usesPosition(syntax: Syntax): boolean {
  return isCallOf(syntax, "position") || isCallOf(syntax, "last") || partsOf(syntax).some(usesPosition);
}

/** Whether a predicate asks where a node is among the others, and not only what it is. */
export function isPositional(predicate: Syntax): boolean {
  return typeOf(predicate) === "number" || usesPosition(predicate);
}

/** Whether an expression has one value throughout a tree. */
export function isContextFree(syntax: Syntax): boolean {
  if (syntax.kind === "path" && syntax.from === "context") return false;
  return !["position", "last", "lang"].some((name) => isCallOf(syntax, name)) && partsOf(syntax).every(isContextFree);
}

/** Whether the nodes of an expression may include some that are only a value: attributes, namespaces, comments and instructions. */
export function mayGiveAttributes(syntax: Syntax): boolean {
  if (syntax.kind === "call") return false;
  for (const { axis, test } of syntax.kind === "path" ? syntax.steps.toReversed() : []) {
    if (axis === "attribute" || axis === "namespace" || /^(?:comment|proc)/.test(test.kind)) return true;
    if (!axis.endsWith("self") || test.kind !== "node") return false;
  }
  return partsOf(syntax).some(mayGiveAttributes);
}
