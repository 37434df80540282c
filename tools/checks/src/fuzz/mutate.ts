import { pick, type Random } from "@tagmill/testing";

const LONGEST = 1500;

function piece(random: Random, text: string, longest: number): string {
  if (text.length <= longest && random(2) === 0) return text;
  const start = random(text.length);
  return text.slice(start, start + 1 + random(longest));
}

/** A stretch of one of the seeds, cut, spliced and sprinkled with `words`. */
export function mutate(random: Random, seeds: readonly string[], words: readonly string[]): string {
  let text = piece(random, pick(random, seeds), LONGEST);
  for (let left = 1 + random(2 + Math.min(12, text.length >> 4)); left > 0; left--) {
    const at = random(text.length + 1);
    const insertions = [
      (): string => "",
      (): string => pick(random, words),
      (): string => pick(random, words),
      (): string => piece(random, text, 40),
      (): string => piece(random, pick(random, seeds), 80),
      (): string => String.fromCharCode(random(4) === 0 ? random(0x10000) : random(128)),
    ];
    text = text.slice(0, at) + pick(random, insertions)() + text.slice(at + (random(2) ? random(12) : 0));
  }
  return text;
}

/** Removes ever smaller stretches from an input for as long as it still fails. */
export function shrink(input: string, fails: (input: string) => boolean): string {
  let smallest = input;
  for (let size = input.length >> 1; size > 0; size = size > 12 ? size >> 1 : size - 1) {
    for (let at = 0; at < smallest.length; ) {
      const candidate = smallest.slice(0, at) + smallest.slice(at + size);
      if (fails(candidate)) smallest = candidate;
      else at += size > 12 ? size : 1;
    }
  }
  return smallest;
}
