import {
  type Content,
  isStandardOutput,
  packingOf,
  partsOf,
  withoutControls,
  writeAtomically,
  writeFully,
  writing,
} from "@tagmill/batch/internal";
import { isTerminal } from "./terminal.js";

export function print(data: string | Uint8Array): Promise<void> {
  return writing("standard output", async () => {
    if (!isTerminal(1)) return writeFully(1, data);
    process.stdout.write(withoutControls(typeof data === "string" ? data : Buffer.from(data).toString()));
  });
}

async function gzipped(content: Content): Promise<Content> {
  const [{ Readable }, { createGzip }] = await Promise.all([import("node:stream"), import("node:zlib")]);
  return Readable.from(partsOf(content)).compose(createGzip());
}

/** Writes to the file that `-o` names, or else to standard output. */
export async function writeOutput(output: string | undefined, content: Content): Promise<void> {
  if (!isStandardOutput(output))
    return writeAtomically(output, packingOf(output) === "gzip" ? await gzipped(content) : content);
  for await (const part of partsOf(content)) await print(part);
}
