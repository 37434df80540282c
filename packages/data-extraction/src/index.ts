export type { PageInput, ReadOptions } from "./page/input.js";
export type { Explained, Origin, Source } from "./page/sources.js";
