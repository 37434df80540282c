import { dirname, isAbsolute, relative } from "node:path";
import { crc32 } from "node:zlib";
import { openInput } from "../archives/open.js";
import { realPath } from "../file-paths.js";
import { type Input, isUrl } from "../input.js";
import type { Marks, Outcome } from "../tasks/outcome.js";
import type { Entry } from "./journal.js";

/** A page before it is worked on or, when a cluster's results are collected, after. */
export type Candidate = Input & Pick<Outcome, "checksum">;

type Place = Pick<Entry, "input" | "part">;

function keyOf({ input, part }: Place): string {
  return part === undefined ? input : `${input}\0${part}`;
}

async function checksumOfFile(page: Input): Promise<number | undefined> {
  try {
    let checksum = 0;
    for await (const chunk of (await openInput(page)).chunks) checksum = crc32(chunk, checksum);
    return checksum;
  } catch {
    return undefined;
  }
}

/** Whether a page is what it was when its entry was made. A file that was only touched or copied is. */
export async function isUnchanged(entry: Entry, page: Candidate): Promise<boolean> {
  const { stamp } = page.origin ?? {};
  if (stamp !== undefined && stamp === entry.stamp) return true;
  // A rendered page has no checksum, so its file's size and time of writing decide. Version 1 has neither.
  if (entry.checksum === undefined)
    return entry.stamp === undefined || Boolean(stamp?.startsWith(entry.stamp.replace(/\S+$/, "")));
  if (page.record === undefined && isUrl(page.source)) return true;
  if (page.checksum !== undefined) return page.checksum === entry.checksum;
  if (page.bytes) return crc32(page.bytes) === entry.checksum;
  // A pipe can be read only once, and so cannot be shown to be the same.
  if (stamp === undefined || page.record !== undefined || (await checksumOfFile(page)) !== entry.checksum) return false;
  entry.stamp = stamp;
  return true;
}

export function marksIn({ failed, found, flagged, truncated, omitted, tally, digest }: Entry): Marks {
  return { failed, found, flagged, truncated, omitted, tally, digest };
}

/**
 * What earlier runs did, by the page. A page is the same however its path is spelled, and if it moves with the output.
 */
export class Ledger {
  private readonly base: string;
  private readonly entries = new Map<string, Entry[]>();

  constructor(journalPath: string) {
    this.base = realPath(dirname(journalPath));
  }

  placeOf({ source, origin, record }: Pick<Input, "source" | "origin" | "record">): Place {
    const input = origin?.input ?? source;
    return {
      input: isAbsolute(input) ? relative(this.base, input) : input,
      part: record?.slice(record.lastIndexOf("#") + 1),
    };
  }

  entryFor(outcome: Outcome): Entry {
    const { origin, checksum, memo, marks } = outcome;
    return {
      ...this.placeOf(outcome),
      isFollowed: !origin || undefined,
      stamp: origin?.stamp,
      checksum,
      memo,
      ...marks,
    };
  }

  isEntryOf(entry: Entry, page: Input): boolean {
    return keyOf(entry) === keyOf(this.placeOf(page));
  }

  add(entry: Entry): void {
    const key = keyOf(entry);
    if (!this.entries.get(key)?.push(entry)) this.entries.set(key, [entry]);
  }

  /** The entries of a page, in the order they were made. An input that is named twice has two. */
  entriesOf(page: Input): readonly Entry[] {
    return this.entries.size === 0 ? [] : (this.entries.get(keyOf(this.placeOf(page))) ?? []);
  }

  /** Removes the first of a page's entries. */
  strike(page: Input): void {
    const key = keyOf(this.placeOf(page));
    const entries = this.entries.get(key);
    entries?.shift();
    if (entries?.length === 0) this.entries.delete(key);
  }

  *[Symbol.iterator](): Iterator<Entry> {
    for (const entries of this.entries.values()) yield* entries;
  }
}
