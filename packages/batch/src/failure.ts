import { getSystemErrorMap } from "node:util";

export enum ExitCode {
  Done = 0,
  /** Nothing found under `--exit-status`, or something to mend under `--check`. */
  Negative = 1,
  Fault = 2,
  TimedOut = 3,
  PagesFailed = 4,
}

/** A fault whose message tells the user the cause. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly exitCode: ExitCode = ExitCode.Fault,
  ) {
    super(message);
  }
}

export function timedOut(milliseconds: number): Failure {
  return new Failure(`timed out after ${milliseconds} ms; to wait longer, raise --timeout`, ExitCode.TimedOut);
}

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** The cause in plain words: "no such file or directory", not "ENOENT: …, open '…'". */
export function describeError(error: unknown): string {
  if (error instanceof AggregateError && error.errors.length > 0) return describeError(error.errors[0]);
  if (!(error instanceof Error)) return String(error);
  const { errno, syscall } = error as NodeJS.ErrnoException;
  if (syscall === "getaddrinfo") return "cannot find the host";
  return (syscall && errno && getSystemErrorMap().get(errno)?.[1]) || error.message;
}

export function exitCodeOf(error: unknown): ExitCode {
  if (error instanceof Failure) return error.exitCode;
  return error instanceof Error && error.name === "TimeoutError" ? ExitCode.TimedOut : ExitCode.Fault;
}

/** The same fault, with what it is about in front, unless its message already starts with that. */
export function about(subject: string, error: unknown): Failure {
  const message = describeError(error);
  const separator = /^\d+:\d+: /.test(message) ? ":" : ": ";
  return new Failure(message.startsWith(`${subject}:`) ? message : subject + separator + message, exitCodeOf(error));
}
