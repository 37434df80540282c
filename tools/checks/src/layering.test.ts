import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, join, relative, resolve, sep } from "node:path";
import { repositoryPath } from "@tagmill/testing";
import ts from "typescript";
import { describe, expect, test } from "vitest";

const LAYERS = [
  "tokenizer",
  "normalizer",
  "tree",
  "query",
  "cheerio",
  "content-extraction",
  "data-extraction",
  "renderer",
  "batch",
  "service",
];

const read = (file) => readFileSync(file, "utf8");
const manifestOf = (name) => JSON.parse(read(repositoryPath("packages", name, "package.json")));
const importsOf = (file) => ts.preProcessFile(read(file), true, true).importedFiles.map(({ fileName }) => fileName);
const packageOf = (specifier) => /^(?:@[^/]+\/)?[^/]+/.exec(specifier)[0];

function sourcesOf(folder) {
  return readdirSync(folder, { recursive: true })
    .filter((file) => /\.tsx?$/.test(file) && !/\.test\.ts$|fixtures/.test(file))
    .map((file) => join(folder, file));
}

/** A built entry and the chunks that it loads. */
function builtFiles(entry, found = new Set()) {
  if (found.has(entry)) return found;
  found.add(entry);
  for (const specifier of importsOf(entry))
    if (specifier.startsWith(".")) builtFiles(resolve(dirname(entry), specifier), found);
  return found;
}

/** The folder of `src` that a file is in. A file that is in none stands for itself. */
const partOf = (source, file) =>
  relative(source, file)
    .split(sep)[0]
    .replace(/\.tsx?$/, ".js");

/** A way round by imports among the parts of a source folder, or undefined. */
function circleIn(source) {
  const imported = new Map();
  for (const file of sourcesOf(source)) {
    const part = partOf(source, file);
    const others = importsOf(file)
      .filter((specifier) => specifier.startsWith("."))
      .map((specifier) => partOf(source, resolve(dirname(file), specifier)));
    imported.set(part, new Set([...(imported.get(part) ?? []), ...others.filter((other) => other !== part)]));
  }
  const cleared = new Set();
  const visit = (part, way) => {
    if (way.includes(part)) return [...way.slice(way.indexOf(part)), part].join(" → ");
    if (cleared.has(part)) return undefined;
    for (const other of imported.get(part) ?? []) {
      const circle = visit(other, [...way, part]);
      if (circle) return circle;
    }
    cleared.add(part);
    return undefined;
  };
  return [...imported.keys()].map((part) => visit(part, [])).find(Boolean);
}

test.each([...LAYERS.map((name) => `packages/${name}`), "apps/cli", "apps/demo"])(
  "the folders of %s import one way",
  (folder) => expect(circleIn(repositoryPath(folder, "src"))).toBeUndefined(),
);

test("every package has its place in the order", () => {
  expect(readdirSync(repositoryPath("packages")).sort()).toEqual(LAYERS.toSorted());
});

describe.each(LAYERS)("%s", (name) => {
  const folder = repositoryPath("packages", name);

  test("imports only packages above it, through their public entries, and declares all that it imports", () => {
    const { dependencies = {}, sideEffects, type } = manifestOf(name);
    const entries = LAYERS.slice(0, LAYERS.indexOf(name)).flatMap((above) =>
      Object.keys(manifestOf(above).exports).map((path) => `@tagmill/${above}${path.slice(1)}`),
    );
    expect([sideEffects, type]).toEqual([name === "query" ? ["./dist/dom.js"] : false, "module"]);
    for (const dependency of Object.keys(dependencies))
      if (dependency.startsWith("@tagmill/")) expect(entries).toContain(dependency);
    for (const file of sourcesOf(join(folder, "src"))) {
      for (const specifier of importsOf(file)) {
        // The build writes such a file into the package, so users do not install its source.
        if (specifier.endsWith("&inline") || resolve(dirname(file), specifier) === join(folder, "package.json"))
          continue;
        if (specifier.startsWith("."))
          expect(relative(folder, resolve(dirname(file), specifier)), file).toMatch(/^src/);
        else if (!isBuiltin(specifier)) expect(Object.keys(dependencies), file).toContain(packageOf(specifier));
        if (specifier.startsWith("@tagmill/")) expect(entries, file).toContain(specifier);
      }
    }
  });

  test("uses no Node API, eval or new Function where it must run in a browser", () => {
    const { exports } = manifestOf(name);
    const entries =
      { renderer: [exports["./snapshot"]], batch: [], service: [] }[name] ??
      Object.values(exports).filter((entry) => entry.default);
    for (const file of entries.flatMap((entry) => [...builtFiles(join(folder, entry.default))])) {
      expect(
        importsOf(file).filter((specifier) => isBuiltin(specifier) || specifier === "playwright-core"),
        file,
      ).toEqual([]);
      expect(
        /(?<![\w.])(?:eval\(|Function\(|require\(|process\.\w|Buffer\.\w)/.exec(read(file))?.[0],
        file,
      ).toBeUndefined();
    }
  });
});
