// The entry for Node, which adds the two streams.
import { Writable } from "node:stream";
import { DEFAULT_LIMITS, LimitError } from "@tagmill/tree";
import { type CheerioAPI, load } from "./load.js";
import { type DecodeStreamOptions, loadBuffer } from "./load-buffer.js";
import type { CheerioOptions } from "./options.js";

export * from "./index.js";

type Done = (error: Error | null | undefined, $: CheerioAPI) => void;
/** Node's `Writable`, named so that a program without Node's types still compiles. */
type NodeWritable = typeof globalThis extends { process: { stdout: infer Stream } } ? Stream : unknown;

function collect<Chunk extends string | Uint8Array>(
  takesText: boolean,
  { limits }: CheerioOptions,
  parse: (chunks: Chunk[]) => CheerioAPI,
  done: Done,
): NodeWritable {
  const pageSize = limits?.pageSize ?? DEFAULT_LIMITS.pageSize;
  const chunks: Chunk[] = [];
  let length = 0;
  let $: CheerioAPI;
  const stream = new Writable({
    decodeStrings: !takesText,
    write(chunk: Chunk, _, next) {
      if (takesText && typeof chunk !== "string")
        throw new TypeError("Parser can work only with string streams. For bytes, use decodeStream.");
      length += chunk.length;
      chunks.push(chunk);
      next(length > pageSize ? new LimitError("pageSize", pageSize) : null);
    },
    final(next) {
      // What this throws becomes the stream's error.
      $ = parse(chunks);
      next();
    },
  });
  stream.once("error", (error) => done(error, load("")));
  stream.once("finish", () => done(undefined, $));
  return stream as NodeWritable;
}

/** A stream that takes a page as text, and at its end calls `done` with the loaded document. */
export function stringStream(options: CheerioOptions, done: Done): NodeWritable {
  return collect<string>(true, options, (chunks) => load(chunks.join(""), options), done);
}

/** As `stringStream`, for bytes. */
export function decodeStream(options: DecodeStreamOptions, done: Done): NodeWritable {
  return collect<Uint8Array>(false, options, (chunks) => loadBuffer(Buffer.concat(chunks), options), done);
}
