import type { Readable, Writable } from "node:stream";
import type { WorkOptions } from "../work/options.js";

export interface McpOptions extends WorkOptions {
  /** In place of standard input. */
  input?: Readable;
  /** In place of standard output. */
  output?: Writable;
}
