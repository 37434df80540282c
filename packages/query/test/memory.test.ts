import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { parse } from "@tagmill/tree";
import { expect, it } from "vitest";
import { evaluate, scrape, structuredData, tables } from "../src/index.js";

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");
const PAGE_SIZE = 2_000_000;
const LONG = "long enough for the engine to slice";

function readPage(number: number) {
  const document = parse(`<p class="h-a-type-with-a-long-name" lang=de-x-a-long-tag-${number} title="${LONG};${LONG}"
    itemscope itemtype="${LONG.replaceAll(" ", "-")}"><b class=p-name itemprop=name>${LONG}</b><i>1.000</i></p>
    <table><tr><td>${LONG}</table><meta property=og:title content="${LONG}"><a rel=a-long-relation-name href=x>${LONG}</a>
    <script type=application/ld+json>{"a":"${LONG}"}</script><script type=application/ld+json>{${LONG}</script>
    <!--${"x".repeat(PAGE_SIZE)}-->`);
  const fields = {
    text: 'string(content("b"))',
    number: 'decimal(content("i"))',
    bad: { value: 'date(content("b"))', optional: true },
  };
  return [
    scrape(document, { fields }),
    evaluate(document, 'split(attrVal("p", "title"), ";")'),
    tables(document)[0].rows,
    structuredData(document),
  ];
}

it("results and failures do not keep their pages alive", () => {
  const heap = () => {
    collectGarbage();
    const { heapUsed, external } = process.memoryUsage();
    return heapUsed + external;
  };
  readPage(0);
  const before = heap();
  const kept = Array.from({ length: 20 }, (_, number) => readPage(number));
  expect(heap() - before).toBeLessThan(5 * PAGE_SIZE);
  expect(kept).toHaveLength(20);
});
