import type { Input } from "../input.js";
import type { Outcome } from "../tasks/outcome.js";
import type { Entry } from "./journal.js";
import type { Candidate } from "./ledger.js";

/** Where a batch's outcomes go, in order. */
export interface Sink {
  /** The entry of a page that an earlier run did, or "repeat" if its place is taken in this run. Ask once for each. */
  claim(page: Candidate): Promise<Entry | "repeat" | undefined>;
  /** Throws an `UnfitRow` if the output cannot hold this page, and has then written nothing of it. */
  write(outcome: Outcome): Promise<void>;
  /** Writes what is held back. `isComplete` says that every page has come, and none cut the batch short. */
  close(isComplete: boolean): Promise<void>;
}

/** What can be known of a batch's inputs before they are read. */
export interface KnownInputs {
  /** False if some will come from a pipe. */
  isComplete: boolean;
  /** The files, archives and URLs. Those found in a folder at one of the paths `outputs`, or under it, are left out. */
  entries(outputs: string[]): AsyncIterable<Input>;
  /** The other files that the batch reads, such as its list and its recipe. */
  otherFiles: string[];
}
