import { pick, type Random } from "@tagmill/testing";

const PIECES = [
  ..."()[]{}\"'\\/*:#.,|&>+~=-!@?%; \t\n\0é名😀0an",
  "/*",
  "*/",
  ":not(",
  ":is(",
  " of ",
  " orelse ",
  "\ud800",
  ": ",
  "- ",
];

/** One of `samples` after a few edits: characters dropped, added, or taken from another sample. */
export function mutated(random: Random, samples: readonly string[]): string {
  let text = pick(random, samples);
  for (let edits = 1 + random(3); edits > 0; edits--) {
    const at = random(text.length + 1);
    const other = pick(random, samples);
    const from = random(other.length + 1);
    const added = pick(random, ["", pick(random, PIECES), other.slice(from, from + random(20))]);
    text = text.slice(0, at) + added + text.slice(at + random(3));
  }
  return text;
}
