import { Failure } from "../failure.js";
import { readTextFile } from "../inputs/text-file.js";
import type { Reading } from "../reading.js";

function parseHeader(line: string): [string, string | null] {
  const match = /^([\w!#$%&'*+.^`|~-]+)(?::([^\0\r\n]*)|;[ \t]*)$/.exec(line);
  if (!match) throw new Failure('a header must be one line of the form "Name: value"');
  return [match[1].toLowerCase(), match[2] === undefined ? "" : match[2].trim() || null];
}

/** Reads `-H` and `-A` as curl does: `Name:` removes a header, `Name;` sends it empty, and `@FILE` holds more. */
export function readHeaders(words: string[], userAgent?: string): Reading["headers"] {
  const lines = words.flatMap((word) =>
    word[0] === "@" ? (readTextFile(word.slice(1)).match(/\S[^\r\n]*/g) ?? []) : word,
  );
  const headers = new Map<string, string | null>();
  for (const [name, value] of lines.map(parseHeader)) {
    const earlier = headers.get(name);
    headers.set(name, earlier && value ? `${earlier}${name === "cookie" ? ";" : ","} ${value}` : value);
  }
  if (userAgent !== undefined && !headers.has("user-agent")) headers.set(...parseHeader(`User-Agent: ${userAgent}`));
  return Object.fromEntries(headers);
}
