import {
  about,
  BOUND_OPTIONS,
  createReading,
  Failure,
  INPUT_LIST_OPTION,
  isAnInput,
  JSON_LINES_OPTIONS,
  loadRunning,
  NETWORK_OPTIONS,
  type OptionDefinition,
  OUTPUT_OPTION,
  oneLine,
  PAGE_OPTIONS,
  RENDERING_OPTIONS,
  readLimits,
} from "@tagmill/batch/internal";
import { learnTemplate } from "@tagmill/content-extraction";
import type { Document } from "@tagmill/tree";
import type { Command } from "commander";
import { addExamples, addOptions, typedOptions, valuesOf } from "../arguments/options.js";
import { ExitCode } from "../exit-code.js";
import { writeOutput } from "../output.js";
import { note, warn } from "../terminal.js";

const OPTIONS: OptionDefinition[] = [
  OUTPUT_OPTION,
  {
    name: "sample",
    type: "integer",
    placeholder: "n",
    description: "read at most this many pages",
    default: 200,
    minimum: 2,
  },
];

/** The first pages that can be read. Each that cannot is reported. */
async function readSample(command: Command, size: number, output?: string): Promise<Document[]> {
  const typed = typedOptions(command);
  const names = { inputs: command.args, inputList: typed.inputList as string | undefined };
  const reading = createReading(typed);
  if (output !== undefined && (await isAnInput(output, names, reading)))
    throw new Failure(`${output} is one of the inputs`);
  const { loadPages } = await loadRunning();
  const sample: Document[] = [];
  for await (const { source, page, error } of loadPages(names, reading, readLimits(typed), warn)) {
    if (!page && error === undefined) continue;
    if (sample.length === size) {
      note(`only the first ${size} pages were read; to read more, raise --sample`);
      break;
    }
    try {
      if (!page) throw new Failure(error);
      sample.push(page.document());
    } catch (fault) {
      warn(oneLine(about(source, fault).message));
      process.exitCode = ExitCode.PagesFailed;
    }
  }
  return sample;
}

async function learn(command: Command): Promise<void> {
  const { output, sample: size } = valuesOf<{ output?: string; sample: number }>(command, OPTIONS);
  const sample = await readSample(command, size, output);
  if (sample.length < 2) throw new Failure("a template needs at least two pages of one site; ten or more are better");
  const template = learnTemplate(sample);
  await writeOutput(output, `${JSON.stringify(template)}\n`);
  if (template.layouts.length === 0) warn("no two different pages share a layout, so the template changes nothing");
}

export default function define(command: Command): void {
  command
    .description("Learn what repeats among the pages of one site, and where their content sits.")
    .argument("[input...]", "files, folders, WARC files or URLs");
  addOptions(command, OPTIONS);
  addOptions(command, [INPUT_LIST_OPTION, ...PAGE_OPTIONS, ...BOUND_OPTIONS, ...JSON_LINES_OPTIONS], "Input:");
  addOptions(command, NETWORK_OPTIONS, "Network:");
  addOptions(command, RENDERING_OPTIONS, "Rendering:");
  addExamples(command, ["tagmill learn samples/ -o site.json", "tagmill extract page.html --template site.json"]);
  command.action(() => learn(command));
}
