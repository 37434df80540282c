import { existsSync, readFileSync } from "node:fs";
import { pathOfBytes } from "@tagmill/batch/internal";

const COMMAND_LINE = "/proc/self/cmdline";

/** Node has replaced the bytes of a file's name that are not UTF-8. Linux, where such names occur, still has them. */
export function withRawNames(words: string[]): string[] {
  if (!words.some((word) => word.includes("\ufffd")) || !existsSync(COMMAND_LINE)) return words;
  const raw = readFileSync(COMMAND_LINE, "latin1")
    .split("\0")
    .slice(-words.length - 1, -1);
  return words.map((word, at) => {
    const bytes = Buffer.from(raw[at] ?? "", "latin1");
    return bytes.toString() === word && existsSync(bytes) ? pathOfBytes(bytes) : word;
  });
}
