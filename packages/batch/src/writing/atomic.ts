import {
  accessSync,
  closeSync,
  constants,
  fchmodSync,
  fchownSync,
  fsyncSync,
  openSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { fileSystemPath, realPath, shownPath } from "../file-paths.js";
import { type Data, writeFully, writing } from "./descriptor.js";

export type Content = Data | AsyncIterable<Data>;

export function partsOf(content: Content): Iterable<Data> | AsyncIterable<Data> {
  return typeof content === "string" || content instanceof Uint8Array ? [content] : content;
}

function keepPermissions(descriptor: number, { mode, uid, gid }: Stats): void {
  if (process.getuid?.() === 0) fchownSync(descriptor, uid, gid);
  fchmodSync(descriptor, mode);
}

/**
 * Writes a temporary file and renames it, so `path` holds either all of the old or all of the new. It follows a
 * symbolic link and keeps the file's permissions. A device or a pipe is written directly.
 */
export async function writeAtomically(path: string, content: Content, temporaryName?: string): Promise<void> {
  const name = shownPath(path);
  const existing = await writing(name, () => statSync(fileSystemPath(path), { throwIfNoEntry: false }));
  const isDirect = existing !== undefined && !existing.isFile();
  const real = existing?.isFile() ? realPath(path) : path;
  const target = fileSystemPath(real);
  const temporary = fileSystemPath(
    join(dirname(real), temporaryName ?? `.tagmill-${Math.random().toString(36).slice(2)}.tmp`),
  );
  const descriptor = await writing(name, () => {
    if (existing) accessSync(target, constants.W_OK);
    if (temporaryName) rmSync(temporary, { force: true });
    return isDirect ? openSync(target, "w") : openSync(temporary, "wx", existing?.mode);
  });
  try {
    try {
      for await (const part of partsOf(content)) await writing(name, () => writeFully(descriptor, part));
      if (isDirect) return;
      await writing(name, () => {
        if (existing) keepPermissions(descriptor, existing);
        // Against a power cut. Only the new files of a batch go without, since they can be made again.
        if (existing || !temporaryName) fsyncSync(descriptor);
      });
    } finally {
      closeSync(descriptor);
    }
    await writing(name, () => renameSync(temporary, target));
  } catch (error) {
    if (!isDirect) rmSync(temporary, { force: true });
    throw error;
  }
}
