import { DEFAULT_TIMEOUT, describeError, Failure, type Reading } from "@tagmill/batch/internal";
import type { Limits } from "@tagmill/tokenizer";
import { resolveLimits } from "@tagmill/tokenizer/internal";
import { sniffEncoding } from "@tagmill/tree";
import { type Command, InvalidArgumentError, Option } from "commander";
import { readTextFile } from "../input/text-file.js";
import type { OptionDefinition } from "./definition.js";
import { rendering } from "./rendering.js";

/** The longest delay that a timer can hold. */
const LARGEST_NUMBER = 2 ** 31 - 1;

/** A parser for a whole number of at least `least`. */
export function wholeNumber(least: number): (value: string) => number {
  return (value) => {
    if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= LARGEST_NUMBER) return Number(value);
    throw new Failure(`Give a whole number from ${least} to ${LARGEST_NUMBER}.`);
  };
}

function absoluteUrl(value: string): string {
  if (!URL.canParse(value)) throw new Failure("Give an absolute address, such as https://example.com/page.");
  return value;
}

function knownEncoding(encoding: string): string {
  sniffEncoding(new Uint8Array(), { encoding });
  return encoding;
}

function limitEntry(word: string): [string, number] {
  const match = /^(\w+)=(\d+)$/.exec(word);
  if (!match) throw new Failure("Write it as NAME=N, such as depth=50000.");
  resolveLimits({ [match[1]]: Number(match[2]) });
  return [match[1], Number(match[2])];
}

export const LIMIT_OPTION: OptionDefinition = {
  flags: "--limit <name=n>",
  description: "change a limit: pageSize, depth, repairElements, queryDepth, tableSlots or outputSize",
  repeatable: true,
  parse: limitEntry,
};

export const INPUT_OPTIONS: OptionDefinition[] = [
  { flags: "--input-list <file>", description: "read paths and URLs from a file, one a line" },
  { flags: "-b, --url <url>", description: "the page's address, for its relative links", parse: absoluteUrl },
  { flags: "--base <url>", description: "the same as --url", parse: absoluteUrl },
  {
    flags: "--encoding <name>",
    description: "the page's encoding, or auto to guess it, whatever it declares",
    parse: knownEncoding,
  },
  LIMIT_OPTION,
  {
    flags: "--timeout <ms>",
    description: `time allowed for one page (default: ${DEFAULT_TIMEOUT})`,
    parse: wholeNumber(1),
  },
];

export const HEADER_OPTIONS: OptionDefinition[] = [
  { flags: "-H, --header <header>", description: 'send "Name: value", or those in @FILE', repeatable: true },
  { flags: "-A, --user-agent <name>", description: "send this User-Agent" },
];

export const NETWORK_OPTIONS: OptionDefinition[] = [
  ...HEADER_OPTIONS,
  { flags: "--per-host <n>", description: "requests to one host at a time", default: 4, parse: wholeNumber(1) },
  { flags: "--retries <n>", description: "further tries after a passing fault", default: 2, parse: wholeNumber(0) },
];

export const DESTINATION_OPTIONS: OptionDefinition[] = [
  { flags: "-o, --output <file>", description: "write to a file, not standard output" },
  { flags: "--output-dir <folder>", description: "write one file for each page", conflicts: ["output"] },
  { flags: "--resume", description: "finish a batch that was cut short", conflicts: ["overwrite"] },
  { flags: "--overwrite", description: "replace an earlier batch's output" },
  { flags: "-q, --quiet", description: "show no progress and no closing count" },
];

export const RESOURCE_OPTIONS: OptionDefinition[] = [
  { flags: "-j, --jobs <n>", description: "worker threads (default: one for each core)", parse: wholeNumber(1) },
  { flags: "--worker-memory <mb>", description: "heap of each worker (default: 2048)", parse: wholeNumber(16) },
];

function toOption(definition: OptionDefinition): Option {
  const { flags, description, choices, repeatable, parse, conflicts } = definition;
  const option = new Option(flags, description).conflicts(conflicts ?? []);
  if (choices) option.choices(choices);
  if (definition.default !== undefined) option.default(definition.default);
  if (repeatable) option.default([], "none");
  if (!parse && !repeatable) return option;
  return option.argParser((word: string, earlier: unknown) => {
    try {
      const value = parse ? parse(word) : word;
      return repeatable ? [...(earlier as unknown[]), value] : value;
    } catch (error) {
      throw new InvalidArgumentError(describeError(error));
    }
  });
}

export function addOptions(command: Command, definitions: OptionDefinition[], heading = "Options:"): Command {
  for (const definition of definitions) command.addOption(toOption(definition).helpGroup(heading));
  return command;
}

export function addExamples(command: Command, examples: string[]): Command {
  return command.addHelpText("after", `\nExamples:\n${examples.map((line) => `  ${line}`).join("\n")}`);
}

/** The values of some of a command's options. */
export function valuesOf(command: Command, definitions: OptionDefinition[]): Record<string, unknown> {
  const names = definitions.map(({ flags }) => new Option(flags).attributeName());
  return Object.fromEntries(Object.entries(command.opts()).filter(([name]) => names.includes(name)));
}

export function limitsOf(command: Command): Partial<Limits> {
  return Object.fromEntries(command.opts().limit);
}

/** Reads `-H` and `-A` as curl does: `Name:` removes a header, and `Name;` sends it empty. */
export function headersOf(command: Command): Reading["headers"] {
  const { header, userAgent } = command.opts<{ header: string[]; userAgent?: string }>();
  const lines = header.flatMap((line) =>
    line.startsWith("@")
      ? readTextFile(line.slice(1))
          .split(/[\r\n]+/)
          .filter(Boolean)
      : [line],
  );
  const headers = new Map<string, string | null>();
  const parse = (line: string): [string, string | null] => {
    const match = /^([\w!#$%&'*+.^`|~-]+)(?::([^\0\r\n]*)|;)$/.exec(line);
    if (!match) throw new Failure('a header must be one line of the form "Name: value"');
    return [match[1].toLowerCase(), match[2] === undefined ? "" : match[2].trim() || null];
  };
  for (const [name, value] of lines.map(parse)) {
    const earlier = headers.get(name);
    headers.set(name, earlier && value ? `${earlier}${name === "cookie" ? ";" : ","} ${value}` : value);
  }
  if (userAgent !== undefined && !headers.has("user-agent")) headers.set(...parse(`User-Agent: ${userAgent}`));
  return Object.fromEntries(headers);
}

/** The values of INPUT_OPTIONS, NETWORK_OPTIONS and the rendering options. */
export function readingOf(command: Command): Reading {
  const { url, base, encoding, timeout, perHost, retries, render } = command.opts();
  const idle = render
    ? undefined
    : rendering.options.map(toOption).find((option) => command.getOptionValueSource(option.attributeName()) === "cli");
  if (idle) throw new Failure(`${idle.long} is for the browser; add --render`);
  return {
    url: url ?? base,
    encoding,
    timeout,
    headers: headersOf(command),
    perHost,
    retries,
    render: render ? valuesOf(command, rendering.options) : undefined,
  };
}
