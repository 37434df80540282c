import { type Example, ExampleError, learnRecipe, readList, readThread } from "@tagmill/data-extraction";
import { elements, type RecipeDefinition } from "@tagmill/query";
import { writeRecipe } from "@tagmill/query/recipe-text";
import type { Document, Element } from "@tagmill/tree";
import { parseDocument, parse as parseYaml } from "yaml";
import { parsePage } from "./parse-page.js";
import { type Span, spanOf, spanOfRange } from "./spans.js";

export interface PickedValue {
  name: string;
  text: string;
  /** Of the element that was clicked. Null once that is edited: the field then stays as it was learned. */
  span: Span | null;
}

export type PlacedValue = PickedValue & { span: Span };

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

const isPlaced = (value: PickedValue): value is PlacedValue => value.span !== null;
const middleOf = ([start, end]: Span): number => (start + end) >> 1;

/** An entry may go on in the siblings that follow it, as a <dt> does in its <dd>. */
function partsOf(entries: Element[]): Element[] {
  const heads = new Set(entries);
  const runs = entries.map((entry) => {
    const run = [entry];
    for (let next = entry.nextElementSibling; next && !heads.has(next); next = next.nextElementSibling) run.push(next);
    return run;
  });
  // What follows only some of the entries, such as a footer, is no part of them.
  const length = runs.reduce((least, run) => Math.min(least, run.length), Number.POSITIVE_INFINITY);
  return runs.flatMap((run) => run.slice(0, length));
}

/** Whether an offset is in the page's main list, or among its posts. */
function isAmongEntries(document: Document, offset: number): boolean {
  const holds = (span: Span | null): boolean => span !== null && span[0] <= offset && offset < span[1];
  const list = readList(document);
  const entries = list ? elements(document, list.recipe.each) : [];
  if (partsOf(entries).map(spanOf).some(holds)) return true;
  const { sources = {}, posts = [] } = readThread(document, { explain: true }) ?? {};
  const ofPosts = Object.entries(sources).filter(([path]) => path.startsWith("posts"));
  return posts.length > 1 && ofPosts.some(([, { range }]) => holds(spanOfRange(range)));
}

function exampleOf(html: Document, values: PlacedValue[]): Example {
  return {
    html,
    values: Object.fromEntries(values.map(({ name, text }) => [name, text])),
    at: Object.fromEntries(values.map(({ name, span }) => [name, middleOf(span)])),
  };
}

function learnFrom(document: Document, values: PlacedValue[], each: boolean): RecipeDefinition {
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

function learnFirst(document: Document, values: PlacedValue[]): RecipeDefinition {
  try {
    if (isAmongEntries(document, middleOf(values[0].span))) return learnFrom(document, values, true);
  } catch (error) {
    if (!(error instanceof ExampleError)) throw error;
  }
  return learnFrom(document, values, false);
}

function learnAgain(
  document: Document,
  values: PickedValue[],
  isList: boolean,
  before: RecipeDefinition,
): RecipeDefinition {
  const placed = values.filter(isPlaced);
  if (placed.length === 0 && isList !== (before.each !== undefined))
    throw new Error("the source of each value was edited since. Click one again.");
  const after = placed.length === 0 ? before : learnFrom(document, placed, isList);
  const fields = values.map(({ name, span }) => [name, (span ? after : before).fields[name]]);
  return { ...after, fields: Object.fromEntries(fields) };
}

export function learn({ html, values, isList, recipe, learned }: LearnInput): Lesson {
  const document = parsePage(html);
  const before: RecipeDefinition = parseYaml(learned) ?? { fields: {} };
  const definition =
    isList === null ? learnFirst(document, values.filter(isPlaced)) : learnAgain(document, values, isList, before);
  const written = writeRecipe(definition);
  const isEdited = recipe !== learned && recipe.trim() !== "" && learned !== "";
  return {
    values,
    isList: definition.each !== undefined,
    learned: written,
    recipe: isEdited ? merged(recipe, before, definition) : written,
  };
}
