import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import axe from "axe-core";
import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";

const PATIENCE_MS = 60_000;
/** CodeMirror's remark on measuring a very long line more than a few times. */
const HARMLESS = /^Viewport failed to stabilize|^Measure loop restarted/;

export function eventually<Value>(read: () => Value): ReturnType<typeof expect.poll<Value>> {
  return expect.poll(read, { timeout: PATIENCE_MS });
}

/** One visitor's tab, with what a visitor can do in it. */
export class Visit {
  /** Console errors and warnings, uncaught errors, and requests for anything but the site's own files. */
  readonly faults: string[] = [];
  readonly source: Locator;
  readonly panel: Locator;
  readonly toast: Locator;

  constructor(
    readonly page: Page,
    private readonly site: { url: string; pages: string[]; downloads?: string },
  ) {
    this.source = page.getByRole("textbox", { name: "HTML source" });
    this.panel = page.getByRole("tabpanel");
    this.toast = page.locator(".toast");
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("console", (message) => {
      if (/error|warning/.test(message.type()) && !HARMLESS.test(message.text())) this.faults.push(message.text());
    });
    page.on("pageerror", (error) => this.faults.push(error.message));
    page.on("request", (request) => {
      const address = request.url();
      const isOwn = site.pages.includes(address.split("#")[0]) || address.startsWith(`${site.url}assets/`);
      if (!isOwn && !/^(?:blob|data|about):/.test(address)) this.faults.push(`request for ${address}`);
    });
  }

  /** Waits for the view's result, and for some frames more: a virtual list measures itself before it draws. */
  async settle(): Promise<void> {
    await this.page.evaluate(async () => {
      for (let calm = 0; calm < 5; ) {
        await new Promise(requestAnimationFrame);
        calm = document.querySelector(".view") && !document.querySelector('[aria-busy="true"]') ? calm + 1 : 0;
      }
    });
  }

  /** Opens a link in this tab, and puts away the notice of that. */
  async follow(fragment: string): Promise<void> {
    await this.page.bringToFront();
    await this.page.evaluate(async (hash) => {
      history.replaceState(null, "", location.pathname);
      const followed = new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
      location.hash = hash;
      await followed;
      await new Promise(requestAnimationFrame);
      document.querySelector<HTMLElement>("[aria-label=Dismiss]")?.click();
      (document.activeElement as HTMLElement).blur();
    }, fragment);
    await this.settle();
  }

  async press(role: "tab" | "radio" | "button" | "checkbox", name: string | RegExp): Promise<void> {
    await this.page.getByRole(role, { name, exact: true }).first().click();
    await this.settle();
  }

  /** Types over all that an editor holds. */
  async type(text: string, editor: Locator = this.source): Promise<void> {
    await editor.focus();
    for (const key of ["ControlOrMeta+a", "Delete"]) await this.page.keyboard.press(key);
    await this.page.keyboard.insertText(text);
  }

  /** Pastes where the focus is. */
  async paste(text: string): Promise<void> {
    await this.page.evaluate((pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", pasted);
      // Firefox ignores the data that a script gives to a ClipboardEvent.
      const event = Object.assign(new Event("paste", { bubbles: true, cancelable: true }), { clipboardData });
      document.activeElement?.dispatchEvent(event);
    }, text);
    await this.settle();
  }

  async ask(kind: string, text: string): Promise<void> {
    await this.press("tab", "Query");
    await this.press("radio", kind);
    await this.type(text, this.page.getByRole("textbox", { name: kind }));
    await this.settle();
  }

  async choose(name: string, content: Buffer | string, input = "Open file"): Promise<void> {
    const file = { name, buffer: Buffer.from(content), mimeType: "application/octet-stream" };
    await this.page.getByLabel(input).setInputFiles(file);
  }

  /** Chooses a page's file, and waits for its result. */
  async open(name: string, content: Buffer | string): Promise<void> {
    await this.choose(name, content);
    await this.page.locator(".source-pane").getByText(name, { exact: true }).waitFor();
    await this.settle();
  }

  async download(label: string, button = `Download ${label}`): Promise<string> {
    const click = (): Promise<void> => this.page.getByRole("button", { name: button }).click();
    const folder = this.site.downloads;
    if (folder === undefined) {
      const [download] = await Promise.all([this.page.waitForEvent("download"), click()]);
      return readFileSync(await download.path(), "utf8");
    }
    const earlier = readdirSync(folder);
    const isNew = (name: string): boolean =>
      !earlier.includes(name) && !name.endsWith(".part") && statSync(join(folder, name)).size > 0;
    await click();
    await eventually(() => readdirSync(folder).some(isNew)).toBe(true);
    return readFileSync(join(folder, readdirSync(folder).find(isNew) as string), "utf8");
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.settle();
  }

  /** The cells of the table that is shown. */
  rows(): Promise<string[][]> {
    return this.panel
      .locator("tbody tr")
      .evaluateAll((all: HTMLTableRowElement[]) => all.map((row) => [...row.cells].map((cell) => cell.textContent)));
  }

  /** The text that is marked in the source. */
  async marked(tone: string): Promise<string> {
    return (await this.source.locator(`.mark-${tone}`).allTextContents()).join("");
  }

  /** Whether an editor is scrolled to the start of its chosen text. */
  showsChosen(editor: Locator = this.source): Promise<boolean> {
    return editor.evaluate((content) => {
      const place = content.querySelector(".mark-chosen")?.getClientRects()[0];
      const frame = (content.parentElement as Element).getBoundingClientRect();
      return place !== undefined && place.top >= frame.top && place.bottom <= frame.bottom;
    });
  }

  /** Clicks a text in the preview, with the mouse. */
  async clickInPreview(text: string, nth = 0): Promise<void> {
    const inFrame = this.page.frameLocator("iframe").getByText(text).nth(nth);
    const middle = await inFrame.evaluate((element) => {
      const range = element.ownerDocument.createRange();
      range.selectNodeContents(element);
      const { left, top, height } = range.getClientRects()[0];
      return { x: left + 4, y: top + height / 2 };
    });
    const { x, y } = await this.page.getByRole("application").evaluate((box, point) => {
      box.scrollIntoView({ block: "nearest" });
      box.scrollTop = point.y - 50;
      const { left, top } = (box.firstElementChild as Element).getBoundingClientRect();
      return { x: left + point.x, y: top + point.y };
    }, middle);
    await this.page.mouse.click(x, y);
  }

  /** Clicks a value and names it. */
  async pick(text: string, name: string, nth = 0): Promise<void> {
    await this.clickInPreview(text, nth);
    await this.page.locator(".naming input:focus").waitFor();
    await this.page.keyboard.type(`${name}\n`);
    await this.page.getByRole("button", { name: `Remove the field ${name}` }).waitFor();
    await this.settle();
  }

  /** Every finding of axe, whatever its impact. */
  async audit(): Promise<string[]> {
    await this.page.evaluate(`if (!window.axe) { ${axe.source} }`);
    const { violations } = await this.page.evaluate<axe.AxeResults>("axe.run({ preload: false, iframes: false })");
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    );
  }
}
