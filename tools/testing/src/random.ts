/** Returns a whole number from 0 up to, but not including, `below`. */
export type Random = (below: number) => number;

export function seededRandom(seed: number): Random {
  let state = Math.imul(seed + 1, 0x9e3779b1) || 1;
  return (below) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return Math.floor(((state >>> 0) / 2 ** 32) * below);
  };
}

export function pick<Item>(random: Random, items: readonly Item[]): Item {
  return items[random(items.length)];
}

/** Cuts anywhere, even inside a surrogate pair, and sometimes into empty chunks. */
export function randomChunks(random: Random, text: string, longest = 8): string[] {
  const chunks: string[] = [];
  for (let at = 0; at < text.length; ) {
    const length = random(longest + 1);
    chunks.push(text.slice(at, at + length));
    at += length;
  }
  return chunks;
}
