import { closeSync, fstatSync, ftruncateSync, openSync, writeFileSync } from "node:fs";
import { describeError } from "../failure.js";
import type { Program } from "../job.js";
import type { Observer } from "../observer.js";
import { packingOf } from "../printing/formats.js";
import { type Batch, journalPathOf } from "../tasks/batch.js";
import { OutputError, writing } from "../writing/descriptor.js";
import { changedSince, type EarlierFile, noLongerAnInput, readEarlierFile, refuseToLose } from "./earlier-file.js";
import { type Entry, type Heading, journalLine, newHeading } from "./journal.js";
import { isUnchanged, Ledger } from "./ledger.js";
import type { Packed } from "./packer.js";
import { SharedOutput } from "./shared-output.js";
import type { KnownInputs, Sink } from "./sink.js";

/** A file and its journal, both open for appending. */
class JournalledFile {
  private readonly journal: number;
  private readonly output: number;
  private size: number;

  constructor(
    private readonly path: string,
    heading: Heading,
    earlier?: EarlierFile,
  ) {
    this.size = earlier?.size ?? 0;
    // The journal is cut first, so that it never promises more than the output holds.
    this.journal = openSync(journalPathOf(path), "a");
    ftruncateSync(this.journal, earlier?.journalSize ?? 0);
    this.output = openSync(path, "a");
    ftruncateSync(this.output, this.size);
    if (!earlier) writeFileSync(this.journal, journalLine(heading));
  }

  append({ bytes, state }: Packed, entries: Entry[]): void {
    if (fstatSync(this.output).size !== this.size) throw new OutputError(`something else is writing to ${this.path}`);
    try {
      writeFileSync(this.output, bytes);
      this.size += bytes.length;
      if (entries.length === 0) return;
      Object.assign(entries[entries.length - 1], { end: this.size, state });
      writeFileSync(this.journal, entries.map(journalLine).join(""));
    } catch (fault) {
      throw new OutputError(`cannot write ${this.path}: ${describeError(fault)}; to carry on later, add --resume`);
    }
  }

  close(): void {
    closeSync(this.output);
    closeSync(this.journal);
  }
}

/** One file that grows page by page, beside a journal from which a later run can carry on. */
export async function openFileSink(
  path: string,
  batch: Batch,
  program: Program,
  known: KnownInputs,
  observer: Observer,
): Promise<Sink> {
  const { task } = batch;
  await refuseToLose(path, batch, known);
  const earlier = batch.resume ? await readEarlierFile(path, batch, known, observer) : undefined;
  const packing = earlier ? (earlier.heading.packing ?? "plain") : packingOf(path);
  const ledger = earlier?.ledger ?? new Ledger(journalPathOf(path));
  const heading = newHeading(task, { packing, hasProvenance: task.hasProvenance });
  const file = await writing(path, () => new JournalledFile(path, heading, earlier));
  const shared = await SharedOutput.open(
    packing,
    task,
    program,
    (packed, entries) => file.append(packed, entries),
    earlier,
  );
  return {
    async claim(page) {
      const [entry] = ledger.entriesOf(page);
      if (!entry) return undefined;
      if (!entry.failed && !(await isUnchanged(entry, page))) throw changedSince(path, page);
      ledger.strike(page);
      return entry;
    },
    write: (outcome) => shared.write(outcome, ledger.entryFor(outcome)),
    async close(isComplete) {
      await shared.close().finally(() => file.close());
      // Only now is it known of a list from a pipe, and of an archive that has grown shorter.
      const stranger = [...ledger].find(({ checksum, isFollowed }) => checksum !== undefined && !isFollowed);
      if (isComplete && stranger) throw noLongerAnInput(path, stranger);
    },
  };
}
