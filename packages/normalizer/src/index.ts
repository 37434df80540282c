export type { Chunks } from "./decoding/text-chunks.js";
export type * from "./nearest/event-types.js";
export { type EventOptions, EventParser, events } from "./nearest/events.js";
export type { Repair, RepairCode } from "./repair-log.js";
export { applyEdits, type Edit } from "./split/edits.js";
export { type Normalized, type NormalizeOptions, normalize } from "./split/normalize.js";
