import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { extract } from "@tagmill/content-extraction";
import { lacks } from "@tagmill/testing";
import { parse } from "@tagmill/tree";
import { parseDocument } from "htmlparser2";
import * as parse5 from "parse5";
import { archiveRows, fileRows } from "./batches.js";
import { BUNDLES, bundle, gzippedKilobytes } from "./bundle-sizes.js";
import { CHEERIO_PROGRAMS } from "./cheerio-programs.js";
import { COMPARISONS, PARSE5_OPTIONS } from "./comparisons.js";
import { bytesKeptEach, race } from "./measure.js";
import { loadPageSets, type PageSet } from "./page-sets.js";
import { compareStartUp, measureStream } from "./processes.js";
import { compareReaders } from "./readers.js";
import { measureFollowing, measureService } from "./serving.js";
import { WRITING } from "./writing.js";
import { xpathRows } from "./xpath.js";

const RACES = [...COMPARISONS, ...CHEERIO_PROGRAMS, ...WRITING];
const RESULTS = 10_000;

const { values: options, positionals: keys } = parseArgs({
  allowPositionals: true,
  options: {
    pages: { type: "string", default: "30000,300000" },
    jobs: { type: "string", default: "2" },
    outputs: { type: "string", default: "jsonl" },
    requests: { type: "string", default: "100000" },
    rounds: { type: "string", default: "5" },
    "by-script": { type: "boolean", default: false },
  },
});

function isChosen(key: string): boolean {
  return keys.length === 0 || keys.includes(key);
}

function printRow(...cells: string[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}

function printHeader(...titles: string[]): void {
  console.log();
  printRow(...titles);
  printRow(...titles.map(() => "---"));
}

function compareSpeed(sets: PageSet[]): void {
  printHeader("Work", "Pages", "Tagmill MB/s", "Peer", "Peer MB/s", "Ratio");
  for (const { title, tagmill, peers, peerTurn = "median" } of RACES.filter(({ key }) => isChosen(key))) {
    for (const { name, pages, megabytes } of sets) {
      const [{ median: ours }, ...others] = race([tagmill, ...Object.values(peers)], pages, Number(options.rounds));
      const theirs = others.map((turns) => turns[peerTurn]);
      const rate = (seconds: number): string => (megabytes / seconds).toFixed(megabytes / seconds < 20 ? 1 : 0);
      Object.keys(peers).forEach((peer, index) => {
        printRow(title, name, rate(ours), peer, rate(theirs[index]), `${(theirs[index] / ours).toFixed(1)}×`);
      });
    }
  }
}

function compareMemory(sets: PageSet[]): void {
  const parsers = [parse, (html: string): unknown => parse5.parse(html, PARSE5_OPTIONS), parseDocument];
  printHeader("Memory kept by the trees, over the source's size", "Tagmill", "parse5", "htmlparser2");
  for (const { name, pages, megabytes } of sets) {
    const pageBytes = (megabytes * 1e6) / pages.length;
    const kept = parsers.map((parser) => bytesKeptEach((index) => parser(pages[index]), pages.length));
    printRow(name, ...kept.map((bytes) => `${(bytes / pageBytes).toFixed(2)}×`));
  }
}

function compareXPath({ name, pages }: PageSet): void {
  printHeader(`XPath on ${name}`, "ms", "Selector", "ms", "XPath over selector");
  for (const row of xpathRows(pages, Number(options.rounds))) printRow(...row);
}

function compareSizes(): void {
  printHeader("In a browser bundle", "kB, minified and gzipped");
  for (const [title, program] of Object.entries(BUNDLES)) printRow(title, gzippedKilobytes(bundle(program)).toFixed(1));
}

async function compareFiles(sets: PageSet[]): Promise<void> {
  printHeader("`extract --format json`", "Files", "CPU ms a page", "Readability on linkedom", "Ratio");
  for (const set of sets) for await (const row of fileRows(set, Number(options.rounds))) printRow(...row);
}

async function measureArchives(set: PageSet): Promise<void> {
  const [pages, jobs, outputs] = [options.pages, options.jobs, options.outputs].map((list) => list.split(","));
  printHeader("Pages", "Output", "Workers", "Seconds", "Pages/s", "CPU ms a page", "Peak MB", "kB out", "kB in");
  for await (const row of archiveRows(set, { pages: pages.map(Number), jobs, outputs })) printRow(...row);
}

function measureResults({ name, pages, megabytes }: PageSet): void {
  // A copy of its own for each, as in a crawl, so that a result which kept its page would be seen to.
  const kept = bytesKeptEach((index) => extract(`${pages[index % pages.length]}<!--${index}-->`), RESULTS);
  const [result, page] = [kept / 1000, (megabytes * 1000) / pages.length].map(Math.round);
  console.log(`\nEach of ${RESULTS} extractions of ${name} keeps ${result} kB; a page is ${page} kB`);
}

if (lacks("data")) process.exit(2);
const sets = loadPageSets(options["by-script"]);
console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}`);
for (const { name, pages, megabytes } of sets)
  console.log(`${name}: ${pages.length} pages, ${megabytes.toFixed(1)} MB`);
if (RACES.some(({ key }) => isChosen(key))) compareSpeed(sets);
if (isChosen("readers")) {
  printHeader("Reader", "Pages", "ms a page", "`extract`, ms a page", "Ratio");
  for (const row of compareReaders(sets, Number(options.rounds))) printRow(...row);
}
if (isChosen("memory")) compareMemory(sets);
if (isChosen("xpath")) compareXPath(sets[0]);
if (isChosen("size")) compareSizes();
if (isChosen("results")) measureResults(sets[0]);
if (isChosen("start")) console.log(`\n${compareStartUp()}`);
if (isChosen("stream")) console.log(`\n${measureStream()}`);
if (isChosen("files")) await compareFiles(sets);
if (isChosen("batch")) await measureArchives(sets[0]);
if (isChosen("service")) console.log(`\n${await measureService(sets[0].pages, Number(options.requests))}`);
if (isChosen("follow")) console.log(`\n${await measureFollowing(sets[0].pages)}`);
