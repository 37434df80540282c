import type { Summary } from "@tagmill/batch/internal";

export enum ExitCode {
  Done = 0,
  /** Nothing found under `--exit-status`, or something to mend under `--check`. */
  Negative = 1,
  Fault = 2,
  TimedOut = 3,
  PagesFailed = 4,
}

export function exitCodeOfError(error: unknown): ExitCode {
  return error instanceof Error && error.name === "TimeoutError" ? ExitCode.TimedOut : ExitCode.Fault;
}

export function exitCodeOfSummary({ failed, flagged, found }: Summary, exitStatus = false): ExitCode {
  if (failed > 0) return ExitCode.PagesFailed;
  return flagged || (exitStatus && !found) ? ExitCode.Negative : ExitCode.Done;
}
