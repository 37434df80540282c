import { isWhitespace, knownName, Scanner } from "@tagmill/tokenizer/internal";

const ID = knownName("id");

/** ASCII text, or a span of the input. */
export type Piece = string | { start: number; end: number };

/** The start tag that stands between two offsets, without its `id`. */
export function copyOfTag(source: string, start: number, end: number): Piece[] {
  const tag = source.slice(start, end);
  if (!/id/i.test(tag)) return [{ start, end }];
  const scanner = new Scanner();
  scanner.write(tag, true);
  scanner.next();
  const { attributes } = scanner;
  if (attributes.indexOf(ID) < 0) return [{ start, end }];

  // Built from what stays: cutting one `id` out would let a repeated one take its place.
  let span = { start, end: start + scanner.nameEnd };
  const pieces: Piece[] = [span];
  for (let index = 0; index < attributes.count; index++) {
    if (attributes.name(index) === ID) continue;
    const nameStart = attributes.nameStart(index);
    const valueStart = attributes.valueStart(index);
    const isQuoted = valueStart > attributes.nameEnd(index) && /["']/.test(tag[valueStart - 1]);
    let from = nameStart;
    while (isWhitespace(tag.charCodeAt(from - 1))) from--;
    if (start + from !== span.end) {
      // Without the slash, a name that starts with `=` would become the value of the attribute before it.
      if (tag[nameStart] === "=") pieces.push(" /");
      else if (from === nameStart) pieces.push(" ");
      span = { start: start + from, end: 0 };
      pieces.push(span);
    }
    span.end = start + attributes.valueEnd(index) + (isQuoted ? 1 : 0);
  }
  pieces.push(">");
  return pieces;
}
