// V8 has many kinds of string, and at a site that has met more than four, `text.slice` is a hash lookup. These cost the
// same for every kind. The build does likewise for `charCodeAt`.

export function indexIn(text: string, part: string, from: number): number {
  return String.prototype.indexOf.call(text, part, from);
}

export function sliceOf(text: string, start: number, end: number): string {
  return String.prototype.slice.call(text, start, end);
}

/** The template tells V8 that this is a string, and copies nothing. */
export function lengthOf(text: string): number {
  return `${text}`.length;
}
