import { about, ExitCode, Failure, Fetcher, pagesOf } from "@tagmill/batch/internal";
import { learnTemplate } from "@tagmill/content-extraction";
import type { Document } from "@tagmill/tree";
import type { Command } from "commander";
import type { OptionDefinition, PlainCommand } from "../../framework/definition.js";
import type { InputNames, Task } from "../../framework/job.js";
import {
  addExamples,
  addOptions,
  INPUT_OPTIONS,
  limitsOf,
  NETWORK_OPTIONS,
  readingOf,
  wholeNumber,
} from "../../framework/options.js";
import { Page } from "../../framework/page.js";
import { rendering } from "../../framework/rendering.js";
import { checkInputNames, entriesOf, isAnInput } from "../../input/entries.js";
import { writeOutput } from "../../output/destination.js";
import { note, oneLine, warn } from "../../output/terminal.js";

const OPTIONS: OptionDefinition[] = [
  { flags: "-o, --output <file>", description: "write to a file, not standard output" },
  { flags: "--sample <n>", description: "read at most this many pages", default: 200, parse: wholeNumber(2) },
];

/** The first pages that can be read. Each that cannot is reported. */
async function readSample(names: InputNames, task: Task, size: number): Promise<Document[]> {
  const fetcher = new Fetcher(task.reading, task.request.limits, rendering.open);
  const sample: Document[] = [];
  try {
    await fetcher.start();
    for await (const input of pagesOf(entriesOf(names), fetcher)) {
      if (input.skipped) continue;
      if (sample.length === size) {
        note(`only the first ${size} pages were read; to read more, raise --sample`);
        break;
      }
      try {
        sample.push((await Page.load(await fetcher.load(input), task)).document());
      } catch (error) {
        warn(oneLine(about(input.source, error).message));
        process.exitCode = ExitCode.PagesFailed;
      }
    }
  } finally {
    await fetcher.close();
  }
  return sample;
}

async function learn(command: Command): Promise<void> {
  const { output, inputList, sample: size } = command.opts();
  const names = { inputs: command.args, inputList };
  checkInputNames(names);
  if (output !== undefined && (await isAnInput(output, names))) throw new Failure(`${output} is one of the inputs`);
  const request = { operands: [], options: {}, format: "json", limits: limitsOf(command) };
  const sample = await readSample(
    names,
    { command: "learn", request, reading: readingOf(command), shared: false },
    size,
  );
  if (sample.length < 2) throw new Failure("a template needs at least two pages of one site; ten or more are better");
  const template = learnTemplate(sample);
  await writeOutput(output, `${JSON.stringify(template)}\n`);
  if (template.layouts.length === 0) warn("no two different pages share a layout, so the template changes nothing");
}

const command: PlainCommand = {
  define(command) {
    command
      .description("Learn what repeats among the pages of one site, and where their content sits.")
      .argument("[input...]", "files, folders, WARC files or URLs");
    addOptions(command, OPTIONS);
    addOptions(command, INPUT_OPTIONS, "Input:");
    addOptions(command, NETWORK_OPTIONS, "Network:");
    addOptions(command, rendering.options, "Rendering:");
    addExamples(command, ["tagmill learn samples/ -o site.json", "tagmill extract page.html --template site.json"]);
    command.action(() => learn(command));
  },
};

export default command;
