type Chunk = string | Uint8Array | ArrayBuffer;

/** The part of a web `ReadableStream` that is needed; not every browser lets one be iterated. */
interface WebStream {
  getReader(): {
    read(): Promise<{ done: boolean; value?: Chunk }>;
    cancel(): Promise<void>;
    releaseLock(): void;
  };
}

/** A page in parts, all text or all bytes; or all of its bytes at once. */
export type Chunks = Iterable<Chunk> | AsyncIterable<Chunk> | WebStream | Uint8Array | ArrayBuffer;

/** Bytes are decoded in parts of this size, so that a huge chunk never becomes a huge string. */
const MOST_BYTES = 1 << 16;

interface Decoder {
  write(bytes: Uint8Array): string;
  end(): string;
}

type CreateDecoder = () => Decoder | Promise<Decoder>;

/** The text of a page that comes in chunks. `createDecoder` is called when the first bytes come. */
export function readChunks(input: Chunks, createDecoder: CreateDecoder): AsyncGenerator<string, void, undefined> {
  if (isBytes(input)) return decodeChunks([input], createDecoder);
  if (typeof input === "object" && input !== null) {
    if ("getReader" in input) return decodeChunks(readStream(input), createDecoder);
    if (Symbol.asyncIterator in input || Symbol.iterator in input) return decodeChunks(input, createDecoder);
  }
  throw new TypeError("expected HTML as a string, bytes, an iterable of chunks or a stream such as `response.body`");
}

function isBytes(value: unknown): value is Uint8Array | ArrayBuffer {
  return ArrayBuffer.isView(value) || value instanceof ArrayBuffer;
}

async function* decodeChunks(
  chunks: Iterable<Chunk> | AsyncIterable<Chunk>,
  createDecoder: CreateDecoder,
): AsyncGenerator<string, void, undefined> {
  let decoder: Decoder | undefined;
  let hasText = false;
  for await (const chunk of chunks) {
    if (typeof chunk === "string" && decoder === undefined) {
      hasText = true;
      yield chunk;
    } else if (isBytes(chunk) && !hasText) {
      decoder ??= await createDecoder();
      const bytes = ArrayBuffer.isView(chunk)
        ? new Uint8Array(chunk.buffer, chunk.byteOffset, chunk.byteLength)
        : new Uint8Array(chunk);
      for (let at = 0; at < bytes.length; at += MOST_BYTES) yield decoder.write(bytes.subarray(at, at + MOST_BYTES));
    } else throw new TypeError("the chunks of a page must be all strings or all bytes");
  }
  if (decoder) yield decoder.end();
}

async function* readStream(stream: WebStream): AsyncGenerator<Chunk, void, undefined> {
  const reader = stream.getReader();
  let isAbandoned = false;
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      isAbandoned = true;
      yield next.value as Chunk;
      isAbandoned = false;
    }
  } finally {
    if (isAbandoned) await reader.cancel();
    reader.releaseLock();
  }
}
