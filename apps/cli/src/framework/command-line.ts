import type { Command } from "commander";
import { extensionOf } from "../output/extensions.js";
import type { ReadingCommand, Request } from "./definition.js";
import type { Job } from "./job.js";
import {
  addExamples,
  addOptions,
  DESTINATION_OPTIONS,
  INPUT_OPTIONS,
  limitsOf,
  NETWORK_OPTIONS,
  RESOURCE_OPTIONS,
  readingOf,
  valuesOf,
} from "./options.js";
import { rendering } from "./rendering.js";

/** Starts with a dash, but no option is spelled so: `-->`, `-%}`, `---`. */
const DASHED_OPERAND = /^-+[^a-z-]|^---/i;

function acceptDashedOperands(command: Command): void {
  const parseOptions = command.parseOptions.bind(command);
  command.parseOptions = (words) => {
    const { operands, unknown } = parseOptions(words);
    if (!DASHED_OPERAND.test(unknown[0] ?? "")) return { operands, unknown };
    const rest = command.parseOptions(unknown.slice(1));
    return { operands: [...operands, unknown[0], ...rest.operands], unknown: rest.unknown };
  };
}

/** Declares a reading command's own arguments and options, and those that all of them share. */
export function describeReadingCommand(command: Command, definition: ReadingCommand): Command {
  const { description, operands = [], formats, options = [], examples } = definition;
  if (description) command.description(description);
  for (const operand of operands) command.argument(`<${operand.name}>`, operand.description);
  if (operands.length > 0) acceptDashedOperands(command);
  command.argument("[input...]", "files, folders, WARC files or URLs (default: standard input)");
  addOptions(command, [
    { flags: "--format <format>", description: "the form of the output", choices: formats, default: formats[0] },
    ...options,
    { flags: "-e, --exit-status", description: "exit with 1 if nothing was found" },
  ]);
  addOptions(command, INPUT_OPTIONS, "Input:");
  addOptions(command, NETWORK_OPTIONS, "Network:");
  addOptions(command, rendering.options, "Rendering:");
  addOptions(command, [...DESTINATION_OPTIONS, ...RESOURCE_OPTIONS], "Output and batches:");
  return addExamples(command, examples);
}

function formatOf(command: Command, formats: readonly string[]): string {
  const { format, output = "" } = command.opts<{ format: string; output?: string }>();
  if (command.getOptionValueSource("format") !== "default") return format;
  const name = output.toLowerCase().replace(/\.ndjson$/, ".jsonl");
  const endsIn = (extension: string): string | undefined =>
    formats.find((candidate) => extensionOf(candidate) === extension);
  if (name.endsWith(".jsonl")) return endsIn(".jsonl") ?? endsIn(".json") ?? format;
  return endsIn(name.slice(name.lastIndexOf("."))) ?? format;
}

/** The job that a parsed command line asks for. */
export async function toJob(command: Command, definition: ReadingCommand): Promise<Job> {
  const operandCount = definition.operands?.length ?? 0;
  const request: Request = {
    operands: command.args.slice(0, operandCount),
    options: valuesOf(command, definition.options ?? []),
    format: formatOf(command, definition.formats),
    limits: limitsOf(command),
  };
  const { inputList, exitStatus } = command.opts();
  const job: Job = {
    ...valuesOf(command, [...DESTINATION_OPTIONS, ...RESOURCE_OPTIONS]),
    task: { command: command.name(), request, reading: readingOf(command), shared: false },
    inputs: command.args.slice(operandCount),
    inputList,
    exitStatus,
  };
  const isFormatChosen =
    command.getOptionValueSource("format") !== "default" || request.format !== definition.formats[0];
  await definition.prepare?.(request, { ...job, url: job.task.reading.url, isFormatChosen });
  return job;
}
