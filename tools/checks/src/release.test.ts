import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { repositoryPath } from "@tagmill/testing";
import { expect, onTestFinished, test } from "vitest";

test("changeset version moves every published package to one new version", () => {
  const copy = mkdtempSync(join(tmpdir(), "tagmill-release-"));
  onTestFinished(() => rmSync(copy, { recursive: true, force: true }));
  const manifests = ["packages", "apps", "tools"].flatMap((folder) =>
    readdirSync(repositoryPath(folder)).map((name) => join(folder, name, "package.json")),
  );
  for (const path of [...manifests, "package.json", "pnpm-workspace.yaml", ".changeset"]) {
    cpSync(repositoryPath(path), join(copy, path), { recursive: true });
  }
  symlinkSync(repositoryPath("node_modules"), join(copy, "node_modules"));
  writeFileSync(join(copy, ".changeset/trial.md"), '---\n"@tagmill/tokenizer": patch\n---\n\nA trial.\n');
  const versions = () => {
    const published = manifests
      .map((path) => JSON.parse(readFileSync(join(copy, path), "utf8")))
      .filter((manifest) => !manifest.private);
    return [...new Set(published.map(({ version }) => version))];
  };
  const before = versions();

  execFileSync(repositoryPath("node_modules/.bin/changeset"), ["version"], { cwd: copy, stdio: "pipe" });

  expect(versions()).toHaveLength(1);
  expect(versions()).not.toEqual(before);
  expect(readFileSync(join(copy, "packages/tokenizer/CHANGELOG.md"), "utf8")).toContain("A trial.");
});
