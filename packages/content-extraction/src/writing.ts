export { toCleanHtml } from "./clean-html/index.js";
export type { WriteOptions } from "./content/whole-content.js";
export { frontMatter } from "./markdown/front-matter.js";
export { toMarkdown } from "./markdown/index.js";
export { type Metadata, readMetadata } from "./metadata/index.js";
