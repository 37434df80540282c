import { LimitError } from "@tagmill/tokenizer";
import { QueryError, quoted, RecipeError } from "../errors.js";
import { compileExpression, Expression } from "../expressions/expression.js";
import type { Evaluate } from "../expressions/types.js";
import { compileSelector, type Selector } from "../selectors/selector.js";
import { unknownName } from "../suggest.js";
import { unknownLocale } from "../values/locales.js";

/** What `each` or `first` goes over: the matches of a selector, or the nodes or JSON items of an expression. */
export type Scopes = Selector | Evaluate;

/** A field, checked and compiled. */
export interface FieldPlan {
  name: string;
  /** Its names from the top of the recipe, joined by dots. */
  path: string;
  each: Scopes | null;
  first: Scopes | null;
  body: Evaluate | FieldPlan[];
  isRequired: boolean;
  isOptional: boolean;
  /** The advice for a value that cannot be read. */
  allowance: string;
}

export interface RecipePlan {
  each: Scopes | null;
  locale: string | undefined;
  fields: FieldPlan[];
}

type Entries = Record<string, unknown>;
type Path = readonly string[];

function kindOf(value: unknown): string {
  if (value === null || value === undefined) return "nothing";
  if (typeof value === "object") return Array.isArray(value) ? "a list" : "an object";
  return typeof value === "string" ? `the text ${quoted(value)}` : `a ${typeof value}`;
}

function fail(path: Path, reason: string, inner?: QueryError): never {
  throw new RecipeError(path.length > 0 ? `${path.join(".")}: ${reason}` : reason, path, inner?.source, inner?.offset);
}

function entriesAt(value: unknown, path: Path, expected: string): Entries {
  if (typeof value === "object" && value !== null && !Array.isArray(value)) return value as Entries;
  return fail(path, `expected ${expected} but found ${kindOf(value)}`);
}

function refuseUnknownKeys(entries: Entries, path: Path, known: string[]): void {
  const key = Object.keys(entries).find((name) => !known.includes(name));
  if (key !== undefined) fail([...path, key], unknownName("key", key, known));
}

function flagAt(entries: Entries, path: Path, key: string): boolean {
  const value = entries[key];
  if (value === undefined || typeof value === "boolean") return value === true;
  return fail([...path, key], `expected true or false but found ${kindOf(value)}`);
}

/** JSON is also YAML and JavaScript, so the field that this gives can be pasted into any recipe. */
function allowanceFor(field: unknown, isRequired: boolean): string {
  const purpose = "to make it null and keep the other records";
  if (isRequired) return `${purpose}, put \`optional: true\` in place of \`required: true\``;
  const own =
    typeof field === "string"
      ? `write the field as {"value": ${JSON.stringify(field)}, "optional": true}`
      : "put `optional: true` beside the field's `value`";
  return `${purpose}, ${own}`;
}

export class RecipeChecker {
  private isAllOptional = false;

  constructor(private readonly queryDepth: number) {}

  check(recipe: unknown): RecipePlan {
    const entries = entriesAt(recipe, [], 'an object with "each" and "fields"');
    const { version, locale } = entries;
    if (version !== undefined && version !== 1) {
      const found = typeof version === "number" ? `version ${version}` : kindOf(version);
      fail(["version"], `this release reads version 1 but found ${found}`);
    }
    refuseUnknownKeys(entries, [], ["version", "each", "locale", "optional", "fields"]);
    this.isAllOptional = flagAt(entries, [], "optional");
    const complaint =
      locale === undefined ? null : typeof locale === "string" ? unknownLocale(locale) : "expected text";
    if (complaint) fail(["locale"], complaint);
    return {
      each: this.scopes(entries, [], "each"),
      locale: locale as string | undefined,
      fields: this.fields(entries.fields, ["fields"], ""),
    };
  }

  private compile<Compiled>(
    value: unknown,
    path: Path,
    expected: string,
    compiler: (source: string, options: { limits: { queryDepth: number } }) => Compiled,
  ): Compiled {
    if (typeof value !== "string") fail(path, `expected ${expected} but found ${kindOf(value)}`);
    try {
      return compiler(value, { limits: { queryDepth: this.queryDepth } });
    } catch (error) {
      if (error instanceof QueryError) fail(path, error.reason, error);
      throw error;
    }
  }

  private scopes(entries: Entries, path: Path, key: string): Scopes | null {
    const [source, keys] = [entries[key], [...path, key]];
    if (source === undefined) return null;
    // No selector has a bracket straight after its first name.
    if (typeof source !== "string" || !/^\s*[a-z]+\(/i.test(source))
      return this.compile(source, keys, "a selector", compileSelector);
    const expression = this.compile(source, keys, "an expression", compileExpression);
    if (!/^(?:(?:node(?: list)?|JSON value)(?: or |$))+$/.test(expression.type))
      fail(keys, `expected a selector, or an expression that gives nodes or JSON, but this gives a ${expression.type}`);
    if (/^\s*without\(/.test(source)) fail(keys, "without() goes in a field's value, where it leaves something out");
    return Expression.evaluator(expression);
  }

  private expression(value: unknown, path: Path): Evaluate {
    return Expression.evaluator(this.compile(value, path, "an expression", compileExpression));
  }

  private fields(value: unknown, path: Path, prefix: string): FieldPlan[] {
    if (path.length / 2 > this.queryDepth) throw new LimitError("queryDepth", this.queryDepth);
    const named = Object.entries(entriesAt(value, path, "names with their expressions"));
    if (named.length === 0) fail(path, "there must be at least one field");
    const stray = named.find(
      ([name, field]) => /^(?:optional|required)$/.test(name) && typeof field === "boolean",
    )?.[0];
    if (stray)
      fail([...path, stray], `this is read as the name of a field; write one as {"value": "…", "${stray}": true}`);
    return named.map(([name, field]) => this.field(field, [...path, name], name, prefix + name));
  }

  private field(value: unknown, keys: Path, name: string, path: string): FieldPlan {
    const entries = typeof value === "string" ? {} : entriesAt(value, keys, "an expression");
    refuseUnknownKeys(entries, keys, ["value", "fields", "each", "first", "required", "optional"]);
    const isRequired = flagAt(entries, keys, "required");
    const isOptional = flagAt(entries, keys, "optional");
    const [each, first] = ["each", "first"].map((key) => this.scopes(entries, keys, key));
    if (isRequired && isOptional) fail(keys, "a field cannot be both required and optional");
    if (each && first) fail(keys, 'a field has "each" or "first", not both');
    // Under a recipe that is optional as a whole, a bad value costs its own field and not the record around it.
    const inherits =
      this.isAllOptional && entries.optional === undefined && !isRequired && entries.fields === undefined;
    const rules = {
      name,
      path,
      each,
      first,
      isRequired,
      isOptional: isOptional || inherits,
      allowance: allowanceFor(value, isRequired),
    };
    if (typeof value === "string") return { ...rules, body: this.expression(value, keys) };
    if ((entries.value === undefined) === (entries.fields === undefined))
      fail(keys, 'a field has either "value" or "fields"');
    if (entries.value === undefined)
      return { ...rules, body: this.fields(entries.fields, [...keys, "fields"], `${path}.`) };
    if (first)
      fail([...keys, "first"], '"first" goes with "fields"; for one value, put the selector in the expression');
    return { ...rules, body: this.expression(entries.value, [...keys, "value"]) };
  }
}
