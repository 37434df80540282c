import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join, relative, resolve } from "node:path";
import type { Options } from "tsup";
import { bytecodeFileOf, launch } from "./src/launch.js";

// The bundle is CommonJS because Node's ES module loader alone costs a third of the time allowed for start-up.
// A dynamic import inside it still runs its module only when it is reached.

/** It can only be imported, so the bundle requires a module that does that. */
const ZSTD = "@structured-world/structured-zstd";

/**
 * These find their own files at run time, so they break when bundled. They are copied beside the bundle, because an
 * install from git brings no dependencies. Each must be in this package's `dependencies`.
 */
const COPIED = ["playwright-core", ZSTD];
/** Large libraries that few runs need. Each is a bundle of its own, so that the other runs do not even read it. */
const APART = [
  "@tagmill/service",
  "bullmq",
  "eld/extrasmall",
  "hyparquet-writer",
  "ioredis",
  "socks-proxy-agent",
  "tough-cookie",
  "yaml",
];
/** Run at build time, so that the saved bytecode covers what a short command needs. Each adds to those before it. */
const WARM_UPS = [["select", "div.a > p"], ["select", "a[href]", "-t"], ["tree"], ["extract"]];

const OWNERS = [".", "../../packages/batch", "../../packages/query"];
const { resolve: resolveFrom } = createRequire(import.meta.url);

/** All bundles lie side by side, so that each finds the others and the worker. */
const bundleNameOf = (library: string): string => library.replace(/^@/, "").replaceAll("/", "-");

function resolveLibrary(name: string): string {
  // It has no entry that `require` can find.
  if (name === "eld/extrasmall") return resolve(OWNERS[1], "node_modules/eld/src/entries/static.extrasmall.js");
  return resolveFrom(name, { paths: OWNERS });
}

const libraries: NonNullable<Options["esbuildPlugins"]>[number] = {
  name: "libraries",
  setup(build) {
    build.onResolve({ filter: /^[a-z@]/ }, ({ path, importer }) => {
      if (path === ZSTD) return { path: "./zstd.mjs", external: true };
      if (APART.includes(path)) return { path: `./${bundleNameOf(path)}.js`, external: true };
      // Commander loads this for subcommands that are programs, and there are none.
      if (path === "node:child_process" && /[\\/]commander[\\/]/.test(importer)) return { path, namespace: "unused" };
      return undefined;
    });
    build.onLoad({ filter: /./, namespace: "unused" }, () => ({ contents: "" }));
  },
};

/**
 * esbuild turns a module's constants into variables, which V8 cannot fold (see scripts/foldable-output.ts). It leaves
 * those of a function alone, so each module of the hot packages becomes one. Extraction gains a tenth.
 */
const foldableModules: NonNullable<Options["esbuildPlugins"]>[number] = {
  name: "foldable modules",
  setup(build) {
    // Under its own path, a module would be taken for an ES module whatever it holds.
    const namespace = "foldable";
    const isHot = /^@tagmill\/(?:tokenizer|normalizer|tree|query|content-extraction)\b/;
    build.onResolve({ filter: /^(?:@tagmill|\.)/ }, ({ path, importer, namespace: from }) => {
      if (!isHot.test(path) && from !== namespace) return undefined;
      // The path is written into the bundle, so it must not be this machine's.
      return { path: relative(".", createRequire(resolve(importer)).resolve(path)), namespace };
    });
    build.onLoad({ filter: /./, namespace }, async ({ path }) => {
      const options = { format: "cjs", supported: { "dynamic-import": false } } as const;
      const { code } = await build.esbuild.transform(readFileSync(path, "utf8"), options);
      return { contents: `(() => {"use strict";${code}\n})();`, resolveDir: dirname(resolve(path)) };
    });
  },
};

/**
 * Makes the bundle what `launch` takes: one function, in ASCII, which is read three times as fast as UTF-8. What esbuild
 * leaves unescaped is in regular expressions, where an escape means the same, and in tagged templates, which go first.
 */
function prepareForLaunch(path: string): void {
  const { transformSync } = createRequire(resolveFrom("tsup"))("esbuild");
  const { code } = transformSync(readFileSync(path, "utf8"), {
    supported: { "template-literal": false },
    minifyWhitespace: true,
  });
  const ascii = (code as string).replace(
    /[^\0-\x7f]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  writeFileSync(path, `(function (module, require, __filename, __dirname) {${ascii}\n})`);
}

function copyPackage(name: string, modules: string): void {
  const folder = realpathSync(join(modules, name));
  cpSync(folder, join("dist/node_modules", name), { recursive: true, dereference: true });
  const { dependencies = {} } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  // pnpm keeps a package's dependencies beside it.
  for (const dependency of Object.keys(dependencies)) copyPackage(dependency, folder.slice(0, -name.length));
}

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
const external = ["playwright-core", "msgpackr-extract"];

export default {
  entry: {
    tagmill: "src/tagmill.ts",
    main: "src/main.ts",
    worker: resolveLibrary("@tagmill/batch/internal/worker"),
    ...Object.fromEntries(APART.map((name) => [bundleNameOf(name), resolveLibrary(name)])),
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
  noExternal: [new RegExp(`^(?!(?:${external.join("|")})$)`)],
  esbuildPlugins: [libraries, foldableModules],
  esbuildOptions(options) {
    options.define = { ...options.define, "import.meta.dirname": "__dirname" };
    options.supported = { "dynamic-import": false };
  },
  async onSuccess(): Promise<void> {
    writeFileSync("dist/package.json", '{ "type": "commonjs" }\n');
    writeFileSync("dist/zstd.mjs", `export * from "${ZSTD}";\n`);
    for (const name of COPIED) copyPackage(name, "node_modules");
    prepareForLaunch("dist/main.js");
    await saveBytecode();
  },
} satisfies Options;
