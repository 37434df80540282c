import { collectBytes, Failure, isArchive, openInput, refuseOtherTypes } from "@tagmill/batch/internal";
import { resolveLimits } from "@tagmill/tokenizer/internal";
import type { Limits } from "@tagmill/tree";

/** The browser reads these itself, as XML. */
export const XML_FILE = /\.(?:svg|xhtml|xht|xml)$/i;

/** A file or, without a path, standard input, read as every other command reads it. */
export async function readSource(path: string | undefined, limits: Partial<Limits>): Promise<Uint8Array> {
  const { head, chunks } = await openInput({ source: path ?? "-", path });
  try {
    if (isArchive(head)) throw new Failure("this is a WARC file, whose records cannot be rendered");
    refuseOtherTypes(head);
    return await collectBytes(chunks, resolveLimits(limits).pageSize);
  } finally {
    await chunks.return?.();
  }
}
