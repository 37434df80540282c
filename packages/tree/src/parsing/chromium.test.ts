import { corpusPages, dumpTree, lacks, launchChromium, openOfflinePage, seededRandom, tagSoup } from "@tagmill/testing";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { parse } from "../index.js";

/** Where Chromium 156 departs from the standard. `pattern` finds soup that might meet the rule. */
const DEPARTURES = [
  {
    rule: "one end tag closes one form",
    pattern: /<\/form.*<form.*<\/form/s,
    example: "<form><object></form></object><form></form>x",
    html: "<body><form><object></object><form></form>x</form></body>",
  },
  {
    rule: "search is a special element",
    pattern: /<search/,
    example: "<i><search></i>",
    html: "<body><i></i><search><i></i></search></body>",
  },
  { rule: "NUL opens the body", pattern: /\0/, example: "\0<title></title>", html: "<body><title></title></body>" },
  {
    rule: "a reference to a space is white space",
    pattern: /^(<!doctype html>)?\s*&#32;/,
    example: "&#32;",
    html: "<body></body>",
  },
  {
    rule: "head is ignored in noscript",
    pattern: /<noscript.*<head/s,
    example: "<noscript><head><noscript>",
    html: "<head><noscript></noscript></head><body></body>",
  },
  {
    rule: "an end tag in SVG keeps its lower case",
    pattern: /<foreignObject.*<svg.*<\/foreignObject/s,
    example: "<foreignObject><svg></foreignObject>x",
    html: "<body><foreignobject><svg></svg></foreignobject>x</body>",
  },
  {
    rule: "a form in a template closes what is inside it",
    pattern: /<template.*<\/form/s,
    example: "<body><template><form><dl></form>x",
    html: "<body><template><form><dl></dl></form>x</template></body>",
  },
  {
    rule: "title does not decide what a template holds",
    pattern: /<template.*<title/s,
    example: "<body><template><title></title><tr>",
    html: "<body><template><title></title><tr></tr></template></body>",
  },
  {
    rule: "white space after the body reopens formatting",
    pattern: /<\/(body|html)>(<[!?/h][^>]*>)*(\s|&#32;)/,
    example: "<p><i></p></body> ",
    html: "<body><p><i></i></p><i> </i></body>",
  },
];

const SOUPS = Number(process.env.TAGMILL_SOUPS ?? 4000);

describe.skipIf(lacks("chromium"))("beside Chromium's DOMParser", () => {
  let browser;
  let page;
  beforeAll(async () => {
    browser = await launchChromium();
    page = await openOfflinePage(browser);
    await page.evaluate(`window.dumpTree = ${dumpTree}`);
  });
  afterAll(() => browser?.close());

  async function differences(pages) {
    const results = await page.evaluate(
      (sources) =>
        JSON.stringify(
          JSON.parse(sources).map((html) => {
            const document = new DOMParser().parseFromString(html, "text/html");
            return [window.dumpTree(document), document.documentElement.outerHTML, document.compatMode];
          }),
        ),
      JSON.stringify(pages),
    );
    return JSON.parse(results).flatMap((expected, index) => {
      const document = parse(pages[index]);
      const actual = [dumpTree(document), document.documentElement.outerHTML, document.compatMode];
      const part = actual.findIndex((value, at) => value !== expected[at]);
      return part < 0 ? [] : [{ html: pages[index], expected: expected[part], actual: actual[part] }];
    });
  }

  test("tag soup gives the same tree, serialization and mode", async () => {
    const random = seededRandom(3);
    const soups = Array.from({ length: SOUPS }, () => tagSoup(random, 40, ["search", "\0"]));
    const comparable = soups.filter((html) => !DEPARTURES.some(({ pattern }) => pattern.test(html)));
    expect(comparable.length).toBeGreaterThan(SOUPS * 0.8);
    expect(await differences(comparable)).toEqual([]);
  });

  test("selectedcontent is filled alike", async () => {
    const selects = [
      "<option><b>X</b></option><button><selectedcontent>Y</selectedcontent></button>",
      "<selectedcontent>a</selectedcontent><selectedcontent>b</selectedcontent><option>X",
      "<selectedcontent>a</selectedcontent><option disabled>X",
    ];
    const pages = ["<select>", "<select size=3>", "<select multiple>"].flatMap((tag) =>
      selects.map((content) => tag + content),
    );
    expect(await differences(pages)).toEqual([]);
  });

  test.each(DEPARTURES)("the standard overrules it: $rule", async ({ example, html }) => {
    expect(parse(example).documentElement.innerHTML.replace("<head></head>", "")).toBe(html);
  });

  test.skipIf(lacks("data"))(
    "real pages give the same tree, serialization and mode",
    { timeout: 600_000 },
    async () => {
      for (const { id, html } of corpusPages("speed")) expect((await differences([html()])).length, id).toBe(0);
    },
  );
});
