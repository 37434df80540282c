import { expect, test } from "vitest";
import { bundle, gzippedKilobytes } from "./bundle-sizes.js";

const load = (code) => import(`data:text/javascript;base64,${Buffer.from(code).toString("base64")}`);

test("the lite parser with selectors is under 65 kB in a bundle, and works there", async () => {
  const code = bundle('export { parse } from "@tagmill/tree/lite"; export { elements } from "@tagmill/query";');
  expect(gzippedKilobytes(code)).toBeLessThan(65);
  const { parse, elements } = await load(code);
  const [link] = elements(parse("<p><a href=b>&eacute;", { url: "https://example.com/" }), "p > a");
  expect([link.textContent, link.href]).toEqual(["é", "https://example.com/b"]);
  for (const words of [[new Uint8Array(1)], ["", { repair: "split" }], ["", { onRepair: console.log }]]) {
    expect(() => parse(...words)).toThrow('import parse from "@tagmill/tree"');
  }
});

test("a bundler keeps the methods that @tagmill/query/dom adds", async () => {
  const { parse } = await load(bundle('export { parse } from "@tagmill/tree/lite"; import "@tagmill/query/dom";'));
  expect(parse("<p>a").querySelector("p").textContent).toBe("a");
});

test("selectors bring no XPath, dates or prices into a bundle", () => {
  const marks = ["following-sibling", "listopada", "versand", "uhr"];
  const held = (names) => marks.filter((mark) => bundle(`export { ${names} } from "@tagmill/query";`).includes(mark));
  expect(held("evaluate")).toEqual(marks);
  expect(held("elements")).toEqual([]);
});
