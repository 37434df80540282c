export { article } from "./article.js";
export { data, tableFile } from "./data.js";
export { layout, snapshotHtml } from "./layout.js";
export { openFile } from "./open-file.js";
export { query, queryFile } from "./query.js";
export { mendedFile, repairs } from "./repairs.js";
export { tokens } from "./tokens.js";
export { tree } from "./tree.js";
