import { resolveLimits } from "@tagmill/tokenizer/internal";
import type { CompileOptions } from "../compile-cache.js";
import { RecipeChecker, type RecipePlan } from "./check-recipe.js";
import type { RecipeDefinition } from "./recipe-types.js";

/** A recipe that has been checked and compiled. It can be used on any number of pages. */
export class Recipe<Definition extends RecipeDefinition = RecipeDefinition> {
  /** The names of a record's fields, in order. */
  readonly columns: readonly string[];
  readonly #plan: RecipePlan;

  constructor(
    /** The plain object that it was compiled from. */
    readonly definition: Definition,
    maximumDepth: number,
  ) {
    this.#plan = new RecipeChecker(maximumDepth).check(definition);
    this.columns = this.#plan.fields.map((field) => field.name);
  }

  static plan(recipe: Recipe): RecipePlan {
    return recipe.#plan;
  }
}

/** Checks a recipe before any page is read. Throws a `RecipeError` that names the key at fault. */
export function compileRecipe<const Definition extends RecipeDefinition>(
  definition: Definition,
  options: CompileOptions = {},
): Recipe<Definition> {
  return new Recipe(definition, resolveLimits(options.limits).queryDepth);
}
