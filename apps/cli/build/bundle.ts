// The bundle is CommonJS because Node's ES module loader alone costs a third of the time allowed for start-up. It is
// made by Rolldown, which can split CommonJS into chunks, and which leaves a `const` as V8 can fold it.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename } from "node:path";
import { build, type Plugin } from "rolldown";

/** It can only be imported, so the bundle requires a module that does that. */
const ZSTD = "@structured-world/structured-zstd";
/**
 * These find their own files at run time, so they break when bundled. They are copied beside the bundle, because an
 * install from git brings no dependencies. Each must be in this package's `dependencies`.
 */
export const COPIED: string[] = ["playwright-core", ZSTD];
/** The second is a native addon that BullMQ tries for and does without. */
const EXTERNAL = ["playwright-core", "msgpackr-extract"];
/** What the commonest commands load, with all that it imports. One chunk is read faster than thirty. */
const GROUPS = {
  start: /cli[\\/]src[\\/]main\.ts|batch[\\/]dist[\\/]select-/,
  extraction: /batch[\\/]dist[\\/](?:extract|markdown)-/,
};
const DETECTOR = /const (\w+) = ("data:application\/wasm[^"]+");/;

/** Keeps what few runs need out of what every run reads. */
const leftOut: Plugin = {
  name: "left out",
  resolveId(name, importer = "") {
    if (name === ZSTD) {
      this.emitFile({ type: "asset", fileName: "zstd.mjs", source: `export * from "${ZSTD}";\n` });
      return { id: "./zstd.mjs", external: true };
    }
    if (name.endsWith("multi-byte.encodings.json")) {
      const source = readFileSync(createRequire(importer).resolve(name));
      this.emitFile({ type: "asset", fileName: basename(name), source });
      return { id: `./${basename(name)}`, external: true };
    }
    // Commander loads this for subcommands that are programs, and there are none.
    return name === "node:child_process" && /[\\/]commander[\\/]/.test(importer) ? "\0unused" : null;
  },
  load: (id) => (id === "\0unused" ? "" : null),
  transform: {
    filter: { code: DETECTOR },
    handler(code) {
      const [declaration, name, source] = DETECTOR.exec(code) as RegExpExecArray;
      this.emitFile({ type: "asset", fileName: "detector.json", source });
      return code.replace(declaration, "").replaceAll(name, 'require("./detector.json")');
    },
  },
};

/** Makes each chunk what a `Launcher` takes. */
const launchable: Plugin = {
  name: "launchable",
  generateBundle(_, files) {
    for (const file of Object.values(files)) {
      if (file.type !== "chunk") continue;
      // The minifier escapes all but the text of `String.raw`, where only an expression can hold an escape.
      const escaped = (unit: string): string => `\${"\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}"}`;
      const ascii = file.code.replace(/[^\0-\x7f]/g, escaped);
      file.code = `(function (module, exports, require, __filename, __dirname) {${ascii}\n})`;
    }
  },
};

export async function bundle(): Promise<void> {
  const shared = { platform: "node", transform: { target: "node20.19" } } as const;
  await build({
    ...shared,
    input: { main: "src/main.ts", work: createRequire(import.meta.url).resolve("@tagmill/batch/internal/worker") },
    external: [...EXTERNAL, "./detector.json"],
    makeAbsoluteExternalsRelative: false,
    preserveEntrySignatures: "allow-extension",
    plugins: [leftOut, launchable],
    output: {
      dir: "dist",
      cleanDir: true,
      format: "cjs",
      strict: true,
      dynamicImportInCjs: false,
      minify: { compress: false, mangle: false, codegen: { asciiOnly: true } },
      codeSplitting: { groups: Object.entries(GROUPS).map(([name, test]) => ({ name, test })) },
    },
  });
  for (const name of ["tagmill", "worker"]) {
    await build({ ...shared, input: `src/${name}.ts`, output: { dir: "dist", format: "cjs" } });
  }
}
