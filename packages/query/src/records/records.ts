import type { ParentNode } from "@tagmill/tree";
import { idOf, type NodeId, storeOf } from "@tagmill/tree/internal";
import { ValueError } from "../errors.js";
import { jsonForm, publicValue } from "../expressions/expression.js";
import { type EvaluateOptions, Run } from "../expressions/run.js";
import type { JsonObject, JsonValue } from "../json/json-value.js";
import { setOwn } from "../json/named-lists.js";
import type { FieldPlan } from "./check-recipe.js";
import { Recipe } from "./recipe.js";
import type { RecipeDefinition, RecordOf } from "./recipe-types.js";

export interface Scraped<Item> {
  records: Item[];
  /** The fields whose selectors matched nothing in any record, which is how a mistyped selector shows. */
  unmatchedFields: string[];
  /** What went wrong in `optional` fields, each of which is null in its record. */
  failures: ValueError[];
}

/** What a value counts for against the limit on output, besides its text. */
const VALUE_SIZE = 8;

function isMissing(value: JsonValue): boolean {
  return value === null || (typeof value === "string" ? !/\S/.test(value) : Array.isArray(value) && value.length === 0);
}

class RecordReader {
  readonly failures: ValueError[] = [];
  /** For each field that has run a selector: whether one has ever matched. */
  private readonly hasMatched = new Map<FieldPlan, boolean>();

  constructor(private readonly run: Run) {}

  record(fields: FieldPlan[], scope: NodeId): JsonObject {
    const record: JsonObject = {};
    for (const field of fields) {
      const value = this.field(field, scope);
      if (field.name === "__proto__") setOwn(record, field.name, value);
      else record[field.name] = value;
    }
    return record;
  }

  unmatched(fields: FieldPlan[]): string[] {
    return fields.flatMap((field) => {
      if (this.hasMatched.get(field) === false) return field.path;
      return Array.isArray(field.body) ? this.unmatched(field.body) : [];
    });
  }

  private field(field: FieldPlan, scope: NodeId): JsonValue {
    const { run } = this;
    run.field = field.path;
    const selector = field.each ?? field.first;
    const scopes = selector ? run.select(selector, scope, field.each === null) : [scope];
    if (scopes.length === 0) this.note(field, false);
    else if (selector && Array.isArray(field.body)) this.note(field, true);
    const items = scopes.map((one) => this.item(field, one));
    const value = field.each ? items : (items[0] ?? null);
    if (!field.isRequired || !isMissing(value)) return value;
    run.field = field.path;
    const advice = "to allow it, remove `required: true` from the field";
    return run.fail("it is required, but this record has no value for it", null, run.originOf(scope), advice);
  }

  private item(field: FieldPlan, scope: NodeId): JsonValue {
    const { run } = this;
    const { body } = field;
    const { searches, finds } = run;
    run.budget.spend(VALUE_SIZE + field.name.length);
    try {
      return Array.isArray(body) ? this.record(body, scope) : jsonForm(publicValue(run, body(run, scope)), run.budget);
    } catch (error) {
      if (!field.isOptional || !(error instanceof ValueError)) throw error;
      run.budget.spend(error.message.length + (error.value?.length ?? 0));
      this.failures.push(error);
      return null;
    } finally {
      if (!Array.isArray(body)) this.note(field, run.finds > finds || run.searches === searches);
    }
  }

  private note(field: FieldPlan, isMatch: boolean): void {
    if (!this.hasMatched.get(field)) this.hasMatched.set(field, isMatch);
  }
}

/** As `records`, with what a caller needs to warn of mistyped selectors and values that were passed over. */
export function scrape<const Definition extends RecipeDefinition>(
  root: ParentNode,
  recipe: Definition | Recipe<Definition>,
  options: EvaluateOptions = {},
): Scraped<RecordOf<Definition["fields"]>> {
  const store = storeOf(root);
  const { each, fields, locale } = Recipe.plan(
    recipe instanceof Recipe ? recipe : new Recipe(recipe, store.limits.queryDepth),
  );
  const run = new Run(store, { ...options, locale: options.locale ?? locale });
  const reader = new RecordReader(run);
  const scopes = each ? run.select(each, idOf(root), false) : [idOf(root)];
  return {
    records: scopes.map((scope) => reader.record(fields, scope) as RecordOf<Definition["fields"]>),
    unmatchedFields: reader.unmatched(fields),
    failures: reader.failures,
  };
}

/** One plain object for each element that the recipe's `each` selects. */
export function records<const Definition extends RecipeDefinition>(
  root: ParentNode,
  recipe: Definition | Recipe<Definition>,
  options: EvaluateOptions = {},
): RecordOf<Definition["fields"]>[] {
  return scrape(root, recipe, options).records;
}
