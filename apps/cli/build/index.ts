import { chmodSync, cpSync, existsSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { bytecodeFileOf, Launcher } from "../src/launch.js";
import { bundle, COPIED } from "./bundle.js";

/**
 * Run at build time, so that the saved bytecode covers what a short command needs. A chunk's is saved after the first
 * round that loads it: to read what only a later round compiles would slow the shortest commands.
 */
const WARM_UPS = [
  [["select", "div.story > p"], ["select", "a[href]", "-t"], ["tree"]],
  [["extract"], ["extract", "--format", "json"], ["markdown"]],
];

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
  const [page, output] = [resolve("../../examples/article.html"), join(scratch, "output")];
  const launcher = new Launcher(dist, createRequire(join(dist, "main.js")));
  for (const round of WARM_UPS) {
    for (const words of round) await launcher.main([...words, page, "-o", output]);
    for (const [path, chunk] of launcher.chunks) {
      if (!existsSync(bytecodeFileOf(path))) writeFileSync(bytecodeFileOf(path), chunk.save());
    }
  }
  rmSync(scratch, { recursive: true });
}

await bundle();
chmodSync("dist/tagmill.js", 0o755);
writeFileSync("dist/package.json", '{ "type": "commonjs" }\n');
for (const name of COPIED) copyPackage(name, "node_modules");
await saveBytecode();
