import { ExpressionError } from "../errors.js";
import { itemsOf } from "../json/path.js";
import { unknownName } from "../suggest.js";
import { readSchemaDecimal } from "../values/numbers/read-number.js";
import { Call, type Checker, type Definition } from "./call.js";
import { CONVERSIONS } from "./conversions.js";
import { FINDING_FUNCTIONS } from "./finding-functions.js";
import { JSON_FUNCTIONS } from "./json-function.js";
import { MONEY_FUNCTIONS } from "./money-functions.js";
import type { Syntax } from "./parse-expression.js";
import { TEXT_FUNCTIONS } from "./text-functions.js";
import { isFalse } from "./text-of.js";
import type { Token } from "./tokens.js";
import { type Compiled, fromJson, Type, typeName } from "./types.js";
import { XPATH_FUNCTIONS } from "./xpath-function.js";

/** Checks an expression's types and turns it into closures. */
export class ExpressionCompiler implements Checker {
  private readonly functions: Record<string, Definition> = {
    ...FINDING_FUNCTIONS,
    ...CONVERSIONS,
    ...MONEY_FUNCTIONS,
    ...TEXT_FUNCTIONS,
    ...JSON_FUNCTIONS,
    ...XPATH_FUNCTIONS,
  };

  constructor(
    readonly source: string,
    readonly maximumDepth: number,
  ) {}

  compile(syntax: Syntax): Compiled {
    switch (syntax.kind) {
      case "literal":
        return this.literal(syntax.token);
      case "orelse":
        return this.orElse(syntax.options.map((option) => this.compile(option)));
      case "index":
        return this.index(this.compile(syntax.list), syntax.index, syntax.bracket);
      case "call": {
        const { functions } = this;
        if (!Object.hasOwn(functions, syntax.name))
          this.fail(unknownName("function", syntax.name, Object.keys(functions)), syntax.start);
        const { parameters, compile } = functions[syntax.name];
        return compile(new Call(this, syntax, parameters));
      }
    }
  }

  private fail(reason: string, offset: number): never {
    throw new ExpressionError(reason, this.source, offset);
  }

  private literal({ type, text, start }: Token): Compiled {
    if (type === "pattern") this.fail("a pattern can only be given to match(), replace() or split()", start);
    if (type === "string") {
      return {
        type: Type.String,
        evaluate: (run, scope) => ({ type: Type.String, text, origin: run.originOf(scope) }),
      };
    }
    if (type === "number") {
      const number = readSchemaDecimal(text);
      if (typeof number !== "number") this.fail("this number has more digits than can be held", start);
      return {
        type: Type.Number,
        evaluate: (run, scope) => ({ type: Type.Number, number, origin: run.originOf(scope) }),
      };
    }
    if (text === "null") return { type: Type.Null, evaluate: () => null };
    const isTrue = text === "true";
    return {
      type: Type.Boolean,
      evaluate: (run, scope) => ({ type: Type.Boolean, isTrue, origin: run.originOf(scope) }),
    };
  }

  private orElse(options: Compiled[]): Compiled {
    const tried = options.slice(0, -1).map((option) => option.evaluateUnlessBlank ?? option.evaluate);
    const last = options[options.length - 1];
    return {
      type: options.reduce((union, { type }) => union | type, Type.Null),
      evaluate(run, scope) {
        for (const option of tried) {
          const value = option(run, scope);
          if (!isFalse(run, value)) return value;
        }
        return last.evaluate(run, scope);
      },
    };
  }

  private index(list: Compiled, index: number, bracket: number): Compiled {
    if (list.type & ~Type.List)
      this.fail(`only a list can be indexed, not a ${typeName(list.type & ~Type.List)}`, bracket);
    return {
      type:
        (list.type & Type.Nodes ? Type.Node : Type.Null) |
        (list.type & (Type.Strings | Type.Attributes) ? Type.String : Type.Null) |
        (list.type & Type.Json),
      evaluate(run, scope) {
        const value = list.evaluate(run, scope);
        if (value?.type === Type.Strings) {
          const text = value.texts.at(index);
          return text === undefined ? null : { type: Type.String, text, origin: value.origin };
        }
        if (value?.type === Type.Json) return fromJson(itemsOf(value.json).at(index), value.origin);
        // One JSON value stands for a list of one.
        if (value?.type !== Type.Nodes) return index === 0 || index === -1 ? value : null;
        const node = value.nodes.at(index);
        return node === undefined
          ? null
          : { type: Type.Node, node, omitted: value.omitted, origin: run.originOf(node) };
      },
    };
  }
}
