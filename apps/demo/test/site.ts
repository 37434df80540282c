import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { lacks, launchChromium, launchFirefox, repositoryPath } from "@tagmill/testing";
import type { BrowserContext, BrowserContextOptions } from "playwright-core";
import sirv from "sirv";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect } from "vitest";
import { Visit } from "./visit.js";

export const DIST: string = repositoryPath("apps/demo/dist");
const SUB_PATH = "/some/sub-path";
/** The site's page without its security policy, to show that the code does not lean on it. */
export const UNGUARDED = "unguarded.html";
/** A link that puts everything back as a first visit finds it. */
const START = "#v=1&sample=news";

export type BrowserName = "chromium" | "firefox";

export const BOTH: BrowserName[] = ["chromium", "firefox"];

export interface Site {
  url: string;
  /** A new visitor, unless `context` is that of an earlier one. */
  visit(options?: BrowserContextOptions & { path?: string; context?: BrowserContext }): Promise<Visit>;
  /** Closes every visitor's tabs but those of `kept`, and returns the faults of all. */
  endVisits(kept?: Visit): Promise<string[]>;
  close(): Promise<void>;
}

/** Returns the server's origin. */
export async function listen(server: Server): Promise<string> {
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

/** Serves the built site from a sub-path, as GitHub Pages does, and starts a browser for it. */
export async function startSite(name: BrowserName = "chromium"): Promise<Site> {
  const files = sirv(DIST);
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(`${SUB_PATH}/`)) return void response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    if (request.url !== `/${UNGUARDED}`) return void files(request, response);
    const page = readFileSync(join(DIST, "index.html"), "utf8").replace(/<meta http-equiv[^>]*>/, "");
    response.writeHead(200, { "content-type": "text/html" }).end(page);
  });
  const url = `${await listen(server)}${SUB_PATH}/`;
  const downloads = name === "firefox" ? mkdtempSync(join(tmpdir(), "tagmill-test-")) : undefined;
  const browser = await (downloads ? launchFirefox(downloads) : launchChromium());
  const visits: Visit[] = [];
  return {
    url,
    async visit({ path = "", context: given, ...options } = {}) {
      const context = given ?? (await browser.newContext({ viewport: { width: 1440, height: 900 }, ...options }));
      const visit = new Visit(await context.newPage(), { url, pages: [url, url + UNGUARDED], downloads });
      visits.push(visit);
      await visit.page.goto(url + path);
      await visit.settle();
      return visit;
    },
    async endVisits(kept) {
      const faults = visits.flatMap((visit) => visit.faults.splice(0));
      const ended = visits.splice(0, visits.length, ...(kept ? [kept] : [])).filter((visit) => visit !== kept);
      for (const context of new Set(ended.map(({ page }) => page.context()))) await context.close();
      return faults;
    },
    async close() {
      await browser.close();
      server.close();
      if (downloads) rmSync(downloads, { recursive: true, force: true });
    },
  };
}

interface Setting {
  browsers: BrowserName[];
  /** Whether each test has a new visitor. Otherwise they share a tab, which is several times quicker. */
  isPrivate?: boolean;
}

/** A suite for each browser, whose tests start from the first sample and fail on any fault in any of the site's tabs. */
export function describeVisits(
  title: string,
  { browsers, isPrivate }: Setting,
  begin: (visit: Visit, site: Site) => void,
  define: () => void,
): void {
  for (const name of browsers) {
    describe.skipIf(lacks(name))(`${title}, in ${name}`, () => {
      let site: Site;
      let shared: Visit | undefined;
      beforeAll(async () => {
        site = await startSite(name);
      });
      afterAll(() => site.close());
      beforeEach(async () => {
        await shared?.follow(START);
        const visit = shared ?? (await site.visit());
        if (!isPrivate) shared = visit;
        begin(visit, site);
      });
      afterEach(async ({ task }) => {
        if (task.result?.state === "fail") shared = undefined;
        expect(await site.endVisits(shared)).toEqual([]);
      });
      define();
    });
  }
}
