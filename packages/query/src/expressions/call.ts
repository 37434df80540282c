import { ExpressionError, SelectorError } from "../errors.js";
import { compileSelector, type Selector } from "../selectors/selector.js";
import { unknownLocale } from "../values/locales.js";
import type { Syntax } from "./parse-expression.js";
import type { Token } from "./tokens.js";
import { type Compiled, type Evaluate, Type, typeName } from "./types.js";

export interface Checker {
  source: string;
  maximumDepth: number;
  compile(syntax: Syntax): Compiled;
}

/** A function of the language. */
export interface Definition {
  /** As shown in errors. A parameter with `?` may be left out. */
  parameters: string[];
  compile(call: Call): Compiled;
}

/** One call being checked. A function takes its arguments through this, which refuses those of the wrong type. */
export class Call {
  constructor(
    private readonly checker: Checker,
    private readonly syntax: Extract<Syntax, { kind: "call" }>,
    private readonly parameters: string[],
  ) {
    const { length } = syntax.arguments;
    if (length > parameters.length) this.fail(parameters.length, `too many arguments for ${this.usage}`);
    if (parameters[length]?.endsWith("?") === false) this.fail(length, `${this.usage} lacks its ${parameters[length]}`);
  }

  private get usage(): string {
    return `${this.syntax.name}(${this.parameters.join(", ")})`;
  }

  get maximumDepth(): number {
    return this.checker.maximumDepth;
  }

  get written(): string {
    return this.checker.source.slice(this.syntax.start, this.syntax.close + 1);
  }

  has(index: number): boolean {
    return index < this.syntax.arguments.length;
  }

  fail(
    index: number,
    reason: string,
    offset: number = this.syntax.arguments[index]?.start ?? this.syntax.close,
  ): never {
    throw new ExpressionError(reason, this.checker.source, offset);
  }

  value(index: number, accepted: Type): Evaluate {
    return this.compiled(index, accepted).evaluate;
  }

  compiled(index: number, accepted: Type): Compiled {
    const compiled = this.checker.compile(this.syntax.arguments[index]);
    const refused = compiled.type & ~accepted;
    if (refused === 0) return compiled;
    const advice =
      refused & (Type.Nodes | Type.Strings) && !(accepted & Type.Strings)
        ? "; take one item with [0], or use join()"
        : "";
    return this.fail(
      index,
      `${this.usage} takes a ${typeName(accepted & ~(Type.Json | Type.Attributes))} here, not a ${typeName(refused)}${advice}`,
    );
  }

  literal(index: number, type: Token["type"]): Token | null {
    const argument = this.syntax.arguments[index];
    return argument?.kind === "literal" && argument.token.type === type ? argument.token : null;
  }

  string(index: number): string {
    const name = this.parameters[index].replace("?", "");
    return (
      this.literal(index, "string")?.text ?? this.fail(index, `the ${name} of ${this.usage} must be a string in quotes`)
    );
  }

  selector(index: number): Selector {
    try {
      return compileSelector(this.string(index), { limits: { queryDepth: this.checker.maximumDepth } });
    } catch (error) {
      if (!(error instanceof SelectorError)) throw error;
      return this.fail(
        index,
        `in the selector, ${error.reason}`,
        this.literal(index, "string")?.offsets?.[error.offset],
      );
    }
  }

  locale(index: number): string | null {
    if (!this.has(index)) return null;
    const complaint = unknownLocale(this.string(index));
    return complaint ? this.fail(index, complaint) : this.string(index);
  }

  /** A global regular expression, from `/…/` or from a string. */
  pattern(index: number): RegExp {
    const token = this.literal(index, "pattern");
    const body = token?.text ?? this.string(index);
    const flags = token?.flags?.replace(/[gu]/g, "") ?? "";
    if (/[^ims]/.test(flags)) this.fail(index, "a pattern's flags are i, m and s");
    try {
      const pattern = new RegExp(body, `${flags}gu`);
      // Some faults show only when a pattern first runs.
      "".search(pattern);
      return pattern;
    } catch (error) {
      return this.fail(index, `bad pattern: ${(error as Error).message.split(": ").pop()}`);
    }
  }

  /** Plain text in quotes, or a pattern between slashes. */
  search(index: number): string | RegExp {
    if (this.literal(index, "pattern")) return this.pattern(index);
    const text = this.string(index);
    if (/\\[dDsSwW]|\[\^|\][*+]/.test(text))
      this.fail(index, "text in quotes is sought as it is; write a pattern as /…/");
    return text;
  }
}
