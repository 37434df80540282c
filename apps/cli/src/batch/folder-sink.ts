import { appendFileSync, mkdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { Failure } from "../failure.js";
import type { Job } from "../framework/job.js";
import type { Verdict } from "../framework/verdict.js";
import { realPath } from "../input/entries.js";
import { type Input, isFolder } from "../input/input.js";
import { OutputError, writeAtomically, writing } from "../output/destination.js";
import { extensionOf } from "../output/extensions.js";
import { stringifyJson } from "../output/json.js";
import { fileNameOf } from "./file-names.js";
import type { Outcome } from "./outcome.js";
import type { Sink } from "./sink.js";

/** No page's file starts with an underscore. */
const ERRORS = "_errors.jsonl";

/** A file for each page. Each appears whole or not at all, so the files themselves say what a later run may skip. */
export class FolderSink implements Sink {
  private readonly extension: string;

  private constructor(
    private readonly folder: string,
    private readonly job: Job,
    private readonly verdict: Verdict,
  ) {
    this.extension = extensionOf(job.task.request.format);
  }

  static async open(folder: string, job: Job, verdict: Verdict): Promise<FolderSink> {
    const sink = new FolderSink(folder, job, verdict);
    if (
      sink.extension === ".html" &&
      job.inputs.some((input) => isFolder(input) && realPath(input) === realPath(folder))
    ) {
      throw new Failure(`${folder} holds the inputs, so HTML cannot also be written there`);
    }
    await writing(folder, () => mkdirSync(folder, { recursive: true }));
    // The pages that failed have no file, so they are tried again.
    if (job.resume || job.overwrite) await writing(folder, () => rmSync(join(folder, ERRORS), { force: true }));
    return sink;
  }

  private pathOf(page: Input): string {
    return join(this.folder, fileNameOf(page, this.extension));
  }

  claim(page: Input): boolean {
    const size = this.job.resume ? statSync(this.pathOf(page), { throwIfNoEntry: false })?.size : undefined;
    if (size !== undefined) this.verdict.add({ found: size > "[]\n".length });
    return size !== undefined;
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
    if (existing && !this.job.overwrite) {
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
