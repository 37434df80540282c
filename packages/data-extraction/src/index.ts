export type { PageInput, ReadOptions } from "./page/input.js";
export type { Explained, Origin, Source } from "./page/sources.js";
export type { Availability, Product, Rating, Variant } from "./products/product.js";
export { readProduct } from "./products/read-product.js";
export { type Example, ExampleError } from "./recipes/example.js";
export { type LearnRecipeOptions, learnRecipe } from "./recipes/learn-recipe.js";
