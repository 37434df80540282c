/** A pattern for any of some phrases, which are parted by `|` or a line end. `around` has `%` in their place. */
export function anyOf(phrases: string, around = "%"): RegExp {
  return new RegExp(
    around.replace("%", () => `(?:${phrases.trim().replaceAll("\n", "|")})`),
    "i",
  );
}
