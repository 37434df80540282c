import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "@tagmill/batch/internal";
import type { Job } from "../framework/job.js";
import { writeAtomically } from "../output/destination.js";
import { fingerprintOf } from "./journal.js";

const VERSION = 1;

interface FolderJournal {
  version: number;
  job: string;
  /** When `--overwrite` was last given. An older file is not this job's, even if that run was cut short. */
  since: number;
}

function readJournal(path: string): FolderJournal {
  try {
    const journal = JSON.parse(readFileSync(path, "utf8"));
    if (journal?.version === VERSION) return journal;
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
  }
  throw new Failure(`${path}: this is not a journal of version ${VERSION}; to start again, use --overwrite`);
}

/** Reserves a folder's files of one extension for a job. Gives the time before which such a file is another job's. */
export async function reserveFolder(folder: string, extension: string, job: Job): Promise<number> {
  const path = join(folder, `_${extension.slice(1)}.journal`);
  if (!job.overwrite && existsSync(path)) {
    const earlier = readJournal(path);
    if (earlier.job === fingerprintOf(job)) return earlier.since;
    throw new Failure(`${folder} was begun by another command or other options; give the same, or --overwrite`);
  }
  const journal: FolderJournal = { version: VERSION, job: fingerprintOf(job), since: job.overwrite ? Date.now() : 0 };
  await writeAtomically(path, `${JSON.stringify(journal)}\n`);
  return journal.since;
}
