// Runs the built `tagmill extract` over WARC files of the speed corpus, repeated.
// Usage: pnpm --filter @tagmill/bench batch [PAGES…] [--jobs 1,2] [--fields title,text]
//   [--outputs jsonl,jsonl.gz,parquet] [--select SELECTOR, for its text in place of extraction]
import { spawnSync } from "node:child_process";
import {
  appendFileSync,
  linkSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { corpusPages, lacks, repositoryPath } from "@tagmill/testing";

const PAGES_PER_ARCHIVE = 10_000;
/** Loaded into the command, to report what the whole process used. */
const PROBE = `if (require("node:worker_threads").isMainThread) {
  process.on("exit", () => require("node:fs").writeFileSync(__filename + ".json", JSON.stringify(process.resourceUsage())));
}`;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    jobs: { type: "string", default: "1,2" },
    fields: { type: "string" },
    select: { type: "string" },
    outputs: { type: "string", default: "jsonl" },
  },
});

function gzippedRecord(id: string, html: string): Buffer {
  const response = Buffer.from(`HTTP/1.1 200 OK\r\nContent-Type: text/html; charset=utf-8\r\n\r\n${html}`);
  const headers = [
    "WARC/1.1",
    "WARC-Type: response",
    `WARC-Target-URI: https://example.com/${id}`,
    "Content-Type: application/http; msgtype=response",
    `Content-Length: ${response.length}`,
  ];
  return gzipSync(Buffer.concat([Buffer.from(`${headers.join("\r\n")}\r\n\r\n`), response, Buffer.from("\r\n\r\n")]));
}

/** Fills `folder` with archives of `pages` pages in all, and gives their size. Full ones are links to the first. */
function writeCrawl(folder: string, records: Buffer[], pages: number): number {
  mkdirSync(folder);
  let size = 0;
  for (let first = 0; first < pages; first += PAGES_PER_ARCHIVE) {
    const path = join(folder, `${first}.warc.gz`);
    const count = Math.min(PAGES_PER_ARCHIVE, pages - first);
    if (first > 0 && count === PAGES_PER_ARCHIVE) linkSync(join(folder, "0.warc.gz"), path);
    else for (let index = 0; index < count; index++) appendFileSync(path, records[index % records.length]);
    size += statSync(path).size;
  }
  return size;
}

function measure(scratch: string, crawl: string, pages: number, jobs: string, extension: string): string[] {
  const [probe, output] = [join(scratch, "probe.cjs"), join(scratch, `pages.${extension}`)];
  writeFileSync(probe, PROBE);
  const job = options.select
    ? ["select", options.select, "--text", "--format", "jsonl"]
    : ["extract", "--format", "json"];
  const words = [...job, crawl, "--jobs", jobs, "-o", output];
  if (options.fields) words.push("--fields", options.fields);
  const began = performance.now();
  const command = ["--require", probe, repositoryPath("apps/cli/dist/tagmill.js"), ...words];
  const { status, stderr } = spawnSync(process.execPath, command, { encoding: "utf8" });
  const seconds = (performance.now() - began) / 1000;
  if (status !== 0 || !stderr.startsWith(`${pages.toLocaleString("en-US")} done`)) {
    throw new Error(`the run did not finish every page:\n${stderr.slice(-2000)}`);
  }
  const usage: NodeJS.ResourceUsage = JSON.parse(readFileSync(`${probe}.json`, "utf8"));
  const written = statSync(output).size;
  rmSync(output);
  return [
    seconds.toFixed(1),
    (pages / seconds).toFixed(0),
    ((usage.userCPUTime + usage.systemCPUTime) / 1000 / pages).toFixed(2),
    ((usage.maxRSS * 1024) / 1e6).toFixed(0),
    (written / pages / 1000).toFixed(1),
  ];
}

function printRow(cells: string[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}

const sizes = positionals.length > 0 ? positionals.map(Number) : [30_000, 300_000];
if (!sizes.every((size) => Number.isInteger(size) && size > 0)) throw new Error("each size is a number of pages");
if (lacks("data")) process.exit(2);

const records = corpusPages("speed").map((page) => gzippedRecord(page.id, page.html()));
const scratch = mkdtempSync(join(tmpdir(), "tagmill-bench-"));
const titles = [
  "Pages",
  "Output",
  "Workers",
  "Seconds",
  "Pages/s",
  "CPU ms a page",
  "Peak MB",
  "kB out a page",
  "kB in a page",
];
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}\n`);
printRow(titles);
printRow(titles.map(() => "---"));
try {
  for (const [index, pages] of sizes.entries()) {
    const crawl = join(scratch, `crawl-${index}`);
    const read = (writeCrawl(crawl, records, pages) / pages / 1000).toFixed(1);
    for (const jobs of options.jobs.split(",")) {
      for (const extension of options.outputs.split(",")) {
        printRow([
          pages.toLocaleString("en-US"),
          extension,
          jobs,
          ...measure(scratch, crawl, pages, jobs, extension),
          read,
        ]);
      }
    }
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
