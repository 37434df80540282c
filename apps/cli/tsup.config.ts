import { cpSync } from "node:fs";
import type { Options } from "tsup";

/**
 * These find their own files at run time, so they break when bundled. They are copied beside the bundle, because an
 * install from git brings no dependencies. Each must be in this package's `dependencies`, and have none of its own.
 */
const COPIED = ["tinypool"];

/** A native addon that BullMQ tries for and does without. */
const EXTERNAL = [...COPIED, "msgpackr-extract"];

export default {
  entry: ["src/tagmill.ts", "src/worker.ts"],
  format: ["esm"],
  target: "node20",
  platform: "node",
  splitting: true,
  clean: true,
  minifySyntax: true,
  minifyWhitespace: true,
  removeNodeProtocol: false,
  external: EXTERNAL,
  noExternal: [new RegExp(`^(?!(?:${EXTERNAL.join("|")})$)`)],
  // Bundled CommonJS libraries call `require` for Node's own modules.
  banner: { js: 'const require = process.getBuiltinModule("module").createRequire(import.meta.url);' },
  async onSuccess(): Promise<void> {
    for (const name of COPIED) {
      cpSync(`node_modules/${name}`, `dist/node_modules/${name}`, { recursive: true, dereference: true });
    }
  },
} satisfies Options;
