import type { Limits } from "@tagmill/tokenizer";
import { about, Failure } from "../failure.js";
import { readTextFile } from "../inputs/text-file.js";
import type { Circumstances, Job, Request } from "../job.js";
import { JOBS } from "../jobs/registry.js";
import {
  longFlagOf,
  type OptionDefinition,
  type OptionValues,
  readOptions,
  refuseUnknown,
  withoutDefaults,
} from "../options/option.js";
import { formatForOutput } from "../printing/formats.js";

export interface RequestSettings extends Partial<Omit<Circumstances, "isFormatChosen">> {
  format?: unknown;
  limits?: Partial<Limits>;
  /**
   * The request comes from someone else, so no option may use more than the page, and a string for a `file` is its
   * content and not its path.
   */
  isRemote?: boolean;
}

export function isModule(job: string): boolean {
  return job.startsWith("file:");
}

export async function loadJob(name: string): Promise<Job> {
  if (isModule(name)) return (await import("./module-job.js")).moduleJob(name);
  if (Object.hasOwn(JOBS, name)) return (await JOBS[name].load()).default as Job;
  throw new Failure(`there is no job "${name}"; the jobs are ${Object.keys(JOBS).join(", ")}`);
}

/** A job's operands and options. */
export function optionsOf({ operands = [], options = [] }: Job): OptionDefinition[] {
  return [...operands, ...options];
}

export function formatOptionOf({ formats }: Job): OptionDefinition {
  return {
    name: "format",
    type: "string",
    placeholder: "format",
    description: "the form of the output",
    choices: formats,
    default: formats[0],
  };
}

function checkedOptions(job: Job, given: OptionValues, isRemote = false): OptionValues {
  const definitions = optionsOf(job);
  refuseUnknown(definitions, given);
  const missing = job.operands?.find(({ name, unless = name }) => (given[name] ?? given[unless] ?? null) === null);
  if (missing) throw new Failure(`missing required argument '${missing.name}'`);
  const options = readOptions(definitions, given);
  const chosen = withoutDefaults(definitions, options);
  const local = definitions.find(({ name, needs }) => isRemote && needs && name in chosen);
  if (local) throw new Failure(`${longFlagOf(local)} can be given only to the command`);
  return options;
}

/** Replaces the value of each option of the type `file` by what it holds. */
async function loadFiles(job: Job, request: Request, isRemote = false): Promise<void> {
  const { options, limits } = request;
  for (const { name, load } of optionsOf(job)) {
    const value = options[name] as string | object | undefined;
    if (!load || value === undefined) continue;
    const path = typeof value === "string" && !isRemote ? value : undefined;
    try {
      options[name] = await load(path === undefined ? value : readTextFile(path), limits);
    } catch (error) {
      throw about(path ?? name, error);
    }
    if (path !== undefined) request.files = { ...request.files, [name]: path };
  }
}

/** Checks what was asked of a job, wherever it was asked, and throws the message that the command prints. */
export async function createRequest(
  name: string,
  given: OptionValues,
  settings: RequestSettings = {},
): Promise<Request> {
  const { inputs = [], output, outputDir, url, limits = {}, isRemote } = settings;
  if (isRemote && isModule(name)) throw new Failure(`there is no job "${name}"`);
  const job = await loadJob(name);
  const asked = settings.format ?? (output && formatForOutput(output, job.formats));
  if (asked === undefined && output !== undefined && formatForOutput(output, ["csv"])) {
    throw new Failure(
      `${name} writes no CSV; give another name than ${output}, or a --format: ${job.formats.join(", ")}`,
    );
  }
  const format = readOptions([formatOptionOf(job)], { format: asked }).format as string;
  const options = isModule(name) ? given : checkedOptions(job, given, isRemote);
  const request: Request = { job: name, options, format, limits };
  await loadFiles(job, request, isRemote);
  const isFormatChosen = settings.format !== undefined || format !== job.formats[0];
  await job.prepare?.(request, { inputs, output, outputDir, url, isFormatChosen });
  return { ...request, options: withoutDefaults(optionsOf(job), request.options) };
}
