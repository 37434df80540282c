import { type Input, listedSizeOf } from "../input.js";

export const MOST_BUNDLED = { pages: 16, bytes: 2 * 1024 * 1024 };

/**
 * How many of the first inputs can travel to a worker as a bundle, which saves the cost of a trip for each. Only pages
 * in memory or in regular files can: after a crash they can be done again with the same result.
 */
export function bundleSize(inputs: Input[]): number {
  let count = 0;
  for (let bytes = 0; count < Math.min(inputs.length, MOST_BUNDLED.pages); count++) {
    const input = inputs[count];
    bytes += input.bytes?.length ?? (input.captured === undefined ? listedSizeOf(input) : undefined) ?? Infinity;
    if (bytes > MOST_BUNDLED.bytes) break;
  }
  return count;
}

// Both copies are made by filling, which is ten times as fast with shared memory as `set` or `Buffer.copy`.

/** The inputs of a bundle, with their bytes copied to memory that the worker shares. */
export function packed(inputs: Input[], shared: Buffer): Input[] {
  let used = 0;
  return inputs.map((input) => {
    const { bytes } = input;
    if (bytes === undefined) return input;
    if (bytes.length > 0) shared.fill(bytes, used, used + bytes.length);
    used += bytes.length;
    return { ...input, bytes: shared.subarray(used - bytes.length, used) };
  });
}

/** A packed input with bytes of its own, which a result may refer to after the shared memory has been used again. */
export function unpacked(input: Input): Input {
  const { bytes } = input;
  return bytes?.buffer instanceof SharedArrayBuffer ? { ...input, bytes: Buffer.alloc(bytes.length, bytes) } : input;
}
