import type { Program, Request } from "../job.js";
import { withDefaults } from "../options/option.js";
import { type Arrangement, Layout } from "../printing/layout.js";
import type { Reading } from "../reading.js";
import { loadJob, optionsOf } from "./request.js";

/** All that a worker needs to turn an input into its output. Plain JSON. */
export interface Task extends Arrangement {
  request: Request;
  reading: Reading;
  /** Whether each page's content gets a digest, by which copies are known. */
  dedupe?: boolean;
  /** Each page is a run of its own, so the lines that close a run are among its notes. */
  concludes?: boolean;
  /** Holds what was learned of each site. */
  siteFolder?: string;
}

export async function compileRequest(request: Request): Promise<Program> {
  const job = await loadJob(request.job);
  return job.compile({ ...request, options: withDefaults(optionsOf(job), request.options) });
}

export function layoutOf(task: Task, program: Program): Promise<Layout> {
  return Layout.create(task.request.format, program, task);
}
