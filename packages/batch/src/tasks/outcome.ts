import type { Input } from "../input.js";
import type { Omission, PageOutput, Tally } from "../job.js";
import type { Data } from "../writing/descriptor.js";

/** What a page adds to its batch's counts, exit code and closing lines. The journal keeps these. */
export interface Marks {
  failed?: boolean;
  found?: boolean;
  flagged?: boolean;
  truncated?: boolean;
  omitted?: Omission;
  tally?: Tally;
  /** Of the page's content, under `--dedupe`. */
  digest?: string;
}

/** Call this once the output has been laid out, since rows that stream tell only then whether there are any. */
export function marksOf({ text, value, found, flagged, tally, omitted }: PageOutput, { truncated }: Input): Marks {
  const isFound = !omitted && (found ?? (Boolean(text) || (value ?? null) !== null));
  return { found: isFound, flagged, truncated: truncated || undefined, omitted, tally };
}

/** What is to blame for an error: what was asked, the page, a limit on it, its time, or the worker. */
export type Fault = "request" | "page" | "limit" | "timeout" | "crash";

/** What a worker makes of one page. */
export interface Yield {
  /** The page's part of the output, ready to write. */
  body?: Data;
  error?: string;
  fault?: Fault;
  marks?: Marks;
  notes?: string[];
  /** The CRC-32 of the page's bytes, by which a later run can tell that it has changed. */
  checksum?: number;
  /** Under `--follow`: the page's address after redirects, and the addresses of the links that match. */
  links?: { from: string | null; to: string[] };
}

/** How one input of a batch ended. */
export interface Outcome
  extends Yield,
    Pick<Input, "source" | "origin" | "record" | "relativePath" | "warc" | "skipped" | "position"> {
  /** An earlier run did it, and it is only to be counted. */
  isEarlier?: boolean;
  /** What the source of pages wants to be told again if the batch is resumed. */
  memo?: unknown;
}

export function outcomeOf(input: Input, made: Yield = {}): Outcome {
  const { source, origin, record, relativePath, warc, skipped, position } = input;
  return { source, origin, record, relativePath, warc, skipped, position, ...made };
}
