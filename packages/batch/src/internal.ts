// Every start of the command runs what is exported here, so the heavier parts are behind loaders.

export { collectBytes } from "./archives/chunks.js";
export { charsetOf } from "./archives/media-types.js";
export { type Opened, openInput } from "./archives/open.js";
export { about, describeError, errorCode, Failure, TimedOut, timedOut } from "./failure.js";
export type { Fetcher } from "./fetching/fetcher.js";
export { pathOfBytes } from "./file-paths.js";
export { type Input, isFolder, isUrl, namedInput, STANDARD_INPUT } from "./input.js";
export { isAnInput } from "./inputs/entries.js";
export { isCollection, startsAsCollection } from "./inputs/unpack.js";
export type { Job, PageOutput, Program, Request } from "./job.js";
export { JOBS } from "./jobs/registry.js";
export type { Observer, Progress } from "./observer.js";
export * from "./options/batch-options.js";
export * from "./options/option.js";
export * from "./options/reading-options.js";
export { loadPage } from "./page/load-page.js";
export type { LoadedPage } from "./page/page.js";
export { oneLine, withoutControls } from "./printing/controls.js";
export { formatForOutput, formatNamed, packingOf } from "./printing/formats.js";
export { DEFAULT_TIMEOUT, type Reading } from "./reading.js";
export { createFetcher } from "./rendering/create-fetcher.js";
export { BATCH_OPTIONS, type Batch, createBatch, journalPathOf } from "./tasks/batch.js";
export { type Fault, type Marks, marksOf } from "./tasks/outcome.js";
export { createRequest, formatOptionOf, loadJob, optionsOf } from "./tasks/request.js";
export { Counter, type Summary } from "./tasks/summary.js";
export { compileRequest, layoutOf, type Task } from "./tasks/task.js";
export type { Pool } from "./workers/pool.js";
export { type Content, partsOf, writeAtomically } from "./writing/atomic.js";
export { ClosedPipe, isStandardOutput, OutputError, writeFully, writing } from "./writing/descriptor.js";

export const loadRunning = (): Promise<typeof import("./running/index.js")> => import("./running/index.js");
export const loadWorkers = (): Promise<typeof import("./workers/index.js")> => import("./workers/index.js");
export const loadRendering = (): Promise<typeof import("./rendering/index.js")> => import("./rendering/index.js");
export const loadCluster = (): Promise<typeof import("./cluster/index.js")> => import("./cluster/index.js");
export const loadRecipeJob = (): Promise<typeof import("./jobs/recipe.js")> => import("./jobs/recipe.js");
