import type { PlainCommand, ReadingCommand } from "../framework/definition.js";

interface Registration {
  summary: string;
  load(): Promise<{ default: ReadingCommand | PlainCommand }>;
}

/** Every command, in the order that `--help` lists them. Each is loaded only when it is used. */
export const COMMANDS: Record<string, Registration> = {
  extract: { summary: "Take the main content of a page", load: () => import("./extract/index.js") },
  markdown: { summary: "Convert a whole page to Markdown", load: () => import("./markdown/index.js") },
  tree: { summary: "Show the tree that a page parses to", load: () => import("./tree/index.js") },
  cluster: { summary: "Run a batch on many machines", load: () => import("./cluster/index.js") },
};
