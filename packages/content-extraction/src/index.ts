export { extract } from "./extract.js";
export type { PageInput } from "./input.js";
export { type ExplainedBlock, type Extraction, type ExtractOptions, PAGE_TYPES, type PageType } from "./result.js";
export { loadTemplate, type SiteTemplate, TemplateError, type TemplateLayout } from "./templates/format.js";
export { type LearnOptions, learnTemplate } from "./templates/learn.js";
export * from "./writing.js";
