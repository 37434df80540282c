// What sibling packages build on. It may change in any release.
export { documentOf, locatedAt } from "./page/input.js";
export { findRecordGroups, type RecordGroup, type RepeatedRecord } from "./repeats/record-groups.js";
