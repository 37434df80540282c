import { type Dirent, existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import {
  about,
  describeError,
  Failure,
  type Input,
  isFolder,
  isPipe,
  namedInput,
  openInput,
  STANDARD_INPUT,
} from "@tagmill/batch/internal";
import type { Destination, InputNames } from "../framework/job.js";
import { textLines } from "./text-file.js";

const READ_IN_FOLDERS = /\.(?:html?|gz|warc)$/i;

/** The path with its links followed, or as it is if there is nothing there yet. */
export function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return resolve(path);
  }
}

/** The files under a folder, in an order that is the same on every machine. Links to folders are not followed. */
function* walk(folder: string, root: string, outputs: Set<string>): Generator<Input> {
  let entries: Dirent[];
  try {
    entries = readdirSync(folder, { withFileTypes: true }).sort((one, other) => (one.name < other.name ? -1 : 1));
  } catch (error) {
    yield { source: folder, error: describeError(error) };
    return;
  }
  const real = realPath(folder);
  for (const entry of entries) {
    const source = join(folder, entry.name);
    if (outputs.has(join(real, entry.name))) continue;
    if (entry.isDirectory()) {
      yield* walk(source, root, outputs);
      continue;
    }
    // macOS leaves a "._" file of attributes beside each file that it copies to another system.
    const isPage = READ_IN_FOLDERS.test(entry.name) && !entry.name.startsWith("._");
    if (!isPage || !(entry.isFile() || (entry.isSymbolicLink() && !isFolder(source)))) yield { source, skipped: true };
    else yield { source, path: resolve(source), relativePath: relative(root, source) };
  }
}

/** The paths and URLs of a list. Blank lines and # comments are left out, and quotes around a line are dropped. */
async function* listedWords(list: string): AsyncGenerator<string> {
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

async function* wordsOf({ inputs, inputList }: InputNames): AsyncGenerator<string> {
  yield* inputs;
  if (inputList !== undefined) yield* listedWords(inputList);
}

/** Refuses, before any output is touched, a job whose inputs cannot be listed. */
export function checkInputNames({ inputs, inputList }: InputNames): void {
  if ([...inputs, inputList].filter((word) => word === STANDARD_INPUT).length > 1) {
    throw new Failure("standard input can be read only once");
  }
  try {
    if (inputList !== undefined && inputList !== STANDARD_INPUT && statSync(inputList).isDirectory()) {
      throw new Failure("this is a folder, not a list");
    }
  } catch (error) {
    throw about(String(inputList), error);
  }
}

/** Every file, archive and URL that a job names, with its folders and its list opened. Its own output is left out. */
export async function* entriesOf(job: InputNames & Destination): AsyncGenerator<Input> {
  const outputs = new Set([job.output, job.outputDir].flatMap((path) => (path === undefined ? [] : realPath(path))));
  const isOneName = job.inputs.length === 1 && job.inputList === undefined;
  for await (const word of wordsOf(job)) {
    const input = namedInput(word);
    if (input.path === undefined) yield input;
    else if (isFolder(word)) yield* walk(word, isOneName ? word : ".", outputs);
    else yield { ...input, relativePath: relative(".", input.path) };
  }
}

export async function isAnInput(path: string, { inputs, inputList }: InputNames): Promise<boolean> {
  if (!existsSync(path)) return false;
  const real = realPath(path);
  if (inputList !== undefined && realPath(inputList) === real) return true;
  const isRereadable = inputList !== undefined && !isPipe(inputList);
  for await (const entry of entriesOf({ inputs, inputList: isRereadable ? inputList : undefined })) {
    if (entry.path !== undefined && realPath(entry.path) === real) return true;
  }
  return false;
}
