import { existsSync } from "node:fs";
import { openInput } from "../archives/open.js";
import { about } from "../failure.js";
import { STANDARD_INPUT } from "../input.js";
import { textLines } from "./text-file.js";

/** The paths and URLs of a list. Blank lines and # comments are left out, and quotes around a line are dropped. */
export async function* listedWords(list: string): AsyncGenerator<string> {
  try {
    // Two bytes tell gzip; waiting for more would hold back a short first line from a pipe.
    const { chunks } = await openInput({ source: list, path: list === STANDARD_INPUT ? undefined : list }, 2);
    for await (const line of textLines(chunks)) {
      const word = line.trim().replace(/^"(.*)"$/, "$1");
      if (word === "" || (word[0] === "#" && !existsSync(word))) continue;
      yield word === STANDARD_INPUT ? "./-" : word;
    }
  } catch (error) {
    throw about(list, error);
  }
}
