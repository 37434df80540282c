export type { Box, ElementLayout, Font } from "@tagmill/tree";
export { overlaySvg } from "./segment/overlay.js";
export { type Block, type BlockJson, type SegmentOptions, segment } from "./segment/segment.js";
export { annotate } from "./snapshot/annotate.js";
export { loadSnapshot, SnapshotError } from "./snapshot/load.js";
export { saveSnapshot } from "./snapshot/save.js";
export type { PageInfo, Size, Snapshot } from "./snapshot/snapshot.js";
