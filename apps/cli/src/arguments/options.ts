import { flagsOf, type OptionDefinition, type OptionValues, readOptions } from "@tagmill/batch/internal";
import { type Command, Option } from "commander";

// Commander cuts the command line into options and writes the help. The values are checked by `readOptions`, so that a
// bad one gets the same message wherever it comes from.

export const QUIET_OPTION: OptionDefinition = {
  name: "quiet",
  short: "q",
  type: "boolean",
  description: "show no progress and no closing count",
};

/** `--base`, the other name of `--url`. */
function addAlias(command: Command, heading: string): void {
  command.addOption(new Option("--base <url>", "the same as --url").helpGroup(heading));
}

function toOption(definition: OptionDefinition): Option {
  const { type, description, choices, repeatable } = definition;
  const option = new Option(flagsOf(definition), description);
  if (choices) option.argChoices = [...choices];
  if (definition.default !== undefined && type !== "boolean") option.default(definition.default);
  return repeatable ? option.argParser((word: string, earlier: string[] = []) => [...earlier, word]) : option;
}

export function addOptions(command: Command, definitions: readonly OptionDefinition[], heading = "Options:"): Command {
  for (const definition of definitions) {
    command.addOption(toOption(definition).helpGroup(heading));
    if (definition.name === "url") addAlias(command, heading);
  }
  return command;
}

export function addExamples(command: Command, examples: string[]): Command {
  return command.addHelpText("after", `\nExamples:\n${examples.map((line) => `  ${line}`).join("\n")}`);
}

/** The options that were typed, as they were typed. */
export function typedOptions(command: Command): OptionValues {
  const typed = Object.entries(command.opts()).filter(([name]) => command.getOptionValueSource(name) === "cli");
  const { base, ...values } = Object.fromEntries(typed);
  return base === undefined ? values : { url: base, ...values };
}

/** The checked values of some of a command's options. */
export function valuesOf<Values = OptionValues>(command: Command, definitions: readonly OptionDefinition[]): Values {
  return readOptions(definitions, typedOptions(command)) as Values;
}
