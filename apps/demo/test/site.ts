import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { launchChromium, repositoryPath } from "@tagmill/testing";
import axe from "axe-core";
import type { BrowserContextOptions, Locator, Page } from "playwright-core";
import sirv from "sirv";
import { afterAll, afterEach, beforeAll, beforeEach, expect } from "vitest";

export const DIST: string = repositoryPath("apps/demo/dist");
const SUB_PATH = "/some/sub-path";
const PATIENCE_MS = 90_000;

export interface Site {
  url: string;
  visit(options?: BrowserContextOptions & { fragment?: string }): Promise<Visit>;
  /** Closes every tab, and returns their faults. */
  endVisits(): Promise<string[]>;
  close(): Promise<void>;
}

/** One visitor's tab, with what a visitor can do in it. */
export class Visit {
  /** Console errors and warnings, uncaught errors, and requests for anything but the site's own files. */
  readonly faults: string[] = [];
  readonly source: Locator;
  readonly panel: Locator;

  constructor(
    readonly page: Page,
    siteUrl: string,
  ) {
    this.source = page.getByRole("textbox", { name: "HTML source" });
    this.panel = page.getByRole("tabpanel");
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("console", (message) => /error|warning/.test(message.type()) && this.faults.push(message.text()));
    page.on("pageerror", (error) => this.faults.push(error.message));
    page.context().on("request", (request) => {
      const address = request.url();
      const isOwn = address.split("#")[0] === siteUrl || address.startsWith(`${siteUrl}assets/`);
      if (!isOwn && !address.startsWith("blob:")) this.faults.push(`request for ${address}`);
    });
  }

  async settle(): Promise<void> {
    await this.page.locator('.view[aria-busy="false"]').waitFor();
    // A virtual list measures itself before it draws.
    await this.page.evaluate(async () => {
      for (let frame = 0; frame < 6; frame++) await new Promise(requestAnimationFrame);
    });
  }

  async press(role: "tab" | "radio" | "button" | "checkbox", name: string | RegExp): Promise<void> {
    await this.page.getByRole(role, { name, exact: true }).click();
    await this.settle();
  }

  async type(text: string, editor: Locator = this.source): Promise<void> {
    await editor.focus();
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(text);
  }

  async open(name: string, buffer: Buffer, input = "Open file"): Promise<void> {
    await this.page.getByLabel(input).setInputFiles({ name, buffer, mimeType: "application/octet-stream" });
  }

  async download(label: string): Promise<string> {
    const started = this.page.waitForEvent("download");
    await this.page.getByRole("button", { name: `Download ${label}` }).click();
    return readFileSync(await (await started).path(), "utf8");
  }

  /** The text that is marked in the source. */
  async marked(tone: string): Promise<string> {
    return (await this.source.locator(`.mark-${tone}`).allTextContents()).join("");
  }

  /** Every finding of axe, whatever its impact. */
  async audit(): Promise<string[]> {
    await this.page.evaluate(`if (!window.axe) { ${axe.source} }`);
    const { violations } = await this.page.evaluate<axe.AxeResults>("axe.run({ preload: false })");
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    );
  }
}

/** Serves the built site from a sub-path, as GitHub Pages does, and starts a browser for it. */
export async function startSite(): Promise<Site> {
  const files = sirv(DIST);
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(`${SUB_PATH}/`)) return void response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    files(request, response);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}/`;
  const browser = await launchChromium();
  const visits: Visit[] = [];
  return {
    url,
    async visit({ fragment = "", ...options } = {}) {
      const context = await browser.newContext({ viewport: { width: 1440, height: 900 }, ...options });
      const visit = new Visit(await context.newPage(), url);
      visits.push(visit);
      await visit.page.goto(url + fragment);
      await visit.settle();
      return visit;
    },
    async endVisits() {
      for (const { page } of visits) await page.context().close();
      return visits.splice(0).flatMap(({ faults }) => faults);
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}

/** Gives each test of a suite a new visit, and fails it on any fault in any of the site's tabs. */
export function visitForEachTest(begin: (visit: Visit, site: Site) => void): void {
  let site: Site;
  beforeAll(async () => {
    site = await startSite();
  });
  afterAll(() => site.close());
  beforeEach(async () => begin(await site.visit(), site));
  afterEach(async () => expect(await site.endVisits()).toEqual([]));
}

/** Each form of each view, as the sample, tab and choice that lead to it. */
export const SCENES: [sample: string, tab: string, choice?: string | RegExp][] = [
  ["News page", "Article"],
  ["News page", "Article", "Blocks"],
  ["Japanese page", "Article", "Markdown"],
  ["Chinese page", "Article", "Metadata"],
  ["Shop listing", "Query"],
  ["Crossed tags", "Repairs"],
  ["Crossed tags", "Repairs", "Policies side by side"],
  ["Shop listing", "Tree"],
  ["Crossed tags", "Tokens"],
  ["hCard and event", "Data"],
  ["Table with spans", "Data"],
  ["News page", "Layout"],
];

export async function showScene(visit: Visit, [sample, tab, choice]: (typeof SCENES)[number]): Promise<void> {
  await visit.press("button", sample);
  await visit.press("tab", tab);
  if (choice) await visit.press("radio", choice);
}
