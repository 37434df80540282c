// What sibling packages build on. It may change in any release.

export { imageAddress } from "./elements/addresses.js";
export { oneLine } from "./elements/element-text.js";
export { readImage } from "./elements/images.js";
export { readPageTitle } from "./metadata/index.js";
export { languageTag, withRegion } from "./metadata/language.js";
export { tidy } from "./metadata/plain-text.js";
export { partsOf, wordSet } from "./metadata/title-parts.js";
export { documentOf, locatedAt } from "./page/input.js";
export { type Excerpt, writeExcerpts } from "./pipeline/excerpts.js";
export { findRecordGroups, type RecordGroup, type RepeatedRecord } from "./repeats/record-groups.js";
