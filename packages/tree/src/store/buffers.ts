/** A larger buffer is not worth keeping for the next page. */
const LARGEST_SPARE = 1 << 20;
const spares: Int32Array[] = [];

/**
 * A buffer to build in. Fresh memory costs more than filling it, so the buffer of the last parse is used again;
 * it holds old numbers, and every slot must be written before it is read.
 */
export function borrowBuffer(): Int32Array {
  return spares.pop() ?? new Int32Array(4096);
}

/** Gives a buffer back, once the part in use has been copied out. */
export function returnBuffer(buffer: Int32Array): void {
  if (buffer.length <= LARGEST_SPARE && spares.length < 2) spares.push(buffer);
}

export function grown(buffer: Int32Array, needed: number): Int32Array {
  const larger = new Int32Array(Math.max(needed, buffer.length * 2));
  larger.set(buffer);
  return larger;
}
