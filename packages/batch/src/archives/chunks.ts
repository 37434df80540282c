import { LimitError } from "@tagmill/tokenizer";

export type Chunks = AsyncIterableIterator<Uint8Array>;

export async function* chunksOf(bytes: Uint8Array): Chunks {
  yield bytes;
}

export function join(parts: Uint8Array[]): Uint8Array {
  return parts.length === 1 ? parts[0] : Buffer.concat(parts);
}

/** Reads to the end, and stops as soon as the page is too large. */
export async function collectBytes(chunks: AsyncIterable<Uint8Array>, pageSize: number): Promise<Uint8Array> {
  const parts: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > pageSize) throw new LimitError("pageSize", pageSize);
    parts.push(chunk);
  }
  return join(parts);
}

/** Takes `length` bytes or more, unless the input ends first. */
export async function take(chunks: Chunks, length: number): Promise<Uint8Array> {
  const parts: Uint8Array[] = [];
  for (let size = 0; size < length; ) {
    const { done, value } = await chunks.next();
    if (done) break;
    parts.push(value);
    size += value.length;
  }
  return join(parts);
}

/** Items that were taken from `rest`, and then the others. Unlike a generator, it closes `rest` even if never read. */
export function putBack<Item>(taken: Item[], rest: AsyncIterableIterator<Item>): AsyncIterableIterator<Item> {
  const all: AsyncIterableIterator<Item> = {
    [Symbol.asyncIterator]: () => all,
    next: async () => (taken.length > 0 ? { done: false, value: taken.shift() as Item } : rest.next()),
    return: async () => (await rest.return?.()) ?? { done: true, value: undefined },
  };
  return all;
}

/** Looks at the first `length` bytes or more. The chunks that come back still start with them. */
export async function peek(rest: Chunks, length: number): Promise<{ head: Uint8Array; chunks: Chunks }> {
  const head = await take(rest, length);
  return { head, chunks: putBack(head.length > 0 ? [head] : [], rest) };
}
