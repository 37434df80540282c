import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import type { Options } from "tsup";
import { bytecodeFileOf, launch } from "./src/launch.js";

// The bundle is CommonJS because Node's ES module loader alone costs a third of the time allowed for start-up.
// A dynamic import inside it still runs its module only when it is reached.

/**
 * These find their own files at run time, so they break when bundled. They are copied beside the bundle, because an
 * install from git brings no dependencies. Each must be in this package's `dependencies`, and need none of its own.
 */
const COPIED = ["playwright-core"];
/** Large libraries that few runs need. Each is a bundle of its own, so that the other runs do not even read it. */
const APART = ["bullmq", "ioredis", "undici", "warcio"];
/** Run at build time, so that the saved bytecode covers what a short command needs. Each adds to those before it. */
const WARM_UPS = [["select", "div.a > p"], ["select", "a[href]", "-t"], ["tree"], ["extract"]];

const resolveLibrary = (name: string): string =>
  createRequire(import.meta.url).resolve(name, { paths: [".", "../../packages/batch"] });

const libraries: NonNullable<Options["esbuildPlugins"]>[number] = {
  name: "libraries",
  setup(build) {
    build.onResolve({ filter: /^[a-z]/ }, ({ path, importer }) => {
      if (APART.includes(path)) return { path: `./${path}.js`, external: true };
      // Commander loads this for subcommands that are programs, and there are none.
      if (path === "node:child_process" && /[\\/]commander[\\/]/.test(importer)) return { path, namespace: "unused" };
      return undefined;
    });
    build.onLoad({ filter: /./, namespace: "unused" }, () => ({ contents: "" }));
  },
};

async function saveBytecode(): Promise<void> {
  const dist = resolve("dist");
  const scratch = mkdtempSync(join(tmpdir(), "tagmill-build-"));
  const [page, output] = [join(scratch, "page.html"), join(scratch, "output")];
  writeFileSync(page, '<!doctype html><title>A page</title><div class="a"><p>Text &amp; <a href="/">a link</a>.</div>');
  const { main, save } = launch(dist, undefined, createRequire(join(dist, "main.js")));
  for (const words of WARM_UPS) {
    await main([...words, page, "-o", output]);
    writeFileSync(join(dist, bytecodeFileOf(words[0])), save());
  }
  rmSync(scratch, { recursive: true });
}

/** The second is a native addon that BullMQ tries for and does without. */
const external = [...COPIED, "msgpackr-extract"];

export default {
  entry: {
    tagmill: "src/tagmill.ts",
    main: "src/main.ts",
    worker: resolveLibrary("@tagmill/batch/internal/worker"),
    ...Object.fromEntries(APART.map((name) => [name, resolveLibrary(name)])),
  },
  format: ["cjs"],
  outExtension: () => ({ js: ".js" }),
  target: "node20",
  platform: "node",
  clean: true,
  minifySyntax: true,
  minifyWhitespace: true,
  removeNodeProtocol: false,
  external,
  noExternal: [new RegExp(`^(?!(?:${[...external, ...APART].join("|")})$)`)],
  esbuildPlugins: [libraries],
  esbuildOptions(options) {
    options.define = { ...options.define, "import.meta.dirname": "__dirname" };
    options.supported = { "dynamic-import": false };
  },
  async onSuccess(): Promise<void> {
    writeFileSync("dist/package.json", '{ "type": "commonjs" }\n');
    for (const name of COPIED) {
      cpSync(`node_modules/${name}`, `dist/node_modules/${name}`, { recursive: true, dereference: true });
    }
    await saveBytecode();
  },
} satisfies Options;
