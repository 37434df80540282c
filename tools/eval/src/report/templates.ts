import { extractWith, learnTemplateWith, type Model } from "@tagmill/content-extraction/training";
import { parse } from "@tagmill/tree";
import { groupBy, type LabelledPage } from "../corpus/sets.js";
import { type Row, scoreAnswers, summary } from "./accuracy.js";
import { printTable } from "./table.js";

const FEWEST_PAGES = 3;

/** As in a crawl: a site's template is learnt from its pages, without their labels, and applied to them. */
function withTemplate(pages: LabelledPage[], model: Model): Row[] {
  const documents = pages.map((page) => parse(page.html(), { url: page.url }));
  const template = learnTemplateWith(model, documents);
  return scoreAnswers(
    pages,
    documents.map((document) => ({ text: extractWith(model, document, { template }).text })),
  );
}

export function printTemplates(plain: Row[], modelFor: (page: LabelledPage) => Model): void {
  const table = [...groupBy(plain, (row) => row.page.set)].flatMap(([set, rows]) => {
    const sites = [...groupBy(rows, (row) => row.page.site).values()].filter((site) => site.length >= FEWEST_PAGES);
    const templated = sites.flatMap((site) =>
      withTemplate(
        site.map((row) => row.page),
        modelFor(site[0].page),
      ),
    );
    return sites.length === 0
      ? []
      : [[set, String(sites.length), String(templated.length), summary(sites.flat()), summary(templated)]];
  });
  if (table.length === 0) return;
  printTable(`Sites with ${FEWEST_PAGES} or more pages`, [
    ["Set", "Sites", "Pages", "Without templates", "With templates"],
    ...table,
  ]);
}
