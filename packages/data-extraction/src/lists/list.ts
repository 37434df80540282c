import type { RecipeDefinition } from "@tagmill/query";
import type { Explained } from "../page/sources.js";

/** One entry of a list. A missing value is null. */
export interface ListItem {
  title: string | null;
  url: string | null;
  image: string | null;
  /** What a buyer pays. */
  price: number | null;
  /** An ISO 4217 code. */
  currency: string | null;
  /** ISO 8601, as precise as the page gives it. */
  published: string | null;
  /** All that the entry shows. */
  text: string | null;
}

/** An ordinary recipe, with an expression for each field. */
export interface ListRecipe extends RecipeDefinition {
  each: string;
  fields: Record<string, string>;
}

/** Plain data that keeps nothing of the page alive. */
export interface List extends Explained {
  items: ListItem[];
  nextPage: string | null;
  /** Gives these items through `records`, here and on the list's other pages. A field that no entry has is left out. */
  recipe: ListRecipe;
}
