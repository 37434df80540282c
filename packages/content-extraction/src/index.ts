export { extract } from "./extract.js";
export { type ExplainedBlock, type Extraction, type ExtractOptions, PAGE_TYPES, type PageType } from "./result.js";
export * from "./writing.js";
