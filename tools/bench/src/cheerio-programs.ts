import * as ours from "@tagmill/cheerio";
import * as theirs from "cheerio";
import { type Comparison, joinedLength, SELECTORS } from "./comparisons.js";

type Load = typeof ours.load;

function scrape(load: Load, html: string): number {
  const $ = load(html);
  let length = 0;
  for (const selector of SELECTORS) {
    $(selector).each((_, element) => {
      length += $(element).text().length;
    });
  }
  return length;
}

function rewrite(load: Load, html: string): number {
  const $ = load(html);
  $("script, style, iframe").remove();
  $("a[href]").each((_, link) => {
    $(link).attr("href", `/out?to=${$(link).attr("href")}`);
  });
  $("img").attr("loading", "lazy");
  $("h1, h2").addClass("heading");
  $("body").append("<footer>Saved copy</footer>");
  return joinedLength($.html());
}

function sameProgram(key: string, title: string, program: (load: Load, html: string) => number): Comparison {
  return {
    key,
    title,
    tagmill: (html) => program(ours.load, html),
    peers: { cheerio: (html) => program(theirs.load as unknown as Load, html) },
  };
}

/** One program with each library's `load`, and cheerio's defaults. */
export const CHEERIO_PROGRAMS: Comparison[] = [
  sameProgram("cheerio-scrape", "`@tagmill/cheerio`: load, six selectors, text", scrape),
  sameProgram("cheerio-rewrite", "`@tagmill/cheerio`: load, edit, serialize", rewrite),
];
