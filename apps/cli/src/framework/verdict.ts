import { ExitCode } from "@tagmill/batch/internal";
import { warn } from "../output/terminal.js";
import type { Program, Tally } from "./definition.js";

/** What a page adds to its job's exit code and closing lines. */
export interface Marks {
  failed?: boolean;
  found?: boolean;
  flagged?: boolean;
  tally?: Tally;
}

/** Adds up the pages of a job. */
export class Verdict {
  done = 0;
  failed = 0;
  skipped = 0;
  private found = false;
  private flagged = false;
  private readonly tally = new Map<string, number>();

  add({ failed, found = false, flagged = false, tally = {} }: Marks): void {
    if (failed) this.failed++;
    else this.done++;
    this.found ||= found;
    this.flagged ||= flagged;
    for (const [name, count] of Object.entries(tally)) this.tally.set(name, (this.tally.get(name) ?? 0) + count);
  }

  /** Prints the program's closing lines, and gives the exit code. */
  conclude(program: Program, exitStatus = false): ExitCode {
    for (const line of program.finish?.(Object.fromEntries(this.tally)) ?? []) warn(line);
    if (this.failed > 0) return ExitCode.PagesFailed;
    return this.flagged || (exitStatus && !this.found) ? ExitCode.Negative : ExitCode.Done;
  }
}
