import { resolveLimits } from "@tagmill/tokenizer/internal";
import type { Limits } from "@tagmill/tree";
import { collectBytes } from "../archives/chunks.js";
import { isArchive, refuseOtherTypes } from "../archives/media-types.js";
import { openInput } from "../archives/open.js";
import { Failure } from "../failure.js";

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
