import { fstatSync, statSync } from "node:fs";
import { oneLine } from "@tagmill/batch/internal";

export function isTerminal(descriptor: number): boolean {
  const stats = fstatSync(descriptor);
  // Loading the module that can tell is slow, so the common cases are settled without it.
  if (!stats.isCharacterDevice() || (process.platform !== "win32" && stats.rdev === statSync("/dev/null").rdev))
    return false;
  return process.getBuiltinModule("node:tty").isatty(descriptor);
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
