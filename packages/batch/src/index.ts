export { Failure } from "./failure.js";
export type { WarcPlace } from "./input.js";
export type { LoadedPage, Page } from "./page/page.js";
export { type PageError, type ReadPagesOptions, readPages } from "./read-pages.js";
export { type BatchRow, type RunBatchOptions, runBatch } from "./run-batch.js";
export type { Summary } from "./tasks/summary.js";
