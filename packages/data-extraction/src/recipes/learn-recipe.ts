import type { RecipeDefinition, ValueField } from "@tagmill/query";
import { detach } from "@tagmill/tokenizer/internal";
import type { ReadOptions } from "../page/input.js";
import { learnList } from "./each.js";
import { checkExamples, type Example } from "./example.js";
import { type LearnedField, learnField, lessonOf } from "./lesson.js";

export interface LearnRecipeOptions extends Pick<ReadOptions, "encoding" | "limits"> {
  /** Each example's values are those of one entry of a list, and the recipe gives every entry. */
  each?: boolean;
}

/** A typed field is optional, so that "call us" in place of one price does not cost a page its other values. */
function written({ expression, isTyped }: LearnedField): string | ValueField {
  return isTyped ? { value: detach(expression), optional: true } : detach(expression);
}

/** Writes a recipe that reads the examples' values from their pages, and the same fields from the site's other pages. */
export function learnRecipe(examples: readonly Example[], options: LearnRecipeOptions = {}): RecipeDefinition {
  const names = checkExamples(examples);
  const lessons = examples.map((example, index) => lessonOf(example, index, options));
  const list = options.each ? learnList(lessons, names) : null;
  const fields = names.map((name) => [name, written(list?.fields.get(name) ?? learnField(lessons, name))]);
  return { version: 1, ...(list && { each: detach(list.each) }), fields: Object.fromEntries(fields) };
}
