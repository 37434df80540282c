import { getSystemErrorMap } from "node:util";

/** A fault whose message tells the user the cause. */
export class Failure extends Error {}

/** The time that was allowed ran out. The renderer's error for this has the same name. */
export class TimedOut extends Failure {
  override readonly name = "TimeoutError";
}

export function timedOut(milliseconds: number): Failure {
  return new TimedOut(`timed out after ${milliseconds} ms; to wait longer, raise --timeout`);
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

/** The same fault, with what it is about in front, unless its message already starts with that. */
export function about(subject: string, error: unknown): Failure {
  const message = describeError(error);
  const separator = /^\d+:\d+: /.test(message) ? ":" : ": ";
  const Kind = error instanceof Error && error.name === "TimeoutError" ? TimedOut : Failure;
  return new Kind(message.startsWith(`${subject}:`) ? message : subject + separator + message, { cause: error });
}
