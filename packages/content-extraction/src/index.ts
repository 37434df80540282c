export { extract } from "./extract.js";
export type { PageInput } from "./page/input.js";
export { PAGE_TYPES, type PageType } from "./page/page-type.js";
export { type Chunk, type ChunkOptions, chunk } from "./pipeline/chunk.js";
export { type DocumentOptions, toDocument } from "./pipeline/document.js";
export type { ExplainedBlock, Extraction, ExtractOptions } from "./pipeline/result.js";
export { loadTemplate, type SiteTemplate, TemplateError, type TemplateLayout } from "./templates/format.js";
export { type LearnOptions, learnTemplate } from "./templates/learn.js";
export * from "./writing.js";
