import { chunk, extract, learnTemplate, toMarkdown } from "@tagmill/content-extraction";
import { events, normalize } from "@tagmill/normalizer";
import { elements, evaluate, readMoney, records, structuredData, tables, xpath } from "@tagmill/query";
import { findDates } from "@tagmill/query/internal";
import { Tokenizer } from "@tagmill/tokenizer";
import { outline, parse, serialize } from "@tagmill/tree";
import { parseAs } from "@tagmill/tree/internal";
import { CHEERIO_LOOPS } from "./cheerio-loops.js";
import { EDIT_LOOPS } from "./edit-loops.js";
import { TYPED_DATA_OPERATIONS } from "./typed-data.js";

const SELECTORS = [
  "div div p",
  "*:has(h1)",
  "*:has(~ h1)",
  ":nth-last-of-type(2n)",
  "h1 ~ * ~ *",
  ".c1, [a1]",
  ":lang(en), :dir(rtl), :disabled",
  ":contains('xy')",
];

const XPATHS = [
  "//a/@href",
  "//div//p",
  "//*/following-sibling::*[1]",
  "//*/preceding::*[1] | //*/following::*",
  "//*[ancestor::table or .//h1]",
  "//*[count(preceding-sibling::*) = 2][last()]",
  "//*[@id = //@id]",
  "//*[contains(., 'xy')]",
];

function tokenizeInChunks(html: string): void {
  const tokenizer = new Tokenizer({ onError: () => undefined });
  for (let at = 0; at < html.length; at += 16) tokenizer.write(html.slice(at, at + 16));
  tokenizer.end();
}

/** All that Tagmill does with a page. */
export const OPERATIONS: Record<string, (html: string) => unknown> = {
  tokens: tokenizeInChunks,
  standard: (html) => parse(html),
  log: (html) => parse(html, { onRepair: () => undefined }),
  split: (html) => [parse(html, { repair: "split" }), normalize(html).repairs],
  nearest(html) {
    for (const event of events(html)) event.toString();
    return parse(html, { repair: "nearest" });
  },
  serialize(html) {
    const document = parse(html);
    return [
      document.outerHTML,
      serialize(document, { pretty: true }),
      document.innerText,
      outline(document),
      document.toJSON(),
    ];
  },
  clone: (html) => parse(html).cloneNode(true).outerHTML,
  ...EDIT_LOOPS,
  ...CHEERIO_LOOPS,
  xml(html) {
    const document = parseAs("either", html);
    return [document.outerHTML, document.innerText, elements(document, "item > creator, a a")];
  },
  ...TYPED_DATA_OPERATIONS,
  editById(html) {
    const document = parse(html);
    for (const { id } of elements(document, "[id]")) document.getElementById(id)?.setAttribute("title", id);
  },
  selectors(html) {
    const document = parse(html);
    return SELECTORS.map((selector) => elements(document, selector));
  },
  records: (html) => records(parse(html), { each: "p, li", fields: { link: 'attrVal("a", "href")' } }),
  xpath(html) {
    const document = parse(html);
    return XPATHS.map((expression) => xpath(document, expression));
  },
  values(html) {
    const document = parse(html);
    const expressions = ['json("..price")', 'text(without(element("body"), "b"))', 'match(element("body"), /x/)'];
    const dates = findDates(document.documentElement?.textContent ?? "", "de", { incomplete: true });
    return [readMoney(document), dates, expressions.map((expression) => evaluate(document, expression))];
  },
  tables: (html) => tables(parse(html)),
  data: (html) => structuredData(parse(html)),
  extract: (html) => JSON.stringify(extract(html)),
  templates: (html) => extract(html, { template: learnTemplate([html, `<p>another page</p>${html}`]) }).text,
  markdown: (html) => toMarkdown(parse(html)),
  chunks: (html) => chunk(extract(html, { select: "body" }), { maxLength: 200 }),
};

/** Runs an operation, and returns the name of the limit that stopped it, if one did. Any other error is thrown. */
export function runWithinLimits(operation: (html: string) => unknown, html: string): string | undefined {
  try {
    operation(html);
    return undefined;
  } catch (error) {
    if (error instanceof Error && error.name === "LimitError" && "limit" in error) return String(error.limit);
    throw error;
  }
}
