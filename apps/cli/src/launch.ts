import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";

/** Extraction's bytecode is large, so the other commands have a file without it. */
export function bytecodeFileOf(command: string | undefined): string {
  return command === "extract" || command === "markdown" ? "extraction.bytecode" : "main.bytecode";
}

interface Launched {
  script: Script;
  main(words: string[]): Promise<void>;
}

/**
 * Loads the bundle in `folder` with the bytecode that the build saved, since compiling it takes longer than reading a
 * small page. V8 ignores bytecode that another version of Node made.
 */
export function launch(folder: string, command?: string, load: NodeJS.Require = require): Launched {
  const filename = join(folder, "main.js");
  const bytecode = join(folder, bytecodeFileOf(command));
  const script = new Script(
    `(function (module, require, __filename, __dirname) {${readFileSync(filename, "utf8")}\n})`,
    {
      filename,
      cachedData: existsSync(bytecode) ? readFileSync(bytecode) : undefined,
    },
  );
  const bundle = { exports: {} as Pick<Launched, "main"> };
  script.runInThisContext()(bundle, load, filename, folder);
  return { script, main: bundle.exports.main };
}
