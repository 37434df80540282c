export { type Chunks, collectBytes, peek } from "./archives/chunks.js";
export { isArchive, refuseOtherTypes } from "./archives/media-types.js";
export { type Opened, openInput } from "./archives/open.js";
export * from "./failure.js";
export { type Browser, Fetcher } from "./fetching/fetcher.js";
export { isArchiveEntry, pagesOf } from "./fetching/pages.js";
export * from "./input.js";
export * from "./reading.js";
