// What sibling packages build on. It may change in any release.

export { imageAddress } from "./elements/addresses.js";
export { readImage } from "./elements/images.js";
export { tidy } from "./metadata/plain-text.js";
export { partsOf, wordSet } from "./metadata/title-parts.js";
export { documentOf, locatedAt } from "./page/input.js";
export { findRecordGroups, type RecordGroup, type RepeatedRecord } from "./repeats/record-groups.js";
