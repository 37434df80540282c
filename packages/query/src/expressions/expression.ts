import { detach, resolveLimits } from "@tagmill/tokenizer/internal";
import { Node, type ParentNode, serialize } from "@tagmill/tree";
import { idOf, storeOf } from "@tagmill/tree/internal";
import { CompileCache, type CompileOptions } from "../compile-cache.js";
import { OutputBudget } from "../facts/output-budget.js";
import { copyJson } from "../json/copy.js";
import type { JsonValue } from "../json/json-value.js";
import { ExpressionCompiler } from "./compile-expression.js";
import { parseExpression } from "./parse-expression.js";
import { publicNode } from "./public-node.js";
import type { ExpressionValue, JsonForm, ResultOf } from "./result-types.js";
import { type EvaluateOptions, Run } from "./run.js";
import { type Evaluate, Type, typeName, type Value } from "./types.js";

/** An expression that has been read and type-checked. It can be used on any number of pages. */
export class Expression<Source extends string = string> {
  readonly source: Source;
  /** What it gives besides null, such as "number" or "string or node list". */
  readonly type: string;
  readonly #evaluate: Evaluate;

  constructor(source: Source, maximumDepth: number) {
    if (typeof source !== "string") throw new TypeError(`an expression must be a string, not ${typeof source}`);
    this.source = detach(source) as Source;
    const syntax = parseExpression(this.source, maximumDepth);
    const { type, evaluate } = new ExpressionCompiler(this.source, maximumDepth).compile(syntax);
    this.type = typeName(type);
    this.#evaluate = evaluate;
  }

  static evaluator(expression: Expression): Evaluate {
    return expression.#evaluate;
  }
}

const recent = /* @__PURE__ */ new CompileCache((source, maximumDepth) => new Expression(source, maximumDepth));

/** Checks an expression before any page is read. Throws an `ExpressionError` that points at the fault. */
export function compileExpression<Source extends string>(
  source: Source,
  options: CompileOptions = {},
): Expression<Source> {
  return recent.get(source, resolveLimits(options.limits).queryDepth) as Expression<Source>;
}

/** A value as callers get it: nodes as objects, and strings that do not keep the page alive. */
export function publicValue(run: Run, value: Value | null): ExpressionValue {
  const { store, budget } = run;
  switch (value?.type) {
    case undefined:
      return null;
    case Type.String:
      return budget.own(value.text);
    case Type.Strings:
      return value.texts.map((text) => budget.own(text));
    case Type.Number:
      return value.number;
    case Type.Boolean:
      return value.isTrue;
    case Type.Node:
      return publicNode(run, value.node, value.omitted);
    case Type.Nodes:
      return value.nodes.map((node) => publicNode(run, node, value.omitted));
    case Type.Json:
      return copyJson(value.json, store.limits.queryDepth, (size) => budget.spend(size));
  }
}

/** The value of an expression under `root`. Throws a `ValueError` for text that cannot be read as its type. */
export function evaluate<Source extends string>(
  root: ParentNode,
  expression: Source | Expression<Source>,
  options: EvaluateOptions = {},
): ResultOf<Source> {
  const run = new Run(storeOf(root), options);
  const compiled = expression instanceof Expression ? expression : recent.get(expression, run.store.limits.queryDepth);
  return publicValue(run, Expression.evaluator(compiled)(run, idOf(root))) as ResultOf<Source>;
}

export function jsonForm(value: ExpressionValue, givenBudget?: OutputBudget): JsonValue {
  let budget = givenBudget;
  const write = (item: ExpressionValue): JsonValue => {
    if (!(item instanceof Node)) return item as JsonValue;
    budget ??= new OutputBudget(storeOf(item));
    return budget.own(serialize(item));
  };
  return Array.isArray(value) ? value.map(write) : write(value);
}

/** Makes what `evaluate` gave safe for JSON: each node becomes its HTML. */
export function toJsonValue<Given extends ExpressionValue>(value: Given): JsonForm<Given> {
  return jsonForm(value) as JsonForm<Given>;
}
