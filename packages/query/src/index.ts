export { LimitError } from "@tagmill/tokenizer";
export type { CompileOptions } from "./compile-cache.js";
export { type CsvOptions, toCsv } from "./csv/to-csv.js";
export { ExpressionError, QueryError, RecipeError, SelectorError, ValueError, XPathError } from "./errors.js";
export { compileExpression, type Expression, evaluate, toJsonValue } from "./expressions/expression.js";
export type { ExpressionValue, JsonForm, ResultOf } from "./expressions/result-types.js";
export type { EvaluateOptions } from "./expressions/run.js";
export type { JsonObject, JsonValue } from "./json/json-value.js";
export { type Money, type MoneyOptions, readMoney } from "./money/read-money.js";
export { compileRecipe, type Recipe } from "./records/recipe.js";
export type { Fields, RecipeDefinition, RecordField, RecordOf, ValueField } from "./records/recipe-types.js";
export { records, type Scraped, scrape } from "./records/records.js";
export { attrVal, childElements, closest, content, element, elements, matches } from "./selectors/select.js";
export { compileSelector, type Selector } from "./selectors/selector.js";
export { type DataProblem, type JsonLdOptions, jsonLd } from "./structured/json-ld.js";
export { type MicrodataItem, microdata } from "./structured/microdata.js";
export { microformats } from "./structured/microformats/microformats.js";
export type {
  Microformat,
  MicroformatHtml,
  MicroformatImage,
  Microformats,
  MicroformatValue,
  RelUrl,
} from "./structured/microformats/types.js";
export { openGraph } from "./structured/open-graph.js";
export { type StructuredData, structuredData } from "./structured/structured-data.js";
export { type Table, type TableOptions, tableRecords, tables } from "./tables/tables.js";
export { readDate } from "./values/dates/read-date.js";
export { compileXPath, type XPath, type XPathNode, type XPathOptions, type XPathValue, xpath } from "./xpath/xpath.js";
