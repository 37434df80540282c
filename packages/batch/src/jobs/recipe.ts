import { type Example, ExampleError, learnRecipe } from "@tagmill/data-extraction";
import { writeRecipe } from "@tagmill/query/recipe-text";
import { about, Failure } from "../failure.js";
import type { Job } from "../job.js";
import type { LoadedPage } from "../page/page.js";
import { stringifyJson } from "../printing/json.js";

export interface RecipeOptions {
  example: string[];
  each?: boolean;
}

/** Each field's values, in the order given. An empty one says that its page has none. */
function valuesByField(words: readonly string[]): Map<string, (string | null)[]> {
  if (words.length === 0)
    throw new Failure("say what to learn: --example NAME=VALUE, with the value as the page shows it");
  const fields = new Map<string, (string | null)[]>();
  for (const word of words) {
    const [, name, value] = /^([^=]*\S)\s*=(.*)$/s.exec(word) ?? [];
    if (name === undefined) throw new Failure(`--example takes NAME=VALUE, such as 'price=$24.50', not "${word}"`);
    fields.set(name.trim(), [...(fields.get(name.trim()) ?? []), value.trim() || null]);
  }
  return fields;
}

/** A field's first value is for the first page, and so on. Under `each`, one page may have the values of several entries. */
function examplesOf(pages: readonly LoadedPage[], { example, each }: RecipeOptions): Example[] {
  const fields = [...valuesByField(example)];
  const count = Math.max(...fields.map(([, values]) => values.length));
  if (count !== pages.length && !(each && pages.length === 1)) {
    const fault = count < pages.length ? "there are more pages than values" : "there are more values than pages";
    throw new Failure(`${fault}; give each field's --example NAME=VALUE once for each page, in the pages' order`);
  }
  const uneven = fields.find(([, values]) => values.length < count);
  if (uneven)
    throw new Failure(`"${uneven[0]}" has fewer values than the others; for a missing one, give ${uneven[0]}=`);
  return Array.from({ length: count }, (_, index) => ({
    html: (pages[index] ?? pages[0]).document(),
    values: Object.fromEntries(fields.map(([name, values]) => [name, values[index]])),
  }));
}

/** The recipe that some pages teach together, as text. An error names the page that it is about. */
export function recipeText(pages: readonly LoadedPage[], options: RecipeOptions, format: string): string {
  try {
    const recipe = learnRecipe(examplesOf(pages, options), { each: options.each });
    return format === "json" ? `${stringifyJson(recipe, true)}\n` : writeRecipe(recipe);
  } catch (error) {
    throw error instanceof ExampleError ? about((pages[error.example] ?? pages[0]).source, error) : error;
  }
}

const recipe: Job<RecipeOptions> = {
  description: "Write a recipe for `scrape` from values as a page shows them.",
  formats: ["yaml", "json"],
  options: [
    {
      name: "example",
      type: "string",
      placeholder: "name=value",
      description: "a field, and its text as the page shows it",
      repeatable: true,
    },
    { name: "each", type: "boolean", description: "the values are those of one entry of a list: read every entry" },
  ],
  examples: [
    "tagmill recipe page.html --example 'name=Copper trowel' --example 'price=$24.50' -o recipe.yaml",
    "tagmill recipe a.html b.html --example 'price=$24.50' --example 'price=$9.00'",
    "tagmill recipe results.html --each --example 'title=Tide mills' -o list.yaml",
  ],
  compile({ options, format }) {
    valuesByField(options.example);
    return {
      run(page) {
        const text = recipeText([page], options, format);
        return format === "json" ? { value: JSON.parse(text), pretty: true } : { text };
      },
    };
  },
};

export default recipe;
