import { Failure } from "@tagmill/batch/internal";

/** Why a request has no answer, as the HTTP status that says so. */
export const enum Status {
  BadRequest = 400,
  Unauthorized = 401,
  Forbidden = 403,
  NotFound = 404,
  WrongMethod = 405,
  TooSlow = 408,
  TooLarge = 413,
  WrongType = 415,
  Unreadable = 422,
  Crashed = 500,
  FetchFailed = 502,
  Overloaded = 503,
  TimedOut = 504,
}

export class Refusal extends Failure {
  constructor(
    readonly status: Status,
    message: string,
  ) {
    super(message);
  }
}

export function overloaded(): Refusal {
  return new Refusal(Status.Overloaded, "too many pages are waiting; try again soon");
}
