import * as cheerio from "@tagmill/cheerio";
import { load as loadSlim } from "@tagmill/cheerio/slim";
import { isHtml } from "@tagmill/cheerio/utils";

declare module "@tagmill/cheerio" {
  interface Cheerio<T> {
    names(this: Cheerio<cheerio.Element>): string[];
  }
}

const $: cheerio.CheerioAPI = cheerio.load('<ul><li><a href="/tea">Tea</a><li>Cake</ul>');
$.prototype.names = function (this: cheerio.Cheerio<cheerio.Element>): string[] {
  return this.toArray().map((element) => element.name);
};
const { links }: { links: string[] } = $.extract({ links: [{ selector: "a", value: "href" }] });
const seen = [
  $("li:last").text(),
  $("a")[0].attribs.href,
  links,
  $("li").names(),
  loadSlim("<p>").html(),
  isHtml("li"),
];
if (seen.join() !== "Cake,/tea,/tea,li,li,<p></p>,false") throw new Error(seen.join());
