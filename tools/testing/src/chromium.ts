import type { Browser, Page } from "playwright-core";
import { chromiumPath } from "./needs.js";

export async function launchChromium(): Promise<Browser> {
  const { chromium } = await import("playwright-core");
  return chromium.launch({
    executablePath: chromiumPath(),
    // Nothing but this machine can be looked up, whatever a page or the browser itself asks for.
    args: ["--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1"],
  });
}

/** A blank page whose every request is refused, for asking Chromium about real pages. */
export async function openOfflinePage(browser: Browser): Promise<Page> {
  const page = await browser.newPage();
  await page.route("**/*", (route) => route.abort());
  return page;
}
