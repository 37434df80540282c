import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onExit } from "signal-exit";

/** A file or folder that must not outlive the work that made it. */
export interface Temporary {
  path: string;
  remove(): void;
}

/** Sees to it that `path` is removed even if the process exits, or a signal ends it. */
export function temporary(path: string): Temporary {
  const removeNow = (): void => rmSync(path, { recursive: true, force: true });
  const forget = onExit(removeNow);
  return {
    path,
    remove() {
      forget();
      removeNow();
    },
  };
}

export function temporaryFolder(): Temporary {
  return temporary(mkdtempSync(join(tmpdir(), "tagmill-")));
}
