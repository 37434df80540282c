import { type ChildProcessWithoutNullStreams, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { Agent, createServer, request } from "node:http";
import type { AddressInfo } from "node:net";
import { devNull } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { COMMAND, inFolder, savedBytes, writeFiles } from "./command.js";

const CLIENTS = 32;
const BATCH_PAGES = 20_000;
const SITE_PAGES = 10_000;
const LINKS_A_PAGE = 10;

function startCommand(...words: string[]): ChildProcessWithoutNullStreams {
  return spawn(process.execPath, [COMMAND, ...words]);
}

/** Zero once the process has ended. */
async function residentMegabytes({ pid }: ChildProcessWithoutNullStreams): Promise<number> {
  const { stdout } = await promisify(execFile)("ps", ["-o", "rss=", "-p", String(pid)]).catch(() => ({ stdout: "" }));
  return Math.round((Number(stdout) * 1024) / 1e6);
}

/** Runs a batch to its end, which must be that of `pages` pages. */
async function runToEnd(pages: number, ...words: string[]): Promise<{ rate: number; peak: number }> {
  const began = performance.now();
  const child = startCommand(...words);
  const ended = Promise.all([child.stderr.toArray(), once(child, "exit").then(() => performance.now())]);
  let peak = 0;
  for (; child.exitCode === null && child.signalCode === null; await sleep(1000)) {
    peak = Math.max(peak, await residentMegabytes(child));
  }
  const [said, end] = await ended;
  if (!said.join("").includes(`${pages.toLocaleString("en-US")} done`)) throw new Error(said.join("").slice(-2000));
  return { rate: pages / ((end - began) / 1000), peak };
}

function batchRate(pages: string[], count: number): Promise<number> {
  return inFolder(async (folder) => {
    writeFiles(folder, pages, count);
    return (await runToEnd(count, "extract", folder, "--format", "json", "-o", devNull)).rate;
  });
}

/** `extract` as JSON through `tagmill serve`, beside a batch of the same pages. The clients share the cores. */
export async function measureService(htmls: string[], requests: number): Promise<string> {
  const pages = htmls.map(savedBytes);
  const batch = await batchRate(htmls, Math.min(requests, BATCH_PAGES));
  const server = startCommand("serve", "--port", "0");
  const agent = new Agent({ keepAlive: true });
  try {
    const [url] = /http:\S+/.exec(String(await once(server.stderr, "data"))) ?? [];
    server.stderr.resume();
    const memory: Promise<number>[] = [];
    let sent = 0;
    const client = async (): Promise<void> => {
      while (sent < requests) {
        if (++sent % Math.ceil(requests / 10) === 0) memory.push(residentMegabytes(server));
        const asking = request(`${url}/extract?format=json`, { method: "POST", agent }).end(pages[sent % pages.length]);
        const [response] = await once(asking, "response");
        if (response.statusCode !== 200) throw new Error(`the service answered ${response.statusCode}`);
        await once(response.resume(), "end");
      }
    };
    const began = performance.now();
    await Promise.all(Array.from({ length: CLIENTS }, client));
    const rate = requests / ((performance.now() - began) / 1000);
    const share = `${Math.round((100 * rate) / batch)}% of a batch's ${Math.round(batch)}`;
    const megabytes = (await Promise.all(memory)).join(", ");
    return `${requests} requests from ${CLIENTS} clients: ${Math.round(rate)} pages/s, ${share}. MB at each tenth: ${megabytes}`;
  } finally {
    agent.destroy();
    server.kill();
  }
}

/** `--follow` through a site on loopback whose pages are real ones, with links to ten others added. */
export async function measureFollowing(htmls: string[]): Promise<string> {
  const pages = htmls.map((html) => Buffer.from(html.replace(/<base\b[^>]*>/gi, "")));
  const server = createServer(({ url = "" }, response) => {
    const number = Number(/^\/site\/(\d+)$/.exec(url)?.[1]);
    if (!(number < SITE_PAGES)) return void response.writeHead(404).end();
    const others = Array.from({ length: LINKS_A_PAGE }, (_, place) => (number * LINKS_A_PAGE + place + 1) % SITE_PAGES);
    response.writeHead(200, { "content-type": "text/html; charset=utf-8" });
    response.write(`\ufeff${others.map((other) => `<a rel=bench href="/site/${other}">More</a>`).join("")}`);
    return void response.end(pages[number % pages.length]);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const start = `http://127.0.0.1:${(server.address() as AddressInfo).port}/site/0`;
  const options = ["--follow", "a[rel=bench]", "--rate", "100000", "--max-pages", String(SITE_PAGES)];
  try {
    const { rate, peak } = await inFolder((folder) =>
      runToEnd(SITE_PAGES, "extract", start, ...options, "--output-dir", folder),
    );
    return `Following ${SITE_PAGES} pages: ${Math.round(rate)} pages/s, at most ${peak} MB`;
  } finally {
    server.close();
  }
}
