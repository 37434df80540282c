import type { PlainCommand, ReadingCommand } from "../framework/definition.js";

interface Registration {
  summary: string;
  load(): Promise<{ default: ReadingCommand | PlainCommand }>;
}

/** Every command, in the order that `--help` lists them. Each is loaded only when it is used. */
export const COMMANDS: Record<string, Registration> = {
  extract: { summary: "Take the main content of a page", load: () => import("./extract/index.js") },
  select: { summary: "Print what a CSS selector matches", load: () => import("./select/index.js") },
  eval: { summary: "Read one typed value with an expression", load: () => import("./eval/index.js") },
  scrape: { summary: "Read records by a recipe", load: () => import("./scrape/index.js") },
  tables: { summary: "List a page's tables, or print them as data", load: () => import("./tables/index.js") },
  data: { summary: "Read microformats, JSON-LD, microdata and Open Graph", load: () => import("./data/index.js") },
  markdown: { summary: "Convert a whole page to Markdown", load: () => import("./markdown/index.js") },
  tokens: { summary: "Print a page's tokens, as they arrive", load: () => import("./tokens/index.js") },
  events: { summary: "Print balanced events, as they arrive", load: () => import("./events/index.js") },
  tree: { summary: "Show the tree that a page parses to", load: () => import("./tree/index.js") },
  normalize: { summary: "Mend broken HTML, leaving the rest as written", load: () => import("./normalize/index.js") },
  between: { summary: "Print the text between two markers", load: () => import("./between/index.js") },
  learn: { summary: "Learn a site's template from its pages", load: () => import("./learn/index.js") },
  render: {
    summary: "Load a page in Chromium, and write it with its layout",
    load: () => import("./rendering/render.js"),
  },
  segment: { summary: "Divide a page into visual blocks", load: () => import("./rendering/segment.js") },
  cluster: { summary: "Run a batch on many machines", load: () => import("./cluster/index.js") },
};
