export { executeBatch } from "./execute-batch.js";
export { loadPages } from "./load-pages.js";
