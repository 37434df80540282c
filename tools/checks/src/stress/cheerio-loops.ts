import { type CheerioAPI, type Element, load } from "@tagmill/cheerio";

function forEach(selector: string, edit: ($: CheerioAPI, element: Element) => unknown): (html: string) => string {
  return (html) => {
    const $ = load(html);
    for (const element of $<Element, string>(selector)) edit($, element);
    return $.html();
  };
}

/** Programs written for cheerio. Each step of a loop is one that should cost the same on any page. */
export const CHEERIO_LOOPS: Record<string, (html: string) => unknown> = {
  cheerioWalks(html) {
    const all = load(html)("*");
    const steps = [
      all.parents(),
      all.siblings(),
      all.nextAll(),
      all.prevUntil("h1"),
      all.closest("h1"),
      all.find("p b"),
    ];
    return [...steps, all.find("> *"), all.has("h1"), all.filter(":odd:contains(xy)"), all.add("p")].length;
  },
  cheerioLoose: (html) => [load(html, { xml: true }).xml(), load(html, { xml: { xmlMode: false } }).html()],
  cheerioAttributes: forEach("body *", ($, element) => $(element).addClass("seen").attr("title", "x").is("div > p")),
  cheerioById(html) {
    const $ = load(html);
    const ids = new Set(Array.from($<Element, string>("[id]"), ({ attribs }) => attribs.id));
    for (const id of ids) if (/^\w+$/.test(id)) $(`#${id}`).attr("title", "x");
    return $.html();
  },
  cheerioInsert: forEach("body *", ($, element) => $(element).before("<hr>").append("x").wrap("<div>")),
  cheerioRows: forEach("p, li:not(:has(li)), tr:not(:has(tr))", ($, element) => {
    $(element).find("td b, a").text("x");
    $(element).replaceWith($("<section>").append($(element).contents()));
  }),
  cheerioChildren: forEach("body, body > *", ($, element) => {
    for (let index = 0; index < element.children.length; index++) $(element.children[index]).attr("title", "x");
    while (element.children.length > 0) $(element.children[element.children.length - 1]).remove();
  }),
};
