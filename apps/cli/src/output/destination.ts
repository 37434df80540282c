import {
  accessSync,
  chmodSync,
  chownSync,
  closeSync,
  constants,
  fsyncSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { describeError, Failure } from "@tagmill/batch/internal";
import { ClosedPipe, writeFully, writeStandardOutput } from "./terminal.js";

export type Data = string | Uint8Array;
export type Content = Data | AsyncIterable<Data>;

/** The output cannot be written, which ends a whole job and is no fault of a page. */
export class OutputError extends Failure {}

/** Runs one step of writing to `path`, so that its faults name that path. */
export async function writing<Result>(path: string, step: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await step();
  } catch (error) {
    if (error instanceof ClosedPipe || error instanceof OutputError) throw error;
    throw new OutputError(`cannot write ${path}: ${describeError(error)}`);
  }
}

function partsOf(content: Content): Iterable<Data> | AsyncIterable<Data> {
  return typeof content === "string" || content instanceof Uint8Array ? [content] : content;
}

function keepPermissions(path: string, { mode, uid, gid }: Stats): void {
  if (process.getuid?.() === 0) chownSync(path, uid, gid);
  chmodSync(path, mode);
}

/**
 * Writes a temporary file and renames it, so `path` holds either all of the old or all of the new. It follows a
 * symbolic link and keeps the file's permissions. A device or a pipe is written directly.
 */
export async function writeAtomically(path: string, content: Content, temporaryName?: string): Promise<void> {
  const existing = await writing(path, () => statSync(path, { throwIfNoEntry: false }));
  const isDirect = existing !== undefined && !existing.isFile();
  const target = existing?.isFile() ? realpathSync(path) : path;
  const temporary = join(dirname(target), temporaryName ?? `.tagmill-${Math.random().toString(36).slice(2)}.tmp`);
  const descriptor = await writing(path, () => {
    if (existing) accessSync(target, constants.W_OK);
    if (temporaryName) rmSync(temporary, { force: true });
    return isDirect ? openSync(path, "w") : openSync(temporary, "wx", existing?.mode);
  });
  try {
    try {
      for await (const part of partsOf(content)) await writing(path, () => writeFully(descriptor, part));
      // Against a power cut. Only the new files of a batch go without, since they can be made again.
      if (!isDirect && (existing || !temporaryName)) await writing(path, () => fsyncSync(descriptor));
    } finally {
      closeSync(descriptor);
    }
    if (isDirect) return;
    await writing(path, () => {
      if (existing) keepPermissions(temporary, existing);
      renameSync(temporary, target);
    });
  } catch (error) {
    if (!isDirect) rmSync(temporary, { force: true });
    throw error;
  }
}

export function isStandardOutput(output: string | undefined): output is undefined | "-" | "/dev/stdout" {
  return output === undefined || output === "-" || output === "/dev/stdout";
}

/** Writes to the file that `-o` names, or else to standard output. */
export async function writeOutput(output: string | undefined, content: Content): Promise<void> {
  if (!isStandardOutput(output)) return writeAtomically(output, content);
  for await (const part of partsOf(content)) await writing("standard output", () => writeStandardOutput(part));
}
