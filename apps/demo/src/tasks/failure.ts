import { QueryError, ValueError } from "@tagmill/query";
import { LimitError } from "@tagmill/tokenizer";

export interface Failure {
  message: string;
  /** Where the fault is in the selector, expression or recipe. */
  queryOffset?: number;
  /** Where the value that could not be read is in the page. */
  sourceOffset?: number;
  /** Whether the same input might succeed another time. */
  isPassing?: boolean;
}

export type Outcome<Result> = { result: Result; failure?: undefined } | { result?: undefined; failure: Failure };

export function failureOf(error: unknown): Failure {
  const message = error instanceof Error ? error.message : String(error);
  // Its advice is an option and a flag, and this page has neither.
  if (error instanceof LimitError) return { message: `This is past a limit of the demo: ${message.split("; ")[0]}.` };
  if (error instanceof QueryError && error.offset >= 0) return { message, queryOffset: error.offset };
  if (error instanceof ValueError) return { message, sourceOffset: error.offset ?? undefined };
  return { message };
}

/** For one part of a result, which may fail without the others. */
export function attempt<Result>(action: () => Result): Outcome<Result> {
  try {
    return { result: action() };
  } catch (error) {
    return { failure: failureOf(error) };
  }
}
