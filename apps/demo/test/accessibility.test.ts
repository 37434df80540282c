import { lacks } from "@tagmill/testing";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { startSite } from "./site.js";

/** Each form of each view, as the sample, tab and choice that lead to it. */
const SCENES = [
  ["News page", "Article"],
  ["News page", "Article", "Blocks"],
  ["Japanese page", "Article", "Markdown"],
  ["Chinese page", "Article", "Metadata"],
  ["Manual", "Article"],
  ["Shop listing", "Query"],
  ["Shop listing", "Pick"],
  ["Crossed tags", "Repairs"],
  ["Crossed tags", "Repairs", "Policies side by side"],
  ["Shop listing", "Tree"],
  ["Crossed tags", "Tokens"],
  ["Forum thread", "Data"],
  ["hCard and event", "Data"],
  ["Table with spans", "Data"],
  ["News page", "Layout"],
];

describe.skipIf(lacks("chromium"))("every view", () => {
  let site;
  beforeAll(async () => {
    site = await startSite();
  });
  afterAll(() => site.close());

  test.each([
    ["a desktop, in light", { colorScheme: "light" }, 24],
    ["a phone, in dark", { colorScheme: "dark", viewport: { width: 360, height: 740 } }, 44],
  ])("passes axe, fits and can be pressed on %s", { timeout: 400_000 }, async (_, options, leastHeight) => {
    const visit = await site.visit(options);
    const findings = [];
    for (const scene of SCENES) {
      const [sample, tab, choice] = scene;
      await visit.press("button", sample);
      await visit.press("tab", tab);
      if (choice) await visit.press("radio", choice);
      if (tab === "Pick") {
        await visit.pick("Burr coffee mill", "name");
        await visit.clickInPreview("Cast-iron teapot");
      }
      const row = visit.panel.locator(".row").first();
      if (await row.count()) await row.click();
      const misfits = await visit.page.evaluate((least) => {
        const all = (selector) => [...document.querySelectorAll(selector)];
        const wide = all("html, .pane, .view").filter((box) => box.scrollWidth > box.clientWidth);
        const low = all("button, select, [type=radio]").filter(
          ({ offsetHeight }) => offsetHeight && offsetHeight < least,
        );
        return [...wide.map((box) => `too wide: ${box.className}`), ...low.map((one) => `too low: ${one.outerHTML}`)];
      }, leastHeight);
      findings.push(...[...(await visit.audit()), ...misfits].map((finding) => `${scene}: ${finding}`));
    }
    expect([...findings, ...visit.faults]).toEqual([]);
  });
});
