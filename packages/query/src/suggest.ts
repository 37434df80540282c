import { quoted } from "./errors.js";

/** Whether two names differ only in letter case, or in at most two characters at one place. */
function isNear(given: string, known: string): boolean {
  const [a, b] = [given.toLowerCase(), known.toLowerCase()];
  const shorter = Math.min(a.length, b.length);
  let shared = 0;
  while (shared < shorter && a[shared] === b[shared]) shared++;
  for (let back = 1; shared < shorter && a.at(-back) === b.at(-back); back++) shared++;
  return shared >= 2 && Math.max(a.length, b.length) - shared <= 2;
}

/** A complaint about a name, with the one that was probably meant or else all that are known. */
export function unknownName(kind: string, given: string, known: readonly string[]): string {
  const meant =
    known.find((name) => name.toLowerCase() === given.toLowerCase()) ?? known.find((name) => isNear(given, name));
  const advice = meant
    ? `did you mean "${meant}"?`
    : `the ${kind === "axis" ? "axes" : `${kind}s`} are ${known.join(", ")}`;
  return `unknown ${kind} ${quoted(given)}; ${advice}`;
}
