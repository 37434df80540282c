// The built `tagmill extract` on many pages, each run in a process of its own.
import { spawnSync } from "node:child_process";
import { appendFileSync, linkSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { COMMAND, inFolder, writeFiles } from "./command.js";
import { readabilityText } from "./comparisons.js";
import { race } from "./measure.js";
import type { PageSet } from "./page-sets.js";

const PAGES_PER_ARCHIVE = 10_000;
/** Each worker compiles its code anew, which weighs on the smaller run. */
const FILE_COUNTS = [1000, 10_000];
/** Loaded into the command, to report what the whole process used. */
const PROBE = `if (require("node:worker_threads").isMainThread) {
  process.on("exit", () => require("node:fs").writeFileSync(__filename + ".json", JSON.stringify(process.resourceUsage())));
}`;

interface Run {
  seconds: number;
  cpuMillisecondsEach: number;
  peakMegabytes: number;
  kilobytesOutEach: number;
}

export interface ArchivePlan {
  pages: number[];
  jobs: string[];
  /** Extensions, such as `jsonl.gz`. */
  outputs: string[];
}

function gzippedRecord(html: string, index: number): Buffer {
  const response = Buffer.from(`HTTP/1.1 200 OK\r\nContent-Type: text/html; charset=utf-8\r\n\r\n${html}`);
  const headers = [
    "WARC/1.1",
    "WARC-Type: response",
    `WARC-Target-URI: https://example.com/${index}`,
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

/** Extracts every field of the pages in `input`, into a file beside it. */
function runExtract(input: string, pages: number, extension: string, options: string[] = []): Run {
  const [probe, output] = [`${input}-probe.cjs`, `${input}.${extension}`];
  writeFileSync(probe, PROBE);
  const words = ["--require", probe, COMMAND, "extract", input, "--format", "json", "-o", output, ...options];
  const began = performance.now();
  const { status, stderr } = spawnSync(process.execPath, words, { encoding: "utf8" });
  const seconds = (performance.now() - began) / 1000;
  if (status !== 0 || !stderr.startsWith(`${pages.toLocaleString("en-US")} done`)) {
    throw new Error(`the run did not finish every page:\n${stderr.slice(-2000)}`);
  }
  const usage: NodeJS.ResourceUsage = JSON.parse(readFileSync(`${probe}.json`, "utf8"));
  const written = statSync(output).size;
  rmSync(output);
  return {
    seconds,
    cpuMillisecondsEach: (usage.userCPUTime + usage.systemCPUTime) / 1000 / pages,
    peakMegabytes: (usage.maxRSS * 1024) / 1e6,
    kilobytesOutEach: written / pages / 1000,
  };
}

/** Rows of a set, a number of files, the command's CPU time a page, Readability's at its best, and their ratio. */
export async function* fileRows({ name, pages }: PageSet, rounds: number): AsyncGenerator<string[]> {
  const readability = (race([readabilityText], pages, rounds)[0].best * 1000) / pages.length;
  for (const count of FILE_COUNTS) {
    const { cpuMillisecondsEach: ours } = await inFolder((scratch) =>
      runExtract(writeFiles(join(scratch, "pages"), pages, count), count, "jsonl"),
    );
    const ratio = `${(readability / ours).toFixed(1)}×`;
    yield [name, count.toLocaleString("en-US"), ours.toFixed(2), readability.toFixed(1), ratio];
  }
}

/** For a set repeated as `.warc.gz`: pages, output, workers, seconds, rate, CPU time, memory, and sizes out and in. */
export async function* archiveRows({ pages: htmls }: PageSet, plan: ArchivePlan): AsyncGenerator<string[]> {
  const records = htmls.map(gzippedRecord);
  for (const pages of plan.pages) {
    for (const [jobs, extension] of plan.jobs.flatMap((jobs) => plan.outputs.map((output) => [jobs, output]))) {
      yield await inFolder((scratch) => {
        const crawl = join(scratch, "crawl");
        const read = writeCrawl(crawl, records, pages);
        const run = runExtract(crawl, pages, extension, ["--jobs", jobs]);
        return [
          pages.toLocaleString("en-US"),
          extension,
          jobs,
          run.seconds.toFixed(0),
          (pages / run.seconds).toFixed(0),
          run.cpuMillisecondsEach.toFixed(2),
          run.peakMegabytes.toFixed(0),
          run.kilobytesOutEach.toFixed(1),
          (read / pages / 1000).toFixed(1),
        ];
      });
    }
  }
}
