export { LimitError } from "@tagmill/tokenizer";
export type { CompileOptions } from "./compile-cache.js";
export { ExpressionError, QueryError, RecipeError, SelectorError, ValueError } from "./errors.js";
export { attrVal, childElements, closest, content, element, elements, matches } from "./selectors/select.js";
export { compileSelector, type Selector } from "./selectors/selector.js";
