// The repair policies as `@tagmill/tree` drives them. It may change in any release.
export { buildNearestTree } from "./nearest/nearest-tree.js";
export { RepairLog } from "./repair-log.js";
export { type DocumentMode, NO_NODE, type SinkNode, type TreeSink } from "./sink.js";
export { buildSplitTree } from "./split/split-tree.js";
export { foreignAttributeSpelling, foreignElementSpelling } from "./standard/foreign-names.js";
export { reportingTo } from "./standard/repairs.js";
export { type FragmentContext, type StandardOptions, StandardParser } from "./standard/standard-parser.js";
