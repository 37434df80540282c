import { elements, type XPathNode, xpath } from "@tagmill/query";
import { type Document, parse } from "@tagmill/tree";
import { median } from "./measure.js";

type Query = (document: Document) => unknown[];

/** Each expression, and the selector that does its job. */
const PAIRS: [expression: string, selector: string][] = [
  ["//a/@href", "a[href]"],
  ["//h2/following-sibling::p[1]", "h2 + p"],
  ["//div//p", "div p"],
  ["//ul/li[1]", "ul > li:first-of-type"],
  ["//*[contains(@class, 'title')]", "[class*=title]"],
];

/** Each turn has new documents, because a document remembers what a query found. Parsing is not timed. */
function cpuMilliseconds(query: Query, pages: string[]): number {
  const documents = pages.map((html) => parse(html));
  const before = process.cpuUsage();
  const found = documents.reduce((sum, document) => sum + query(document).length, 0);
  const { user, system } = process.cpuUsage(before);
  if (found === 0) throw new Error("a query found nothing on any page");
  return (user + system) / 1000;
}

/** For each expression: itself, its time for all the pages, the selector, the selector's time, and their ratio. */
export function xpathRows(pages: string[], rounds: number): string[][] {
  return PAIRS.map(([expression, selector]) => {
    const contenders: Query[] = [
      (document) => xpath<XPathNode[]>(document, expression),
      (document) => elements(document, selector),
    ];
    const turns = Array.from({ length: 2 * rounds }, () => contenders.map((one) => cpuMilliseconds(one, pages)));
    const [ours, theirs] = contenders.map((_, index) => median(turns.slice(rounds).map((turn) => turn[index])));
    return [
      `\`${expression}\``,
      ours.toFixed(1),
      `\`${selector}\``,
      theirs.toFixed(1),
      `${(ours / theirs).toFixed(1)}×`,
    ];
  });
}
