// For Tagmill's own packages. It may change in any release.
export { absoluteUrl } from "./facts/references.js";
export { factsOf } from "./facts/tree-facts.js";
export { type TableGrid, tableGrid } from "./tables/grid.js";
export { type FindDatesOptions, type FoundDate, findDates, readDateValue } from "./values/dates/find-dates.js";
