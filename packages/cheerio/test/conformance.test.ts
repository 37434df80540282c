import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { dataPath, lacks, repositoryPath } from "@tagmill/testing";
import { expect, onTestFinished, test } from "vitest";

/** Each test that does not pass, with the reason. */
const KNOWN_FAILURES: Record<string, string> = {};

test.skipIf(lacks("data"))("passes cheerio's own specs", () => {
  const folder = mkdtempSync(join(tmpdir(), "cheerio-specs-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(dataPath("conformance", "cheerio"), folder, { recursive: true });
  symlinkSync(repositoryPath("packages", "cheerio", "node_modules"), join(folder, "node_modules"));
  const entry = `export * from ${JSON.stringify(repositoryPath("packages", "cheerio", "dist", "node.js"))};`;
  writeFileSync(join(folder, "index.ts"), entry);
  writeFileSync(join(folder, "load-parse.ts"), entry);
  writeFileSync(
    join(folder, "cheerio.ts"),
    'export const Cheerio = Object.defineProperty(class {}, Symbol.hasInstance, { value: (given) => given?.cheerio === "[cheerio object]" });',
  );
  writeFileSync(
    join(folder, "vitest.config.mjs"),
    "export default { cacheDir: '.cache', test: { isolate: false, server: { deps: { external: [/dist/] } } } };",
  );
  const report = join(folder, "report.json");
  const vitest = repositoryPath("node_modules", "vitest", "vitest.mjs");
  spawnSync(process.execPath, [vitest, "run", "--maxWorkers=1", "--reporter=json", `--outputFile=${report}`], {
    cwd: folder,
  });

  const results = JSON.parse(readFileSync(report, "utf8")).testResults.flatMap((file) => file.assertionResults);
  const failed = results.filter(({ status }) => status !== "passed");
  const unexpected = failed.filter(({ fullName }) => !(fullName in KNOWN_FAILURES));
  expect(
    unexpected.map(({ fullName, failureMessages }) => `${fullName}: ${failureMessages[0].split("\n")[0]}`),
  ).toEqual([]);
  expect([results.length, failed.length]).toEqual([591, Object.keys(KNOWN_FAILURES).length]);
});
