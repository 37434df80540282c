import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";

// V8 checks little of the bytecode that it is given: it takes that of another Node release and crashes, and it takes
// that of another source of the same length. So a saved file starts with the build of Node and with the whole source,
// which is quicker to compare than to hash.

interface Chunk {
  exports: unknown;
  /** The content of its file of bytecode, for all that has been compiled so far. */
  save(): Buffer;
}

export function bytecodeFileOf(chunkFile: string): string {
  return chunkFile.replace(/\.js$/, ".bytecode");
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
 * Loads the bundle's chunks with the bytecode that the build saved, since compiling them takes longer than reading a
 * small page. A chunk is one function, in ASCII, which is read three times as fast as UTF-8.
 */
export class Launcher {
  /** By path. */
  readonly chunks = new Map<string, Chunk>();
  private readonly node = buildOfNode();

  constructor(
    private readonly folder: string,
    private readonly requireOther: NodeJS.Require,
  ) {}

  readonly require = (name: string): unknown => {
    if (!name.startsWith("./") || !name.endsWith(".js")) return this.requireOther(name);
    const filename = join(this.folder, name);
    return (this.chunks.get(filename) ?? this.run(filename)).exports;
  };

  main(words: string[]): Promise<void> {
    return (this.require("./main.js") as typeof import("./main.js")).main(words);
  }

  private run(filename: string): Chunk {
    const source = readFileSync(filename);
    const key = [this.node, Buffer.from(`${source.length}\n`), source];
    const cachedData = savedBytecode(bytecodeFileOf(filename), key);
    const script = new Script(source.toString("latin1"), { filename, cachedData });
    const chunk: Chunk = { exports: {}, save: () => Buffer.concat([...key, script.createCachedData()]) };
    this.chunks.set(filename, chunk);
    script.runInThisContext()(chunk, chunk.exports, this.require, filename, this.folder);
    return chunk;
  }
}
