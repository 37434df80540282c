import { fstatSync, statSync, write } from "node:fs";
import { errorCode } from "@tagmill/batch/internal";

/** The reader of standard output has gone, as `head` does. That ends the command, and is no fault. */
export class ClosedPipe extends Error {}

const CONTROLS = /[\0-\x08\x0b\x0e-\x1f\x7f-\x9f]|\r(?!\n)/g;

export function isTerminal(descriptor: number): boolean {
  const stats = fstatSync(descriptor);
  // Loading the module that can tell is slow, so the common cases are settled without it.
  if (!stats.isCharacterDevice() || (process.platform !== "win32" && stats.rdev === statSync("/dev/null").rdev))
    return false;
  return process.getBuiltinModule("node:tty").isatty(descriptor);
}

/** Replaces the characters with which text could drive a terminal. */
export function withoutControls(text: string): string {
  return text.replace(CONTROLS, (control) => (control === "\r" ? "\n" : "\ufffd"));
}

/** Text that stays on one line, whatever a file name or a page put in it. */
export function oneLine(text: string): string {
  return withoutControls(text.replace(/[\r\n\f\u2028\u2029]+/g, " "));
}

let hasStatus = false;

/** Keeps a line at the foot of the terminal, until the next status or note. An empty one clears it. */
export function showStatus(line: string): void {
  if (hasStatus || line) process.stderr.write(`\r${line.slice(0, (process.stderr.columns || 80) - 1)}\x1b[K`);
  hasStatus = line !== "";
}

/** Writes one line to standard error. */
export function note(line: string): void {
  // With nobody listening there is nowhere to report that, and the job should go on.
  if (process.stderr.listenerCount("error") === 0) process.stderr.on("error", () => {});
  showStatus("");
  process.stderr.write(`${oneLine(line)}\n`);
}

/** Writes a message, which may have several lines, to standard error under the command's name. */
export function warn(message: string): void {
  for (const line of `tagmill: ${message}`.split("\n")) note(line);
}

/** Writes all of `data` where the descriptor stands, without blocking the thread while a reader is slow. */
export async function writeFully(descriptor: number, data: string | Uint8Array): Promise<void> {
  const bytes = typeof data === "string" ? Buffer.from(data) : data;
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

export async function writeStandardOutput(data: string | Uint8Array): Promise<void> {
  if (!isTerminal(1)) return writeFully(1, data);
  process.stdout.write(withoutControls(typeof data === "string" ? data : Buffer.from(data).toString()));
}
