import type { Job } from "../job.js";

export interface Registration {
  /** One line, for a list of the jobs. */
  summary: string;
  load(): Promise<{ default: Job<object> }>;
}

/** The built-in jobs, in the order that help lists them. Each is loaded only when it is used. */
export const JOBS: Record<string, Registration> = {
  extract: { summary: "Take the main content of a page", load: () => import("./extract/index.js") },
  select: { summary: "Print what a CSS selector matches", load: () => import("./select.js") },
  eval: { summary: "Read one typed value with an expression", load: () => import("./eval.js") },
  scrape: { summary: "Read records by a recipe", load: () => import("./scrape.js") },
  recipe: { summary: "Learn a recipe from values that a page shows", load: () => import("./recipe.js") },
  product: { summary: "Read a shop's product, with no selectors", load: () => import("./product.js") },
  thread: { summary: "Read a forum's posts or an article's comments", load: () => import("./thread.js") },
  list: { summary: "Read a page's main list, and give its recipe", load: () => import("./list.js") },
  tables: { summary: "List a page's tables, or print them as data", load: () => import("./tables.js") },
  data: { summary: "Read microformats, JSON-LD, microdata and Open Graph", load: () => import("./data.js") },
  markdown: { summary: "Convert a whole page to Markdown", load: () => import("./markdown.js") },
  tokens: { summary: "Print a page's tokens, as they arrive", load: () => import("./tokens.js") },
  events: { summary: "Print balanced events, as they arrive", load: () => import("./events.js") },
  tree: { summary: "Show the tree that a page parses to", load: () => import("./tree.js") },
  normalize: { summary: "Mend broken HTML, leaving the rest as written", load: () => import("./normalize/index.js") },
  between: { summary: "Print the text between two markers", load: () => import("./between.js") },
};
