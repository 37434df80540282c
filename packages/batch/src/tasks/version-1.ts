import type { Request } from "../job.js";
import type { OptionValues } from "../options/option.js";

// Journals and job folders of version 1 hold a request in another form: its operands are apart, its defaults are
// written out, and a recipe has both its path and its content.

export interface Version1Request {
  command: string;
  operands: string[];
  options: OptionValues;
}

const OPERANDS: Record<string, string[]> = { select: ["selector"], eval: ["expression"], between: ["open", "close"] };

const DEFAULTS: Record<string, OptionValues> = {
  extract: { links: true, images: true },
  markdown: { links: true, images: true },
  select: { remove: [], absolute: false },
  scrape: { field: [] },
  tree: { repair: "standard" },
  normalize: { diff: false, report: false },
};

export function toVersion1({ job, options: given, files }: Request): Version1Request {
  const names = OPERANDS[job] ?? [];
  const options = { ...DEFAULTS[job], ...given };
  for (const name of names) delete options[name];
  if (job === "scrape") Object.assign(options, { definition: given.recipe, recipe: files?.recipe });
  return { command: job, operands: names.map((name) => given[name] as string), options };
}

export function fromVersion1({
  command,
  operands,
  options: stored,
}: Version1Request): Omit<Request, "format" | "limits"> {
  const { definition, recipe, ...rest } = stored;
  const defaults = DEFAULTS[command] ?? {};
  const options = Object.fromEntries([
    ...(OPERANDS[command] ?? []).map((name, at) => [name, operands[at]]),
    ...Object.entries(rest).filter(([name, value]) => JSON.stringify(value) !== JSON.stringify(defaults[name])),
    ...(definition === undefined ? [] : [["recipe", definition]]),
  ]);
  return { job: command, options, files: typeof recipe === "string" ? { recipe } : undefined };
}
