// What sibling packages build on. It may change in any release.
export { documentOf, locatedAt } from "./page/input.js";
