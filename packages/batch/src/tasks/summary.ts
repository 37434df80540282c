import type { Program } from "../job.js";
import type { Marks } from "./outcome.js";

/** How a batch went. Every input is counted in one of `done`, `skipped` and `failed`. */
export interface Summary {
  done: number;
  skipped: number;
  failed: number;
  /** Of those done: how many were cut short. */
  truncated: number;
  /** Of those skipped: how many had the content of an earlier page. */
  duplicates: number;
  /** Of those skipped: how many were not in a language that was asked for. */
  otherLanguage: number;
  /** How many pages an earlier run did. */
  earlier: number;
  /** Whether the job found anything on any page. */
  found: boolean;
  /** Whether any page failed the job's check. */
  flagged: boolean;
}

/** Adds up the pages of a batch. */
export class Counter {
  readonly summary: Summary = {
    done: 0,
    skipped: 0,
    failed: 0,
    truncated: 0,
    duplicates: 0,
    otherLanguage: 0,
    earlier: 0,
    found: false,
    flagged: false,
  };
  private readonly tally = new Map<string, number>();

  add({ failed, found = false, flagged = false, truncated, omitted, tally = {} }: Marks): void {
    const { summary } = this;
    summary[failed ? "failed" : omitted ? "skipped" : "done"]++;
    if (omitted === "duplicate") summary.duplicates++;
    if (omitted === "language") summary.otherLanguage++;
    if (truncated && !omitted) summary.truncated++;
    summary.found ||= found;
    summary.flagged ||= flagged;
    for (const [name, count] of Object.entries(tally)) this.tally.set(name, (this.tally.get(name) ?? 0) + count);
  }

  /** What the program has to say of all its pages together. */
  closingLines(program: Program): string[] {
    return program.finish?.(Object.fromEntries(this.tally)) ?? [];
  }
}
