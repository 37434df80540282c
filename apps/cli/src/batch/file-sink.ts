import { closeSync, existsSync, fstatSync, ftruncateSync, openSync, statSync, writeFileSync } from "node:fs";
import { describeError, Failure, type Input, idOf } from "@tagmill/batch/internal";
import type { Job } from "../framework/job.js";
import type { Verdict } from "../framework/verdict.js";
import { isAnInput } from "../input/entries.js";
import { type Data, OutputError, writing } from "../output/destination.js";
import { journalPathOf } from "../output/extensions.js";
import type { Layout } from "../output/layout.js";
import { type Entry, journalHeading, replayJournal } from "./journal.js";
import type { Outcome } from "./outcome.js";
import type { Sink } from "./sink.js";

async function refuseToLose(path: string, job: Job): Promise<void> {
  const hasJournal = existsSync(journalPathOf(path));
  if (!hasJournal && (await isAnInput(path, job))) {
    throw new Failure(`${path} is one of the inputs, so it cannot also take a batch's output`);
  }
  if (job.overwrite || (job.resume && hasJournal)) return;
  if (hasJournal) throw new Failure(`${path} exists; add --resume to finish that run, or --overwrite to start again`);
  const cause = job.resume ? `cannot be resumed without ${journalPathOf(path)}` : "exists";
  throw new Failure(`${path} ${cause}; to replace it, use --overwrite`);
}

/** One file that grows page by page, beside a journal from which a later run can carry on. */
export class FileSink implements Sink {
  private constructor(
    private readonly path: string,
    private readonly layout: Layout,
    private readonly output: number,
    private readonly journal: number,
    private size: number,
    /** How many times an earlier run wrote each page. */
    private readonly written: Map<string, number>,
  ) {}

  static async open(path: string, job: Job, layout: Layout, verdict: Verdict): Promise<FileSink> {
    const journalPath = journalPathOf(path);
    const found = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
    if (found > 0) await refuseToLose(path, job);
    const written = new Map<string, number>();
    let size = 0;
    let journalSize = 0;
    if (job.resume && existsSync(path) && existsSync(journalPath)) {
      journalSize = await replayJournal(journalPath, job, found, (entry) => {
        written.set(entry.id, (written.get(entry.id) ?? 0) + 1);
        verdict.add(entry);
        size = entry.end;
      });
    }
    return writing(path, () => {
      // The journal is cut first, so that it never promises more than the output holds.
      const journal = openSync(journalPath, "a");
      ftruncateSync(journal, journalSize);
      const output = openSync(path, "a");
      ftruncateSync(output, size);
      if (journalSize === 0) writeFileSync(journal, journalHeading(job));
      const sink = new FileSink(path, layout, output, journal, size, written);
      if (written.size === 0) sink.append(layout.header());
      return sink;
    });
  }

  claim(page: Input): boolean {
    const times = this.written.get(idOf(page));
    if (times) this.written.set(idOf(page), times - 1);
    return Boolean(times);
  }

  private append(data: Data): void {
    if (fstatSync(this.output).size !== this.size) throw new OutputError(`something else is writing to ${this.path}`);
    const bytes = typeof data === "string" ? Buffer.from(data) : data;
    writeFileSync(this.output, bytes);
    this.size += bytes.length;
  }

  async write({ id, source, error, body = "", marks }: Outcome): Promise<void> {
    try {
      this.append(error === undefined ? body : this.layout.error(source, error));
      const entry: Entry = { id, end: this.size, ...marks };
      writeFileSync(this.journal, `${JSON.stringify(entry)}\n`);
    } catch (fault) {
      if (fault instanceof OutputError) throw fault;
      throw new OutputError(`cannot write ${this.path}: ${describeError(fault)}; to carry on later, add --resume`);
    }
  }

  close(): void {
    closeSync(this.output);
    closeSync(this.journal);
  }
}
