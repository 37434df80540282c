// For Tagmill's own packages. It may change in any release.

export { InsideText } from "./facts/inside-text.js";
export { absoluteUrl } from "./facts/references.js";
export type { Test, TreeFacts } from "./facts/tree-facts.js";
export { factsOf } from "./facts/tree-facts.js";
export { embeddedJson } from "./json/embedded.js";
export { pricesIn, type ShownPrice } from "./money/prices-in.js";
export { BoundSelector } from "./selectors/matching/bound-selector.js";
export { type Combinator, type Complex, type Condition, stepUsesScope } from "./selectors/syntax/ast.js";
export { parseSelector } from "./selectors/syntax/parse-selector.js";
export { ItemMarkup } from "./structured/item-markup.js";
export { type TableGrid, tableGrid } from "./tables/grid.js";
export { type FindDatesOptions, type FoundDate, findDates, readDateValue } from "./values/dates/find-dates.js";
export { currencyOf } from "./values/numbers/currencies.js";
export { type FoundPrice, pricesInText } from "./values/numbers/find-prices.js";
export type { PriceRole } from "./values/numbers/price-roles.js";
export { priceToPay } from "./values/numbers/price-to-pay.js";
export { readAmount } from "./values/numbers/read-number.js";
