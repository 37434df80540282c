const LENGTH = 240;
const MOST_CHARACTERS = 40_000_000;

export function clip(text: string): string {
  return text.length > LENGTH ? `${text.slice(0, LENGTH)}…` : text;
}

/** The start of a text, on one line. */
export function excerpt(text: string): string {
  return clip(
    text
      .trimStart()
      .slice(0, LENGTH * 8)
      .replace(/\s+/g, " ")
      .trim(),
  );
}

/** Lets one result hold its values whole, up to more than any page: nested matches and spanned cells repeat text. */
export class Allowance {
  private left = MOST_CHARACTERS;

  get isSpent(): boolean {
    return this.left < 0;
  }

  keep(text: string): string {
    if (text.length <= LENGTH) return text;
    this.left -= text.length;
    return this.isSpent ? clip(text) : text;
  }
}
