import { spawnSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { repositoryPath } from "@tagmill/testing";
import { afterAll, beforeAll, describe, expect, test } from "vitest";

const inFolder = (folder, file) => readdirSync(repositoryPath(folder)).map((name) => join(folder, name, file));
const PAGES = [
  "README.md",
  "CONTRIBUTING.md",
  ...inFolder("docs", ""),
  ...inFolder("packages", "README.md"),
  ...inFolder("apps", "README.md"),
].filter((page) => page.endsWith(".md"));
const FENCE = /^(`{3,})(\w*)\n(.*?)^\1$/gms;

/** A `js` block with the `text` block that follows it, and each `$` line of a `console` block with its output. */
function examplesOf(markdown) {
  const blocks = [...markdown.matchAll(FENCE)];
  return blocks.flatMap(({ 0: whole, 2: language, 3: body, index }, at) => {
    const line = markdown.slice(0, index).split("\n").length;
    const next = blocks[at + 1];
    const hasOutput = next?.[2] === "text" && markdown.slice(index + whole.length, next.index).trim() === "";
    if (language === "js") return [{ line, program: body, output: hasOutput ? next[3] : undefined }];
    if (language !== "console") return [];
    return body
      .split(/^\$ /m)
      .slice(1)
      .map((step) => {
        const [command] = /^(?:.*\\\n)*.*/.exec(step);
        return { line, command, output: step.slice(command.length + 1) };
      });
  });
}

function expectOutput(actual, expected) {
  const lines = expected.trimEnd().split("\n");
  const pattern = lines
    .map((line) => (line === "…" ? "(?:.*\n)*?" : `${line.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")}\n`))
    .join("");
  const text = `${actual.replaceAll("\r\n", "\n").trimEnd()}\n`;
  if (!new RegExp(`^${pattern}$`).test(text)) expect(text).toBe(`${expected.trimEnd()}\n`);
}

const anchorsOf = (markdown) =>
  [...markdown.replace(FENCE, "").matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, "")
      .replaceAll(" ", "-"),
  );

describe.each(PAGES)("%s", (page) => {
  const markdown = readFileSync(repositoryPath(page), "utf8");
  let scratch;

  beforeAll(() => {
    scratch = mkdtempSync(join(tmpdir(), "tagmill-docs-"));
    cpSync(repositoryPath("examples"), join(scratch, "examples"), { recursive: true });
    mkdirSync(join(scratch, "node_modules/.bin"), { recursive: true });
    symlinkSync(repositoryPath("packages"), join(scratch, "node_modules/@tagmill"));
    const launcher = `#!/bin/sh\nexec "${process.execPath}" "${repositoryPath("apps/cli/dist/tagmill.js")}" "$@"\n`;
    writeFileSync(join(scratch, "node_modules/.bin/tagmill"), launcher, { mode: 0o755 });
  });
  afterAll(() => rmSync(scratch, { recursive: true, force: true }));

  test("its links lead somewhere", () => {
    const prose = markdown.replace(FENCE, "").replace(/`[^`\n]*`/g, "");
    for (const [link, path, anchor] of prose.matchAll(/\]\((?!\w+:)([^)#]*)(?:#([^)]*))?\)/g)) {
      const target = path ? repositoryPath(dirname(page), path) : repositoryPath(page);
      expect(existsSync(target), link).toBe(true);
      if (anchor) expect(anchorsOf(readFileSync(target, "utf8")), link).toContain(anchor);
    }
  });

  for (const { line, program, command, output } of examplesOf(markdown)) {
    test(`the example at line ${line} does as shown: ${command ?? "a program"}`, () => {
      const PATH = join(scratch, "node_modules/.bin") + delimiter + process.env.PATH;
      const options = {
        cwd: scratch,
        encoding: "utf8",
        env: { ...process.env, PATH, NO_COLOR: "1", FORCE_COLOR: undefined },
      };
      if (command) {
        const { stdout, stderr } = spawnSync("bash", ["-c", command], options);
        expectOutput(stdout + stderr, output);
        return;
      }
      writeFileSync(join(scratch, "example.mjs"), program);
      const { status, stdout, stderr } = spawnSync(process.execPath, ["example.mjs"], options);
      expect([status, stderr]).toEqual([0, ""]);
      if (output !== undefined) expectOutput(stdout, output);
    });
  }
});
