import {
  appendFileSync,
  closeSync,
  existsSync,
  ftruncateSync,
  mkdirSync,
  openSync,
  readFileSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { Failure } from "../failure.js";
import { realPath } from "../file-paths.js";
import { type Input, isFolder, isUrl } from "../input.js";
import type { Observer } from "../observer.js";
import { formatNamed } from "../printing/formats.js";
import { stringifyJson } from "../printing/json.js";
import type { Batch } from "../tasks/batch.js";
import type { Outcome } from "../tasks/outcome.js";
import { writeAtomically } from "../writing/atomic.js";
import { bytesOf, OutputError, writing } from "../writing/descriptor.js";
import { fileNameOf } from "./file-names.js";
import { InputGuard } from "./input-guard.js";
import {
  type Entry,
  type Heading,
  journalLine,
  newHeading,
  readEntries,
  readHeading,
  refuseOtherTask,
  version1Warning,
} from "./journal.js";
import { type Candidate, isUnchanged, Ledger } from "./ledger.js";
import type { KnownInputs, Sink } from "./sink.js";

// No page's file starts with an underscore.
const ERRORS = "_errors.jsonl";
const TRUNCATED = "_truncated.jsonl";

/** A file for each page. Each appears whole or not at all, after the entry in the journal that says whose it is. */
export class FolderSink implements Sink {
  private readonly extension: string;
  private readonly journalPath: string;
  private readonly ledger: Ledger;
  private readonly guard: InputGuard;
  /** The last entry of an earlier run that names each file. */
  private readonly owners = new Map<string, Entry>();
  /** The URLs of this run. One that is listed twice may give two different pages, and has one file. */
  private readonly urls = new Set<string>();
  private earlier?: Heading;
  private journal = -1;
  /** When this run began, by the clock of the folder's storage. */
  private began = 0;

  private constructor(
    private readonly folder: string,
    private readonly batch: Batch,
    private readonly known: KnownInputs,
    private readonly observer: Observer,
  ) {
    this.extension = formatNamed(batch.task.request.format).extension;
    this.journalPath = join(folder, `_${this.extension.slice(1)}.journal`);
    this.ledger = new Ledger(this.journalPath);
    this.guard = new InputGuard(folder, batch, known);
  }

  static async open(folder: string, batch: Batch, known: KnownInputs, observer: Observer): Promise<FolderSink> {
    const sink = new FolderSink(folder, batch, known, observer);
    if (
      sink.extension === ".html" &&
      batch.inputs.some((input) => isFolder(input) && realPath(input) === realPath(folder))
    ) {
      throw new Failure(`${folder} holds the inputs, so HTML cannot also be written there`);
    }
    const soundSize = await sink.readJournal();
    await writing(folder, () => sink.beginJournal(soundSize));
    return sink;
  }

  /** Gives the size of the part of the journal that is to be kept. */
  private async readJournal(): Promise<number> {
    const { task, overwrite } = this.batch;
    this.earlier = await readHeading(this.journalPath).catch((error) =>
      overwrite ? undefined : Promise.reject(error),
    );
    if (!this.earlier) return 0;
    if (!overwrite) refuseOtherTask(this.earlier, task, this.folder);
    const { entries, sizeWith } = await readEntries(this.journalPath);
    for (const entry of entries) {
      if (!overwrite) this.ledger.add(entry);
      if (entry.file !== undefined) this.owners.set(entry.file, entry);
    }
    if (overwrite || this.earlier.version === 1) return 0;
    for await (const input of this.known.entries([this.folder])) {
      if (!input.skipped) this.refuseOtherOwner(fileNameOf(input, this.extension), input);
    }
    return sizeWith(entries.length);
  }

  private async beginJournal(soundSize: number): Promise<void> {
    const { task, resume, overwrite } = this.batch;
    const heading = newHeading(task, overwrite ? { overwrites: true } : { since: this.earlier?.since });
    if (soundSize === 0) await writeAtomically(this.journalPath, journalLine(heading));
    this.journal = openSync(this.journalPath, "a");
    if (soundSize > 0) ftruncateSync(this.journal, soundSize);
    this.began = statSync(this.journalPath).ctimeMs;
    if (resume && this.earlier?.version === 1) this.observer.warn(version1Warning(this.folder));
    // The pages that failed have no file, so they are tried again.
    if (resume || overwrite) rmSync(join(this.folder, ERRORS), { force: true });
    if (overwrite) rmSync(join(this.folder, TRUNCATED), { force: true });
  }

  private refuseOtherOwner(file: string, page: Input): void {
    const owner = this.owners.get(file);
    const path = join(this.folder, file);
    if (!owner || this.ledger.isEntryOf(owner, page) || !existsSync(path)) return;
    const made = `${path} was made from ${isUrl(owner.input) ? owner.input : join(this.folder, owner.input)}`;
    throw new OutputError(`${made}, not from ${page.source}; give another folder, or --overwrite to replace it`);
  }

  /** The entry that version 1 would have written for a page's file. */
  private version1Entry(page: Input): Entry | undefined {
    const { since } = this.earlier ?? {};
    if (since === undefined) return undefined;
    const file = fileNameOf(page, this.extension);
    const stats = statSync(join(this.folder, file), { throwIfNoEntry: false });
    if (!stats || stats.mtimeMs < since || this.owners.has(file)) return undefined;
    return { ...this.ledger.placeOf(page), found: stats.size > "[]\n".length };
  }

  async claim(page: Candidate): Promise<Entry | "repeat" | undefined> {
    if (page.skipped) return undefined;
    if (!this.known.isComplete) this.guard.notice(page);
    if (page.record === undefined && isUrl(page.source)) {
      if (this.urls.has(page.source)) return "repeat";
      this.urls.add(page.source);
    }
    if (!this.batch.resume) return undefined;
    const entry = this.ledger.entriesOf(page).at(-1);
    if (!entry) return this.version1Entry(page);
    if (entry.file !== undefined && !existsSync(join(this.folder, entry.file))) return undefined;
    if (await isUnchanged(entry, page)) return entry;
    this.observer.note(`${page.record ?? page.source}: it has changed since the earlier run, and is done again`);
    return undefined;
  }

  /** Whether a file that is there is to be replaced, and not kept as the same. Throws if it can be neither. */
  private async mayReplace(file: string, existing: Stats, outcome: Outcome): Promise<boolean> {
    const { resume, overwrite } = this.batch;
    const { overwrites, since } = this.earlier ?? {};
    const path = join(this.folder, file);
    const isNew = existing.ctimeMs >= this.began;
    const isAnOutput = isNew || this.owners.has(file) || since !== undefined;
    if (await this.guard.isAnInput(path, isAnOutput)) throw new OutputError(`${path} is one of the inputs`);
    if (overwrite) return true;
    this.refuseOtherOwner(file, outcome);
    if (resume && (this.owners.has(file) || overwrites || since !== undefined)) return true;
    // An input that is named twice gives the same file twice.
    if ((resume || isNew) && readFileSync(path).equals(bytesOf(outcome.body ?? ""))) return false;
    if (resume)
      throw new OutputError(`${path} exists, and no journal says where it came from; to replace it, use --overwrite`);
    throw new OutputError(`${path} exists; add --resume to finish that run, or --overwrite to replace its files`);
  }

  private list(name: string, row: object): Promise<void> {
    const path = join(this.folder, name);
    return writing(path, () => appendFileSync(path, `${stringifyJson(row)}\n`));
  }

  private record(outcome: Outcome, file?: string): Promise<void> {
    const line = journalLine({ ...this.ledger.entryFor(outcome), file });
    return writing(this.journalPath, () => writeFileSync(this.journal, line));
  }

  async write(outcome: Outcome): Promise<void> {
    const { source, warc, error, body = "", marks } = outcome;
    if (error !== undefined) return this.list(ERRORS, { source, error, warc });
    // A duplicate is judged again by a later run, since the page that it repeats may change.
    if (marks?.omitted) return marks.omitted === "duplicate" ? undefined : this.record(outcome);
    const file = this.ledger.entriesOf(outcome).at(-1)?.file ?? fileNameOf(outcome, this.extension);
    const path = join(this.folder, file);
    const existing = await writing(path, () => statSync(path, { throwIfNoEntry: false }));
    if (existing && !(await this.mayReplace(file, existing, outcome))) return this.record(outcome, file);
    await writing(path, () => (existing ? rmSync(path) : mkdirSync(dirname(path), { recursive: true })));
    await this.record(outcome, file);
    if (marks?.truncated) await this.list(TRUNCATED, { source, file, warc });
    // With a fixed name, the temporary file that a kill leaves behind is replaced when the page is done again.
    await writeAtomically(path, body, `.${basename(path)}.tmp`);
  }

  async close(): Promise<void> {
    closeSync(this.journal);
  }
}
