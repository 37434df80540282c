import { about, Failure, type OptionDefinition, OUTPUT_OPTION, oneLine } from "@tagmill/batch/internal";
import { learnTemplate } from "@tagmill/content-extraction";
import type { Document } from "@tagmill/tree";
import type { Command } from "commander";
import { addExamples, addOptions, valuesOf } from "../arguments/options.js";
import { ExitCode } from "../exit-code.js";
import { writeOutput } from "../output.js";
import { note, warn } from "../terminal.js";
import { addPageInputs, inputPages } from "./page-inputs.js";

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
  const sample: Document[] = [];
  for await (const { source, page, error } of inputPages(command, output)) {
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
  command.description("Learn what repeats among the pages of one site, and where their content sits.");
  addOptions(command, OPTIONS);
  addPageInputs(command);
  addExamples(command, ["tagmill learn samples/ -o site.json", "tagmill extract page.html --template site.json"]);
  command.action(() => learn(command));
}
