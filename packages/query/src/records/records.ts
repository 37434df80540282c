import type { ParentNode } from "@tagmill/tree";
import { idOf, type NodeId, storeOf } from "@tagmill/tree/internal";
import { ValueError } from "../errors.js";
import { jsonForm, publicValue } from "../expressions/expression.js";
import { type EvaluateOptions, Run } from "../expressions/run.js";
import { nodesOf } from "../expressions/text-of.js";
import { Type, type Value } from "../expressions/types.js";
import { VALUE_SIZE } from "../json/copy.js";
import type { JsonObject, JsonValue } from "../json/json-value.js";
import { setOwn } from "../json/named-lists.js";
import { itemsOf } from "../json/path.js";
import type { FieldPlan, Scopes } from "./check-recipe.js";
import { Recipe } from "./recipe.js";
import type { RecipeDefinition, RecordOf } from "./recipe-types.js";

export interface Scraped<Item> {
  records: Item[];
  /** The fields whose selectors matched nothing in any record, which is how a mistyped selector shows. */
  unmatchedFields: string[];
  /** What went wrong in `optional` fields, each of which is null in its record. */
  failures: ValueError[];
}

/** Where one record or one item of a list is read. */
interface Place {
  scope: NodeId;
  /** The JSON item, if `each` went over JSON. The scope is then still the element around. */
  item: Value | null;
}

function isMissing(value: JsonValue): boolean {
  return value === null || (typeof value === "string" ? !/\S/.test(value) : Array.isArray(value) && value.length === 0);
}

class RecordReader {
  readonly failures: ValueError[] = [];
  /** For each field that has run a selector: whether one has ever matched. */
  private readonly hasMatched = new Map<FieldPlan, boolean>();

  constructor(private readonly run: Run) {}

  placesOf(scopes: Scopes | null, around: Place, firstOnly: boolean): Place[] {
    const { run } = this;
    if (scopes === null) return [around];
    if (typeof scopes !== "function")
      return run.select(scopes, around.scope, firstOnly).map((scope) => ({ scope, item: null }));
    run.item = around.item;
    const value = scopes(run, around.scope);
    if (value === null) return [];
    const { origin } = value;
    const places: Place[] =
      value.type === Type.Node || value.type === Type.Nodes
        ? nodesOf(value).map((scope) => ({ scope, item: null }))
        : itemsOf(value.type === Type.Json ? value.json : jsonForm(publicValue(run, value))).map((json) => ({
            scope: around.scope,
            item: { type: Type.Json, json, origin },
          }));
    return firstOnly ? places.slice(0, 1) : places;
  }

  record(fields: FieldPlan[], place: Place): JsonObject {
    const record: JsonObject = {};
    for (const field of fields) {
      const value = this.field(field, place);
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

  private field(field: FieldPlan, place: Place): JsonValue {
    const { run } = this;
    run.field = field.path;
    const selector = field.each ?? field.first;
    run.allowance = "";
    const places = this.placesOf(selector, place, field.each === null);
    if (places.length === 0) this.note(field, false);
    else if (selector && Array.isArray(field.body)) this.note(field, true);
    const items = places.map((one) => this.item(field, one));
    const value = field.each ? items : (items[0] ?? null);
    if (!field.isRequired || !isMissing(value)) return value;
    run.field = field.path;
    run.allowance = "";
    const advice = "to allow it, remove `required: true` from the field";
    return run.fail(
      "it is required, but this record has no value for it",
      null,
      place.item?.origin ?? run.originOf(place.scope),
      advice,
    );
  }

  private item(field: FieldPlan, place: Place): JsonValue {
    const { run } = this;
    const { body } = field;
    const { searches, finds } = run;
    run.budget.spend(VALUE_SIZE + field.name.length);
    run.item = place.item;
    run.allowance = field.isOptional ? "" : field.allowance;
    try {
      return Array.isArray(body)
        ? this.record(body, place)
        : jsonForm(publicValue(run, body(run, place.scope)), run.budget);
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
  const places = reader.placesOf(each, { scope: idOf(root), item: null }, false);
  return {
    records: places.map((place) => reader.record(fields, place) as RecordOf<Definition["fields"]>),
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
