export { load } from "./load.js";
export { type DecodeStreamOptions, loadBuffer } from "./load-buffer.js";
export { contains, merge } from "./statics.js";
export type * from "./types.js";
