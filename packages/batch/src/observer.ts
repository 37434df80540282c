/** How far a batch has come. */
export interface Progress {
  /** Pages that are done, skipped after reading or failed, with those of an earlier run. */
  pages: number;
  failed: number;
  /** How many of the pages an earlier run did. */
  earlier: number;
  /** How much of the batch is behind, from 0 to 1, when that is known. */
  share?: number;
}

/** Whoever started a batch. The library itself writes nothing to a terminal. */
export interface Observer {
  /** Takes the output that has no file to go to. */
  print(data: string | Uint8Array): Promise<void>;
  /** A remark that needs no action. */
  note(line: string): void;
  /** Something went wrong, and the batch goes on. */
  warn(line: string): void;
  /** Called when the output is open, with a way to ask for the progress. Having it costs a pass over the inputs. */
  watch?(progress: () => Progress): void;
}
