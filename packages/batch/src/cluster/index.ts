export { openCollection } from "./collect.js";
export { submit } from "./submit.js";
export { work } from "./work.js";
