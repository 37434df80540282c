import { existsSync, statSync } from "node:fs";
import { Failure } from "../failure.js";
import { realPath } from "../file-paths.js";
import { type Input, namedInput } from "../input.js";
import { originOf } from "../inputs/entries.js";
import type { Observer } from "../observer.js";
import { type Batch, journalPathOf } from "../tasks/batch.js";
import { writeAtomically } from "../writing/atomic.js";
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
import { isUnchanged, Ledger } from "./ledger.js";
import type { Begun } from "./shared-output.js";
import type { KnownInputs } from "./sink.js";

/** The sound part of an output that an earlier run began, and of its journal. */
export interface EarlierFile extends Begun {
  heading: Heading;
  journalSize: number;
  ledger: Ledger;
}

export function changedSince(output: string, { source, record }: Input): Failure {
  return new Failure(`${record ?? source} is not as it was when ${output} was begun; to start again, use --overwrite`);
}

export function noLongerAnInput(output: string, { input, part }: Entry): Failure {
  const page = part === undefined ? input : `${input}#${part}`;
  return new Failure(
    `${output} was begun with other inputs, among them ${page}; give the same, or another output, or --overwrite`,
  );
}

/** Refuses to replace an input at all, and anything else unless asked. */
export async function refuseToLose(path: string, { resume, overwrite }: Batch, known: KnownInputs): Promise<void> {
  if (!statSync(path, { throwIfNoEntry: false })?.size) return;
  const hasJournal = existsSync(journalPathOf(path));
  const real = realPath(path);
  const anInput = new Failure(`${path} is one of the inputs, so it cannot also take a batch's output`);
  if (known.otherFiles.some((file) => realPath(file) === real)) throw anInput;
  // An earlier output may lie in a folder of inputs.
  for await (const entry of known.entries(hasJournal ? [path] : [])) {
    if (entry.path !== undefined && realPath(entry.path) === real) throw anInput;
  }
  if (overwrite || (resume && hasJournal)) return;
  if (hasJournal) throw new Failure(`${path} exists; add --resume to finish that run, or --overwrite to start again`);
  const cause = resume ? `cannot be resumed without ${journalPathOf(path)}` : "exists";
  throw new Failure(`${path} ${cause}; to replace it, use --overwrite`);
}

/** Version 1 names a page as it was typed, which is taken for the input of that name, or else for a path from here. */
async function upgrade(entries: Entry[], ledger: Ledger, inputs: AsyncIterable<Input>): Promise<Entry[]> {
  const origins = new Map<string, Input["origin"]>();
  for await (const input of inputs) origins.set(input.source, input.origin);
  return entries.map(({ id = "", ...entry }) => {
    const isRecord = !origins.has(id) && /#\d+$/.test(id) && !existsSync(id);
    const source = isRecord ? id.slice(0, id.lastIndexOf("#")) : id;
    const origin = origins.get(source) ?? originOf(namedInput(source));
    return { ...entry, ...ledger.placeOf({ source, origin, record: isRecord ? id : undefined }) };
  });
}

/** Refuses, before anything is written, inputs that are not those of the pages in the output. More may be added. */
async function refuseOtherInputs(path: string, ledger: Ledger, known: KnownInputs): Promise<void> {
  const unseen = new Map<string, Entry>();
  for (const entry of ledger) if (!entry.failed && !entry.isFollowed) unseen.set(entry.input, entry);
  for await (const input of known.entries([path])) {
    unseen.delete(ledger.placeOf(input).input);
    const entry = ledger.entriesOf(input).find(({ failed }) => !failed);
    if (entry && !(await isUnchanged(entry, input))) throw changedSince(path, input);
  }
  const [stranger] = unseen.values();
  if (stranger && known.isComplete) throw noLongerAnInput(path, stranger);
}

/** What can be kept of the output at `path`, if anything. Throws unless it is of this task and these inputs. */
export async function readEarlierFile(
  path: string,
  { task }: Batch,
  known: KnownInputs,
  observer: Observer,
): Promise<EarlierFile | undefined> {
  const journalPath = journalPathOf(path);
  const heading = existsSync(path) ? await readHeading(journalPath) : undefined;
  if (!heading) return undefined;
  refuseOtherTask(heading, task, path);
  const found = statSync(path).size;
  const journal = await readEntries(journalPath);
  let entries = journal.entries.slice(0, journal.entries.findLastIndex(({ end = Infinity }) => end <= found) + 1);
  let journalSize = journal.sizeWith(entries.length);
  const ledger = new Ledger(journalPath);
  if (heading.version === 1) entries = await upgrade(entries, ledger, known.entries([path]));
  for (const entry of entries) ledger.add(entry);
  await refuseOtherInputs(path, ledger, known);
  if (heading.version === 1) {
    const upgraded = [newHeading(task, { packing: "plain" }), ...entries].map(journalLine).join("");
    await writeAtomically(journalPath, upgraded);
    journalSize = Buffer.byteLength(upgraded);
    if (entries.length > 0) observer.warn(version1Warning(path));
  }
  const states = entries.flatMap(({ state }) => state ?? []);
  return { heading, journalSize, ledger, size: entries.at(-1)?.end ?? 0, states };
}
