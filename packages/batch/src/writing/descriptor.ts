import { write } from "node:fs";
import { describeError, errorCode, Failure } from "../failure.js";

export type Data = string | Uint8Array;

/** The reader of standard output has gone, as `head` does. That ends the command, and is no fault. */
export class ClosedPipe extends Error {}

/** The output cannot be written, which ends a whole batch and is no fault of a page. */
export class OutputError extends Failure {}

export function bytesOf(data: Data): Uint8Array {
  return typeof data === "string" ? Buffer.from(data) : data;
}

export function isStandardOutput(output: string | undefined): output is undefined | "-" | "/dev/stdout" {
  return output === undefined || output === "-" || output === "/dev/stdout";
}

/** Runs one step of writing to `path`, so that its faults name that path. */
export async function writing<Result>(path: string, step: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await step();
  } catch (error) {
    if (error instanceof ClosedPipe || error instanceof OutputError) throw error;
    throw new OutputError(`cannot write ${path}: ${describeError(error)}`);
  }
}

/** Writes all of `data` where the descriptor stands, without blocking the thread while a reader is slow. */
export async function writeFully(descriptor: number, data: Data): Promise<void> {
  const bytes = bytesOf(data);
  for (let at = 0; at < bytes.length; ) {
    at += await new Promise<number>((resolve, reject) => {
      write(descriptor, bytes, at, bytes.length - at, null, (error, written) => {
        if (!error) resolve(written);
        else if (errorCode(error) === "EAGAIN") setTimeout(resolve, 1, 0);
        else reject(["EPIPE", "ECONNRESET"].includes(errorCode(error) ?? "") ? new ClosedPipe() : error);
      });
    });
  }
}
