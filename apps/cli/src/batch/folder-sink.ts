import { appendFileSync, mkdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { Failure, type Input, isFolder } from "@tagmill/batch/internal";
import type { Job } from "../framework/job.js";
import type { Verdict } from "../framework/verdict.js";
import { realPath } from "../input/entries.js";
import { OutputError, writeAtomically, writing } from "../output/destination.js";
import { extensionOf } from "../output/extensions.js";
import { stringifyJson } from "../output/json.js";
import { fileNameOf } from "./file-names.js";
import { reserveFolder } from "./folder-journal.js";
import type { Outcome } from "./outcome.js";
import type { Sink } from "./sink.js";

/** No page's file starts with an underscore. */
const ERRORS = "_errors.jsonl";

/** A file for each page. Each appears whole or not at all, so the files themselves say what a later run may skip. */
export class FolderSink implements Sink {
  private constructor(
    private readonly folder: string,
    private readonly extension: string,
    private readonly job: Job,
    private readonly verdict: Verdict,
    /** A file from before this time is one that `--overwrite` was to replace. */
    private readonly since: number,
  ) {}

  static async open(folder: string, job: Job, verdict: Verdict): Promise<FolderSink> {
    const extension = extensionOf(job.task.request.format);
    if (extension === ".html" && job.inputs.some((input) => isFolder(input) && realPath(input) === realPath(folder))) {
      throw new Failure(`${folder} holds the inputs, so HTML cannot also be written there`);
    }
    await writing(folder, () => mkdirSync(folder, { recursive: true }));
    const since = await reserveFolder(folder, extension, job);
    // The pages that failed have no file, so they are tried again.
    if (job.resume || job.overwrite) await writing(folder, () => rmSync(join(folder, ERRORS), { force: true }));
    return new FolderSink(folder, extension, job, verdict, since);
  }

  private pathOf(page: Input): string {
    return join(this.folder, fileNameOf(page, this.extension));
  }

  claim(page: Input): boolean {
    const file = this.job.resume ? statSync(this.pathOf(page), { throwIfNoEntry: false }) : undefined;
    if (file === undefined || file.mtimeMs < this.since) return false;
    this.verdict.add({ found: file.size > "[]\n".length });
    return true;
  }

  async write(outcome: Outcome): Promise<void> {
    const { source, error, body = "" } = outcome;
    if (error !== undefined) {
      const errors = join(this.folder, ERRORS);
      return writing(errors, () => appendFileSync(errors, `${stringifyJson({ source, error })}\n`));
    }
    const path = this.pathOf(outcome);
    const existing = await writing(path, () => statSync(path, { throwIfNoEntry: false }));
    if (existing && realPath(path) === realPath(source)) throw new OutputError(`${path} is one of the inputs`);
    const mayReplace = this.job.overwrite || (this.job.resume && existing && existing.mtimeMs < this.since);
    if (existing && !mayReplace) {
      // An input that is named twice gives the same file twice.
      if (existing.mtimeMs >= performance.timeOrigin && readFileSync(path).equals(Buffer.from(body))) return;
      throw new OutputError(`${path} exists; add --resume to finish that run, or --overwrite to replace its files`);
    }
    await writing(path, () => mkdirSync(dirname(path), { recursive: true }));
    // With a fixed name, the temporary file that a kill leaves behind is replaced when the page is done again.
    await writeAtomically(path, body, `.${basename(path)}.tmp`);
  }

  close(): void {}
}
