import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";

// V8 checks little of the bytecode that it is given: it takes that of another Node release and crashes, and it takes
// that of another source of the same length. So a saved file starts with the build of Node and with the whole source,
// which is quicker to compare than to hash.

/** Extraction's bytecode is large, so the other commands have a file without it. */
export function bytecodeFileOf(command: string | undefined): string {
  return command === "extract" || command === "markdown" ? "extraction.bytecode" : "main.bytecode";
}

interface Launched {
  main(words: string[]): Promise<void>;
  /** The content of a file of bytecode, for all that has been compiled so far. */
  save(): Buffer;
}

function buildOfNode(): Buffer {
  const { versions, platform, arch, execPath } = process;
  return Buffer.from(`${JSON.stringify([versions, platform, arch, statSync(execPath).size])}\n`);
}

/** The bytecode in a file that starts with exactly these parts. */
function savedBytecode(path: string, key: Buffer[]): Buffer | undefined {
  if (!statSync(path, { throwIfNoEntry: false })) return undefined;
  let rest = readFileSync(path);
  for (const part of key) {
    if (!part.equals(rest.subarray(0, part.length))) return undefined;
    rest = rest.subarray(part.length);
  }
  return rest;
}

/**
 * Loads the bundle in `folder` with the bytecode that the build saved, since compiling it takes longer than reading a
 * small page.
 */
export function launch(folder: string, command?: string, load: NodeJS.Require = require): Launched {
  const filename = join(folder, "main.js");
  const source = readFileSync(filename);
  const key = [buildOfNode(), Buffer.from(`${source.length}\n`), source];
  const cachedData = savedBytecode(join(folder, bytecodeFileOf(command)), key);
  const script = new Script(source.toString("latin1"), { filename, cachedData });
  const bundle = { exports: {} as Pick<Launched, "main"> };
  script.runInThisContext()(bundle, load, filename, folder);
  return { main: bundle.exports.main, save: () => Buffer.concat([...key, script.createCachedData()]) };
}
