import { lacks } from "@tagmill/testing";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { SCENES, showScene, startSite } from "./site.js";

describe.skipIf(lacks("chromium"))("every view", () => {
  let site;
  beforeAll(async () => {
    site = await startSite();
  });
  afterAll(() => site.close());

  test.each([
    ["a desktop, in light", { colorScheme: "light" }],
    ["a phone, in dark", { colorScheme: "dark", viewport: { width: 360, height: 740 } }],
  ])("passes axe and fits the width of %s", { timeout: 400_000 }, async (_, options) => {
    const visit = await site.visit(options);
    const findings = [];
    for (const scene of SCENES) {
      await showScene(visit, scene);
      const row = visit.panel.locator(".row").first();
      if (await row.count()) await row.click();
      findings.push(...(await visit.audit()).map((finding) => `${scene}: ${finding}`));
      const overflows = await visit.page.evaluate(() =>
        [...document.querySelectorAll("html, .pane, .view")].some((box) => box.scrollWidth > box.clientWidth),
      );
      if (overflows) findings.push(`${scene}: too wide`);
    }
    expect([...findings, ...visit.faults]).toEqual([]);
  });
});
