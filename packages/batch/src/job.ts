import type { Limits } from "@tagmill/tokenizer";
import type { OptionDefinition } from "./options/option.js";
import type { LoadedPage } from "./page/page.js";

/** What is asked of each page. It is plain JSON, so that it can travel to worker threads and other machines. */
export interface Request<Options = Record<string, unknown>> {
  /** The name of a built-in job, or the `file:` URL of a module. */
  job: string;
  /** The job's operands and options, by name. */
  options: Options;
  format: string;
  limits: Partial<Limits>;
  /** The paths from which options of the type `file` were read. */
  files?: Record<string, string>;
}

/** What else was asked for. Only `prepare` sees it, since it means nothing on another machine. */
export interface Circumstances {
  inputs: string[];
  output?: string;
  outputDir?: string;
  url?: string;
  /** Whether the format was given, or chosen by the output's name. */
  isFormatChosen: boolean;
}

export type Row = Record<string, unknown> | unknown[];
export type Tally = Record<string, number>;
/** The type of a column in Parquet. `texts` is a list of strings. */
export type ColumnType = "text" | "texts" | "integer" | "number" | "boolean" | "json";
/** Why a page that was read is not in the output. It counts as skipped. */
export type Omission = "duplicate" | "language" | "unwanted";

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
  /** Counts that are summed over the batch and given to `finish`. */
  tally?: Tally;
  /** Leaves the page out. */
  omitted?: Omission;
  /** What `--dedupe` compares, where the output also holds what differs between copies, such as their addresses. */
  content?: string;
}

/** A job compiled for one request. Each thread makes one, and runs it on many pages. */
export interface Program {
  /** What this throws becomes the page's error. */
  run(page: LoadedPage): PageOutput | Promise<PageOutput>;
  /** The header of CSV, and the keys to take from each row. Without it, rows are arrays and there is no header. */
  columns?: string[];
  /** For Parquet. A column that is not here takes the type of its first values. */
  columnTypes?: Record<string, ColumnType>;
  /** The page is read through `page.chunks()` alone, so one of any size can stream through. */
  streams?: boolean;
  /** A response need not be markup: JSON, a script or plain text will do. */
  takesAnyText?: boolean;
  /** Text is source text: no newline is added, and control characters are kept except on a terminal. */
  exact?: boolean;
  /** How a batch names the page of some text: a heading (default), `source:` before each line, or not at all. */
  naming?: "heading" | "prefix" | "none";
  /** JSON is always lines with their `source`, even for a lone page and even if it fails. */
  linePerPage?: boolean;
  /** Learns from a sample of one site's pages, before the batch runs. The JSON result becomes `page.siteData()`. */
  learnSite?(sample: LoadedPage[]): unknown;
  /** Called once after the last page. Returns lines for standard error. */
  finish?(tally: Tally): string[];
}

/** Something to do to each page. The command, batches, the cluster and the service are all made from these. */
export interface Job<Options = Record<string, unknown>> {
  /** Says more than its summary in the registry. */
  description?: string;
  /** Required values. On a command line they are the words before the inputs; anywhere else they are options. */
  operands?: OptionDefinition[];
  /** The first is the default, unless the output's name ends in another's extension. */
  formats: readonly string[];
  options?: OptionDefinition[];
  /** Command lines for `--help`. */
  examples: string[];
  /**
   * Runs once, where the request is made, and may change it: to choose a format, or to let one option imply another.
   */
  prepare?(request: Request<Options>, circumstances: Circumstances): void | Promise<void>;
  /** Throws on bad usage. It first runs before any input is read, and then once in each worker. */
  compile(request: Request<Options>): Program | Promise<Program>;
}
