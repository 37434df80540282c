import {
  type Batch,
  BOUND_OPTIONS,
  createBatch,
  DEDUPE_OPTION,
  DESTINATION_OPTIONS,
  FOLLOWING_OPTIONS,
  formatOptionOf,
  INPUT_LIST_OPTION,
  type Job,
  JSON_LINES_OPTIONS,
  NETWORK_OPTIONS,
  type OptionDefinition,
  PAGE_OPTIONS,
  RENDERING_OPTIONS,
  RESOURCE_OPTIONS,
  readLimits,
} from "@tagmill/batch/internal";
import type { Command } from "commander";
import { addExamples, addOptions, QUIET_OPTION, typedOptions } from "./options.js";

const EXIT_STATUS_OPTION: OptionDefinition = {
  name: "exitStatus",
  short: "e",
  type: "boolean",
  description: "exit with 1 if nothing was found",
};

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

/** Declares a job's own arguments and options, and those that all jobs share. */
export function describeJob(command: Command, job: Job): Command {
  const { description, operands = [], options = [], examples } = job;
  if (description) command.description(description);
  for (const { name, unless, description } of operands)
    command.argument(unless ? `[${name}]` : `<${name}>`, description);
  if (operands.length > 0) acceptDashedOperands(command);
  command.argument("[input...]", "files, folders, WARC files, JSON Lines or URLs (default: standard input)");
  addOptions(command, [formatOptionOf(job), ...options, EXIT_STATUS_OPTION]);
  addOptions(command, [INPUT_LIST_OPTION, ...PAGE_OPTIONS, ...BOUND_OPTIONS, ...JSON_LINES_OPTIONS], "Input:");
  addOptions(command, NETWORK_OPTIONS, "Network:");
  addOptions(command, FOLLOWING_OPTIONS, "Following links:");
  addOptions(command, RENDERING_OPTIONS, "Rendering:");
  addOptions(
    command,
    [...DESTINATION_OPTIONS, DEDUPE_OPTION, QUIET_OPTION, ...RESOURCE_OPTIONS],
    "Output and batches:",
  );
  return addExamples(command, examples);
}

/** The batch that a parsed command line asks for. */
export function toBatch(command: Command, { operands: all = [], options = [] }: Job): Promise<Batch> {
  const typed = typedOptions(command);
  const operands = all.filter(({ unless }) => unless === undefined || typed[unless] === undefined);
  const own = Object.fromEntries([
    ...operands.map(({ name }, at) => [name, command.args[at]]),
    ...options.map(({ name }) => [name, typed[name]]),
  ]);
  return createBatch(command.name(), command.args.slice(operands.length), own, typed, readLimits(typed));
}
