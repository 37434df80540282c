import { type Example, ExampleError, learnRecipe, readList, readThread } from "@tagmill/data-extraction";
import { elements, type RecipeDefinition } from "@tagmill/query";
import { writeRecipe } from "@tagmill/query/recipe-text";
import type { Document } from "@tagmill/tree";
import { parseDocument, parse as parseYaml } from "yaml";
import { parsePage } from "./parse-page.js";
import { type Span, spanOf, spanOfRange } from "./spans.js";

export interface PickedValue {
  name: string;
  text: string;
  /** Of the element that was clicked. */
  span: Span;
}

export interface Lesson {
  values: PickedValue[];
  isList: boolean;
  recipe: string;
  learned: string;
}

interface LearnInput extends Omit<Lesson, "isList"> {
  html: string;
  /** Null to have it judged by where the first value is. */
  isList: boolean | null;
}

const middleOf = ([start, end]: Span): number => (start + end) >> 1;

/** Whether an offset is in the page's main list, or among its posts. */
function isAmongEntries(document: Document, offset: number): boolean {
  const holds = (span: Span | null): boolean => span !== null && span[0] <= offset && offset < span[1];
  const list = readList(document);
  if (list && elements(document, list.recipe.each).map(spanOf).some(holds)) return true;
  const { sources = {}, posts = [] } = readThread(document, { explain: true }) ?? {};
  const ofPosts = Object.entries(sources).filter(([path]) => path.startsWith("posts"));
  return posts.length > 1 && ofPosts.some(([, { range }]) => holds(spanOfRange(range)));
}

function exampleOf(html: Document, values: PickedValue[]): Example {
  return {
    html,
    values: Object.fromEntries(values.map(({ name, text }) => [name, text])),
    at: Object.fromEntries(values.map(({ name, span }) => [name, middleOf(span)])),
  };
}

function learnFrom(document: Document, values: PickedValue[], each: boolean): RecipeDefinition {
  try {
    return learnRecipe([exampleOf(document, values)], { each });
  } catch (error) {
    if (!each || values.length === 1 || !(error instanceof ExampleError)) throw error;
    // They may have been clicked in different entries.
    return learnRecipe(
      values.map((value) => exampleOf(document, [value])),
      { each },
    );
  }
}

/** Makes to an edited recipe only the changes between two learned ones, so that the edits stay. */
function merged(edited: string, before: RecipeDefinition, after: RecipeDefinition): string {
  const recipe = parseDocument(edited);
  if (recipe.errors.length > 0 || !recipe.hasIn(["fields"]))
    throw new Error("The recipe as you edited it cannot be read. Mend it, or start over.");
  const apply = (path: string[], old: unknown, value: unknown): void => {
    if (JSON.stringify(old) === JSON.stringify(value)) return;
    if (value === undefined) recipe.deleteIn(path);
    else recipe.setIn(path, value);
  };
  apply(["each"], before.each, after.each);
  for (const name of Object.keys({ ...before.fields, ...after.fields }))
    apply(["fields", name], before.fields[name], after.fields[name]);
  return recipe.toString({ lineWidth: 0 });
}

export function learn({ html, values, isList: given, recipe, learned }: LearnInput): Lesson {
  const document = parsePage(html);
  let isList = given ?? isAmongEntries(document, middleOf(values[0].span));
  let definition: RecipeDefinition;
  try {
    definition = learnFrom(document, values, isList);
  } catch (error) {
    if (given !== null || !isList || !(error instanceof ExampleError)) throw error;
    isList = false;
    definition = learnFrom(document, values, isList);
  }
  const written = writeRecipe(definition);
  const isEdited = recipe !== learned && recipe.trim() !== "" && learned !== "";
  return {
    values,
    isList,
    learned: written,
    recipe: isEdited ? merged(recipe, parseYaml(learned), definition) : written,
  };
}
