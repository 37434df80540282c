import { basename, sep } from "node:path";
import { realPath } from "../file-paths.js";
import type { Input } from "../input.js";
import { isReadInFolders } from "../inputs/entries.js";
import type { Batch } from "../tasks/batch.js";
import type { KnownInputs } from "./sink.js";

/** Knows which files in an output folder are inputs, which not even `--overwrite` may replace. */
export class InputGuard {
  private readonly inside: string;
  private readonly inputs = new Set<string>();
  private isListed = false;

  constructor(
    private readonly folder: string,
    private readonly batch: Batch,
    private readonly known: KnownInputs,
  ) {
    this.inside = realPath(folder) + sep;
  }

  /** Call with each page as it comes, for those that could not be known in advance. */
  notice({ path }: Pick<Input, "path">): void {
    const real = path === undefined ? "" : realPath(path);
    if (real.startsWith(this.inside)) this.inputs.add(real);
  }

  /** `isAnOutput` says that a journal names the file as one. */
  async isAnInput(path: string, isAnOutput: boolean): Promise<boolean> {
    if (!this.isListed) {
      for await (const entry of this.known.entries([this.folder])) this.notice(entry);
      for (const file of this.known.otherFiles) this.notice({ path: file });
      this.isListed = true;
    }
    const real = realPath(path);
    if (this.inputs.has(real)) return true;
    if (isAnOutput || !isReadInFolders(basename(path), this.batch.task.reading)) return false;
    // A folder of inputs would have given it, were it not taken for an output; and a pipe may name it yet.
    return !this.known.isComplete || this.batch.inputs.some((input) => real.startsWith(realPath(input) + sep));
  }
}
