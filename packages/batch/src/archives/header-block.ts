export const MOST_HEADER_BYTES = 1024 * 1024;

/** The first line of a WARC record or an HTTP message, and its fields. */
export interface HeaderBlock {
  firstLine: string;
  /** By lower-case name. Of repeated names the last counts, but codings add up. */
  fields: Map<string, string>;
  /** In bytes, with the blank line. */
  length: number;
}

const NEWLINE = 0x0a;
const RETURN = 0x0d;

/** Just past the first blank line, or -1. */
function endOfBlock(bytes: Buffer): number {
  for (let at = bytes.indexOf(NEWLINE); at >= 0; at = bytes.indexOf(NEWLINE, at + 1)) {
    const next = bytes[at + 1] === RETURN ? at + 2 : at + 1;
    if (bytes[next] === NEWLINE) return next + 1;
  }
  return -1;
}

/** Undefined if the blank line is not among the bytes, or is too far off. */
export function readHeaderBlock(bytes: Buffer): HeaderBlock | undefined {
  const length = endOfBlock(bytes.subarray(0, MOST_HEADER_BYTES));
  if (length < 0) return undefined;
  const [firstLine, ...lines] = bytes
    .toString("utf8", 0, length)
    .replace(/\r?\n[ \t]+/g, " ")
    .split(/\r?\n/);
  const fields = new Map<string, string>();
  for (const line of lines) {
    const colon = line.indexOf(":");
    if (colon < 0) continue;
    const name = line.slice(0, colon).trim().toLowerCase();
    const earlier = name === "content-encoding" && fields.has(name) ? `${fields.get(name)},` : "";
    fields.set(name, earlier + line.slice(colon + 1).trim());
  }
  return { firstLine, fields, length };
}
