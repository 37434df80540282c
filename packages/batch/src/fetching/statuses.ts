import { STATUS_CODES } from "node:http";
import { errorCode, Failure } from "../failure.js";

/** A server that asks for a longer wait than this gets no retry, and no other request. */
export const LONGEST_WAIT = 120_000;
const PASSING_STATUSES = new Set([408, 429, 500, 502, 503, 504]);
const PASSING_CODES = new Set(["ECONNRESET", "EPIPE", "EAI_AGAIN", "ETIMEDOUT"]);

function millisecondsOf(retryAfter: string): number {
  if (/^\d+$/.test(retryAfter)) return Number(retryAfter) * 1000;
  // The asctime form names no zone, and HTTP's dates are all in GMT.
  return (
    Math.max(Date.parse(/\d:\d\d \d{4}$/.test(retryAfter) ? `${retryAfter} GMT` : retryAfter) - Date.now(), 0) || 0
  );
}

/** An answer that holds no page. */
export class StatusError extends Failure {
  /** How long the server asks to be left alone, in milliseconds. */
  readonly wait: number;

  constructor(
    readonly status: number,
    retryAfter = "",
    remark = "",
  ) {
    const wait = PASSING_STATUSES.has(status) ? millisecondsOf(retryAfter.trim()) : 0;
    const asked = wait > LONGEST_WAIT ? `, and asks for a wait of ${Math.round(wait / 1000)} s` : "";
    super(`the server answered HTTP ${`${status} ${STATUS_CODES[status] ?? ""}`.trim()}${asked}${remark}`);
    this.wait = wait;
  }
}

/** Whether another try may go better. */
export function isPassing(error: unknown): boolean {
  if (error instanceof StatusError) return PASSING_STATUSES.has(error.status) && error.wait <= LONGEST_WAIT;
  return PASSING_CODES.has(errorCode(error) ?? "");
}

/** The milliseconds to wait after so many tries have been followed by another. */
export function backoff(retried: number): number {
  return 500 * 2 ** Math.min(retried, 6);
}
