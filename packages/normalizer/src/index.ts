export { type Repair, type RepairCode, RepairLog } from "./repair-log.js";
export { type DocumentMode, NO_NODE, type SinkNode, type TreeSink } from "./sink.js";
export { type FragmentContext, type StandardOptions, StandardParser } from "./standard/standard-parser.js";
