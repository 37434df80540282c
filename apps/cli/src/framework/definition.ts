import type { Limits } from "@tagmill/tree";
import type { Command } from "commander";
import type { Page } from "./page.js";

export interface OptionDefinition {
  /** As commander reads them: `-a, --attribute <name>`, `--first`, `--no-links`. */
  flags: string;
  description: string;
  choices?: readonly string[];
  default?: string | number;
  /** May be given many times. The value is then an array, empty by default. */
  repeatable?: boolean;
  /** Turns the word into a JSON value, or throws to say why it is wrong. */
  parse?(value: string): unknown;
  /** Options, by their camel-case names, that cannot be given with this one. */
  conflicts?: string[];
}

/** What was asked for. It is plain JSON, so that it can travel to worker threads and other machines. */
export interface Request<Options = object> {
  /** The words before the inputs, such as a selector. */
  operands: string[];
  /** The command's own options. */
  options: Options;
  format: string;
  limits: Partial<Limits>;
}

/** What else was typed. Only `prepare` sees it, since it means nothing on another machine. */
export interface Invocation {
  inputs: string[];
  output?: string;
  outputDir?: string;
  url?: string;
  /** Whether `--format`, or the name given to `-o`, chose the format. */
  isFormatChosen: boolean;
}

export type Row = Record<string, unknown> | unknown[];
export type Tally = Record<string, number>;

/** What one page gives: one of `text`, `rows` and `value`, or none. */
export interface PageOutput {
  /** Written as it is. A final newline is added unless the program is `exact`. */
  text?: string;
  /** With `text`: the same in the page's own encoding, used when the page has a file or a pipe to itself. */
  bytes?: Uint8Array;
  /** Written as `csv`, as a `json` array, or as JSON Lines. An async iterable of groups is written as it comes. */
  rows?: Row[] | AsyncIterable<Row[]>;
  /** One JSON value. In a batch it becomes `{ source, value }`. */
  value?: unknown;
  /** Indent `value`, when the page has a file or a pipe to itself. */
  pretty?: boolean;
  /** For `--exit-status`. By default, whether there is any text, any row, or a value other than null. */
  found?: boolean;
  /** Makes the exit code 1, as `--check` does. */
  flagged?: boolean;
  /** Lines for standard error. They should name `page.source`. */
  notes?: string[];
  /** Counts that are summed over the job and given to `finish`. */
  tally?: Tally;
}

/** A compiled command. Each thread makes one, and runs it on many pages. */
export interface Program {
  /** What this throws becomes the page's error. */
  run(page: Page): PageOutput | Promise<PageOutput>;
  /** The header of CSV, and the keys to take from each row. Without it, rows are arrays and there is no header. */
  columns?: string[];
  /** The page is read through `page.chunks()` alone, so one of any size can stream through. */
  streams?: boolean;
  /** Text is source text: no newline is added, and control characters are kept except on a terminal. */
  exact?: boolean;
  /** How a batch names the page of some text: a heading (default), `source:` before each line, or not at all. */
  naming?: "heading" | "prefix" | "none";
  /** Every page gives one JSON line with its `source`, even a lone page and even if it fails. */
  linePerPage?: boolean;
  /** Learns from a sample of one site's pages, before the batch runs. The JSON result becomes `page.siteData()`. */
  learnSite?(sample: Page[]): unknown;
  /** Called once after the last page. Returns lines for standard error. */
  finish?(tally: Tally): string[];
}

/** A command that reads pages. The framework gives it every kind of input and output, batches and clusters. */
export interface ReadingCommand<Options = object> {
  description?: string;
  /** Required words before the inputs. */
  operands?: { name: string; description: string }[];
  /** The first is the default, unless the name given to `-o` ends in another's extension. */
  formats: readonly string[];
  options?: OptionDefinition[];
  /** Command lines for `--help`. */
  examples: string[];
  /** Runs once, where the command was typed. Reads the files that options name, and puts them into the request. */
  prepare?(request: Request<Options>, invocation: Invocation): void | Promise<void>;
  /** Throws on bad usage. It first runs before any input is read, and then once in each worker. */
  compile(request: Request<Options>): Program | Promise<Program>;
}

/** Any other command. It declares its own arguments and action, and sets `process.exitCode` or throws. */
export interface PlainCommand {
  define(command: Command): void;
}
