import { corpusPages, lacks, launchChromium, openOfflinePage, pick, seededRandom } from "@tagmill/testing";
import { parse, parseXml } from "@tagmill/tree";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { xpath } from "../src/index.js";
import { randomXPath } from "./random-xpath.js";

const ROUNDS = Number(process.env.TAGMILL_ROUNDS ?? 40);
const NAMESPACES = { svg: "http://www.w3.org/2000/svg", xlink: "http://www.w3.org/1999/xlink", n: "urn:n" };

/** Runs both here and in the browser. A node is written as its place in the document. */
function answers(document, expressions, contextCount, evaluate) {
  const all = [];
  for (const pending = [document]; pending.length > 0; pending.push(...[...all.at(-1).childNodes].reverse()))
    all.push(pending.pop());
  const places = new Map(all.map((node, index) => [node, index]));
  const nodes = all.filter((node) => node.nodeType !== 10);
  const contexts = Array.from(
    { length: contextCount },
    (_, index) => nodes[Math.floor((index * nodes.length) / contextCount)],
  );
  // Chromium puts one element's attributes in no fixed order, which the standard allows.
  const write = (node) =>
    node.nodeType === 2 ? `${String(places.get(node.ownerElement)).padStart(6)}@${node.name}` : places.get(node);
  return expressions.map((expression) =>
    contexts.map((context) => {
      const value = evaluate(context, expression);
      if (!Array.isArray(value)) return `${typeof value} ${value}`;
      const written = value.map(write);
      return `${written.map((one) => Number.parseInt(one, 10))} ${written.filter((one) => typeof one === "string").sort()}`;
    }),
  );
}

function inBrowser(namespaces) {
  return (context, expression) => {
    const run = (type) =>
      (context.ownerDocument ?? context).evaluate(expression, context, (prefix) => namespaces[prefix], type);
    const result = run(0);
    if (result.resultType <= 3) return result[["numberValue", "stringValue", "booleanValue"][result.resultType - 1]];
    const nodes = run(7);
    return Array.from({ length: nodes.snapshotLength }, (_, index) => nodes.snapshotItem(index));
  };
}

function randomTree(random, names, depth = 4) {
  const children = Array.from({ length: 1 + Math.floor(random() * 4) }, () => {
    if (depth === 0 || random() < 0.25) return pick(random, ["x", " 1 ", "2", "x y", "<!--x-->", "<?pi x?>"]);
    const name = pick(random, names);
    const attribute = pick(random, ["", "", ' id="x"', ' title="1"', ' title="x y"', ' viewBox="2"']);
    return `<${name}${attribute}>${randomTree(random, names, depth - 1)}</${name}>`;
  });
  return children.join("");
}

describe.skipIf(lacks("chromium"))("Chromium's document.evaluate", () => {
  let browser;
  let page;
  beforeAll(async () => {
    browser = await launchChromium();
    page = await openOfflinePage(browser);
  });
  afterAll(() => browser?.close());

  async function disagreements(source, type, expressions, contextCount) {
    const theirs = await page.evaluate(
      `(${answers})(new DOMParser().parseFromString(${JSON.stringify(source)}, "${type}"), ${JSON.stringify(expressions)},
        ${contextCount}, (${inBrowser})(${JSON.stringify(NAMESPACES)}))`,
    );
    const document = type === "text/html" ? parse(source) : parseXml(source);
    const ours = answers(document, expressions, contextCount, (context, expression) =>
      xpath(context, expression, { namespaces: NAMESPACES }),
    );
    return expressions.flatMap((expression, index) => {
      const context = ours[index].findIndex((answer, at) => answer !== theirs[index][at]);
      return context < 0
        ? []
        : { expression, context, ours: ours[index][context].slice(0, 99), theirs: theirs[index][context].slice(0, 99) };
    });
  }

  const vocabulary = { attributes: ["id", "title", "viewBox", "TITLE"], texts: ["x", "1", "x y", "", "div"] };

  it("agrees on random expressions in HTML", async () => {
    for (let seed = 0; seed < ROUNDS; seed++) {
      const random = seededRandom(seed);
      const html = `<!doctype html>${randomTree(random, ["div", "div", "span", "b", "svg", "table"]).replaceAll("<?pi x?>", "")}`;
      const expressions = Array.from({ length: 60 }, () =>
        randomXPath(random, { ...vocabulary, names: ["div", "SPAN", "b", "svg", "svg:svg"] }),
      );
      expect.soft(await disagreements(html, "text/html", expressions, 4), html).toEqual([]);
    }
  });

  it("agrees on random expressions in XML", async () => {
    for (let seed = 0; seed < ROUNDS / 2; seed++) {
      const random = seededRandom(seed);
      const xml = `<r xmlns:n="urn:n" n:a="1">${randomTree(random, ["a", "A", "b", "n:a"])}</r>`.replaceAll(
        ' id="',
        ' n:id="',
      );
      const expressions = Array.from({ length: 60 }, () =>
        randomXPath(random, {
          ...vocabulary,
          attributes: ["n:id", "id", "title", "n:*"],
          names: ["a", "A", "b", "n:a", "n:*"],
        }),
      );
      expect.soft(await disagreements(xml, "text/xml", expressions, 4), xml).toEqual([]);
    }
  });

  it.skipIf(lacks("data"))("agrees on real pages", async () => {
    const usual = [
      "//a/@href",
      "//h2/following-sibling::p[1]",
      "//div//p",
      "//li[last()]/a/text()",
      "(//p)[position() < 4]",
      "//tr[td[2]]/td[1]",
      "//*[contains(concat(' ', normalize-space(@class), ' '), ' title ')]",
      "//a[starts-with(@href, '#')][substring(@href, 2) = //*/@id]",
      "//img/ancestor::*[@id][1] | //h1/preceding::a[1]",
      "//svg:svg//@xlink:href",
      "normalize-space(//title)",
      "count(//comment())",
    ];
    const words = {
      names: ["div", "a", "li", "p", "span"],
      attributes: ["id", "class", "href"],
      texts: ["the", "/", "a", ""],
      axes: ["ancestor", "child", "descendant", "following-sibling", "parent", "preceding-sibling"],
    };
    const pages = corpusPages("speed");
    for (let round = 0; round < ROUNDS / 8; round++) {
      const random = seededRandom(round);
      const { id, html } = pages[(round * 53) % pages.length];
      // Chromium takes minutes over an expression that searches the whole page again for each node.
      const generated = Array.from({ length: 40 }, () => randomXPath(random, words)).filter(
        (one) => !/\[.*\/\//.test(one),
      );
      expect.soft(await disagreements(html(), "text/html", [...usual, ...generated], 2), id).toEqual([]);
    }
  });
});
