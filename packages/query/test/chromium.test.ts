import { lacks, launchChromium, openOfflinePage, seededRandom } from "@tagmill/testing";
import { parse } from "@tagmill/tree";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import "../src/dom.js";
import { closest, matches } from "../src/index.js";
import { FORM_STATES, randomForm, randomMarkup, randomSelector } from "./random-selectors.js";

const PAGES = Number(process.env.TAGMILL_ROUNDS ?? 40);

/** Runs both here and in the browser: each selector from the document and from every fifth element. */
function answers(document, selectors, find, test, climb) {
  const all = [...document.getElementsByTagName("*")];
  const places = new Map(all.map((element, index) => [element, index]));
  const roots = all.filter((_, index) => index % 5 === 2);
  return selectors.map((selector) => [
    ...[document, ...roots].map((root) =>
      find(root, selector)
        .map((found) => places.get(found))
        .join(),
    ),
    roots.map((root) => `${test(root, selector)} ${places.get(climb(root, selector))}`).join(),
  ]);
}

describe.skipIf(lacks("chromium"))("Chromium", () => {
  let browser;
  let page;
  beforeAll(async () => {
    browser = await launchChromium();
    page = await openOfflinePage(browser);
  });
  afterAll(() => browser?.close());

  async function disagreements(html: string, selectors: string[]) {
    const theirs = JSON.parse(
      await page.evaluate(`document.open(); document.write(${JSON.stringify(html)}); document.close();
        JSON.stringify((${answers})(document, ${JSON.stringify(selectors)},
          (root, s) => [...root.querySelectorAll(s)], (root, s) => root.matches(s), (root, s) => root.closest(s)))`),
    );
    const ours = answers(parse(html), selectors, (root, selector) => root.querySelectorAll(selector), matches, closest);
    return selectors.flatMap((selector, index) => {
      const root = ours[index].findIndex((answer, at) => answer !== theirs[index][at]);
      return root < 0 ? [] : { html, selector, root, ours: ours[index][root], theirs: theirs[index][root] };
    });
  }

  it("agrees on random selectors", async () => {
    for (let seed = 0; seed < PAGES; seed++) {
      const random = seededRandom(seed);
      const html = (seed % 4 ? "<!doctype html>" : "") + randomMarkup(random);
      expect(
        await disagreements(
          html,
          Array.from({ length: 60 }, () => randomSelector(random)),
        ),
      ).toEqual([]);
    }
  });

  it("agrees on the states of random forms", async () => {
    for (let seed = 0; seed < PAGES * 3; seed++) {
      expect(await disagreements(`<!doctype html>${randomForm(seededRandom(seed))}`, FORM_STATES)).toEqual([]);
    }
  });
});
