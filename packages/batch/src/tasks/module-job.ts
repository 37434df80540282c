import { about, Failure } from "../failure.js";
import type { Job, PageOutput, Row } from "../job.js";
import type { LoadedPage } from "../page/page.js";

/** What a module of the user's exports. */
interface JobModule {
  default?(page: LoadedPage, options: Record<string, unknown>): unknown;
  columns?: string[];
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !("toJSON" in value);
}

function outputOf(result: unknown, format: string): PageOutput {
  if (result === undefined || result === null) return { omitted: "unwanted" };
  if (format !== "text") return { rows: [result].flat().map((item): Row => (isRecord(item) ? item : { value: item })) };
  if (typeof result !== "string") throw new Failure("for the format text, the module must give a string");
  return { text: result };
}

/** The job that runs the default export of the module at `url` on each page. */
export async function moduleJob(url: string): Promise<Job> {
  const { default: run, columns }: JobModule = await import(url).catch((error) => Promise.reject(about(url, error)));
  if (typeof run !== "function") throw new Failure(`${url}: its default export must be a function that takes a page`);
  return {
    formats: ["jsonl", "csv", "text"],
    examples: [],
    compile({ options, format }) {
      if (format === "csv" && !columns)
        throw new Failure(`${url}: for CSV, export the names of the fields as "columns"`);
      return { columns, run: async (page) => outputOf(await run(page, options), format) };
    },
  };
}
