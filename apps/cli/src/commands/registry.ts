import { JOBS } from "@tagmill/batch/internal";
import type { PlainCommand } from "./plain-command.js";

interface Registration {
  summary: string;
  load(): Promise<{ default: PlainCommand }>;
}

/** The commands that are not jobs, in the order that `--help` lists them. Each is loaded only when it is used. */
export const PLAIN_COMMANDS: Record<string, Registration> = {
  // As a job it learns from one page. Here several inputs are examples of one recipe.
  recipe: { summary: JOBS.recipe.summary, load: () => import("./recipe.js") },
  learn: { summary: "Learn a site's template from its pages", load: () => import("./learn.js") },
  render: {
    summary: "Load a page in Chromium, and write it with its layout",
    load: () => import("./rendering/render.js"),
  },
  segment: { summary: "Divide a page into visual blocks", load: () => import("./rendering/segment.js") },
  serve: { summary: "Serve the jobs over HTTP", load: () => import("./serve.js") },
  mcp: { summary: "Serve the jobs to an assistant, by the Model Context Protocol", load: () => import("./mcp.js") },
  cluster: { summary: "Run a batch on many machines", load: () => import("./cluster.js") },
};
