import { type Dirent, existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { isXmlName } from "../archives/media-types.js";
import { about, describeError, Failure } from "../failure.js";
import { fileSystemPath, pathOfBytes, realPath, shownPath } from "../file-paths.js";
import { type Input, isFolder, isPipe, isUrl, namedInput, STANDARD_INPUT } from "../input.js";
import type { Reading } from "../reading.js";
import { type Listed, listedIn } from "./input-list.js";
import { isJsonLinesName } from "./json-lines.js";

export interface InputNames {
  inputs: string[];
  inputList?: string;
}

const READ_IN_FOLDERS = /\.(?:x?html|htm|gz|warc(?:\.zst)?)$/i;

/** Whether a file of this name is read when it is found in a folder. */
export function isReadInFolders(name: string, { htmlField, xml }: Reading): boolean {
  // macOS leaves a "._" file of attributes beside each file that it copies to another system.
  if (name.startsWith("._")) return false;
  if (xml && isXmlName(name)) return true;
  // JSON Lines that lie among pages are most often an earlier output, which has a field `html` too.
  return isJsonLinesName(name) ? htmlField !== undefined : READ_IN_FOLDERS.test(name);
}

function listFolder(folder: string): [name: string, entry: Dirent][] {
  const entries = readdirSync(fileSystemPath(folder), { withFileTypes: true, encoding: "latin1" });
  const nameOf = ({ name }: Dirent): string =>
    /[^\0-\x7f]/.test(name) ? pathOfBytes(Buffer.from(name, "latin1")) : name;
  return entries
    .map((entry): [string, Dirent] => [nameOf(entry), entry])
    .sort(([one], [other]) => (one < other ? -1 : 1));
}

/** The address of a file in the folder that has the address `url`. */
function addressInFolder(url: string, pathInFolder: string): string {
  const folder = new URL(url);
  if (!folder.pathname.endsWith("/")) folder.pathname += "/";
  const escaped = shownPath(pathInFolder.replace(/\.gz$/i, ""), (text) =>
    text.replaceAll(sep, "/").replace(/[\0- %?#\\]/g, encodeURIComponent),
  );
  return URL.canParse(`./${escaped}`, folder.href) ? new URL(`./${escaped}`, folder).href : url;
}

interface Walk {
  /** The folder that was named. */
  top: string;
  /** What the files' relative paths start from. */
  root: string;
  reading: Reading;
  passedOver: Set<string>;
}

/** The files under a folder, in an order that is the same on every machine. Links to folders are not followed. */
function* filesUnder(folder: string, walk: Walk): Generator<Input> {
  let entries: [string, Dirent][];
  try {
    entries = listFolder(folder);
  } catch (error) {
    yield { source: shownPath(folder), error: describeError(error) };
    return;
  }
  const { top, root, reading, passedOver } = walk;
  const real = realPath(folder);
  for (const [name, entry] of entries) {
    const path = join(folder, name);
    if (passedOver.has(join(real, name))) continue;
    if (entry.isDirectory()) {
      yield* filesUnder(path, walk);
      continue;
    }
    const source = shownPath(path);
    if (!isReadInFolders(name, reading) || !(entry.isFile() || (entry.isSymbolicLink() && !isFolder(path)))) {
      yield { source, skipped: true };
      continue;
    }
    const address = reading.url && addressInFolder(reading.url, relative(top, path));
    const origin = { input: join(real, name), stamp: stampOf(path) };
    yield { source, path: resolve(path), relativePath: relative(root, path), address, origin, isFromFolder: true };
  }
}

/** A regular file's size and times of change, in that order. While it stays the same, so has the file. */
export function stampOf(path: string): string | undefined {
  try {
    const stats = statSync(fileSystemPath(path));
    return stats.isFile() ? `${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` : undefined;
  } catch {
    // Reading the file reports the cause.
    return undefined;
  }
}

/** Two links to one file are two inputs, as they are in a folder, so only the folders of a path are resolved. */
export function originOf({ source, path }: Input): NonNullable<Input["origin"]> {
  if (path === undefined) return { input: source };
  return { input: join(realPath(dirname(path)), basename(path)), stamp: stampOf(path) };
}

async function* allNamed({ inputs, inputList }: InputNames, reading: Reading): AsyncGenerator<Listed> {
  yield* inputs;
  if (inputList !== undefined) yield* listedIn(inputList, reading);
}

/** Every file, archive and URL that is named, with folders and the list opened. Folders do not give `outputs`. */
export async function* entriesOf(names: InputNames, reading: Reading, outputs: string[] = []): AsyncGenerator<Input> {
  const passedOver = new Set(outputs.map(realPath));
  const isOneName = names.inputs.length === 1 && names.inputList === undefined;
  for await (const word of allNamed(names, reading)) {
    const input = typeof word === "string" ? namedInput(word) : word;
    if (typeof word !== "string" || input.path === undefined) yield { ...input, origin: originOf(input) };
    else if (isFolder(word)) yield* filesUnder(word, { top: word, root: isOneName ? word : ".", reading, passedOver });
    else yield { ...input, relativePath: relative(".", input.path), origin: originOf(input) };
  }
}

/** Refuses, before any output is touched, inputs that cannot be listed. */
export function checkInputNames({ inputs, inputList }: InputNames): void {
  if ([...inputs, inputList].filter((word) => word === STANDARD_INPUT).length > 1) {
    throw new Failure("standard input can be read only once");
  }
  try {
    if (
      inputList !== undefined &&
      inputList !== STANDARD_INPUT &&
      !isUrl(inputList) &&
      statSync(inputList).isDirectory()
    ) {
      throw new Failure("this is a folder, not a list");
    }
  } catch (error) {
    throw about(String(inputList), error);
  }
}

/** Whether the entries can be listed twice, which they cannot from a pipe. */
export function isRelistable({ inputList }: InputNames): boolean {
  return inputList === undefined || !isPipe(inputList);
}

/** Whether the file at `path` is the list, or one of the entries that can be known in advance. */
export async function isAnInput(path: string, names: InputNames, reading: Reading): Promise<boolean> {
  if (!existsSync(path)) return false;
  const real = realPath(path);
  if (names.inputList !== undefined && realPath(names.inputList) === real) return true;
  for await (const entry of entriesOf(isRelistable(names) ? names : { inputs: names.inputs }, reading)) {
    if (entry.path !== undefined && realPath(entry.path) === real) return true;
  }
  return false;
}
