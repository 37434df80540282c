import { corpusPages, lacks, pick, seededRandom } from "@tagmill/testing";
import * as real from "cheerio";
import { describe, expect, test } from "vitest";
import * as ours from "../dist/node.js";

const PAGES = Number(process.env.CHEERIO_PAGES ?? 8);
const CHAINS = 25;

const TESTS =
  `a p div li span img td * [class] [id] [href^=http] a[href$=".html"] [rel=NOFOLLOW] [class*=nav] [type!=text]
  :header :input :checked :empty :parent :first-child li:nth-child(2n+1) p:last-of-type :not(div,span) div:has(>a)
  li:has(a) :contains(the) a:icontains(HOME) h1,h2,h3 script,style form`.split(/\s+/);
const FILTERS = [
  ...TESTS,
  ":first",
  ":last",
  ":eq(2)",
  ":odd",
  "a:even",
  ":gt(3)",
  ":lt(4)",
  "li:not(:first)",
  "div p",
];
const SEARCHES = [
  ...FILTERS,
  "div div a",
  "ul > li",
  "p + p",
  "li ~ li",
  "ul:eq(1) > li",
  "div:last a",
  "li a, p > b",
  "ul :last",
  "*:eq(5)",
  "li:odd:has(a)",
];
const RELATIVE = ["> *", "> a", "> div p", ":scope > li"];
const MARKUP = ["<b>x</b>", "a &amp; b", '<i class="k" title="<é>">1</i> <u>2</u>', "<!--c--><hr>", "<td>cell</td>"];

/** Each gives a method and its arguments. */
const STEPS = [
  (random) => ["find", pick(random, [...SEARCHES, ...RELATIVE])],
  (random) => [pick(random, ["filter", "not"]), pick(random, FILTERS)],
  (random) => [pick(random, ["has", "closest", "nextUntil", "prevUntil", "parentsUntil"]), pick(random, TESTS)],
  (random) => [pick(random, ["parent", "parents", "children", "next", "prev", "nextAll", "prevAll", "siblings"])],
  (random) => [pick(random, ["parent", "parents", "children", "next", "prev", "siblings"]), pick(random, TESTS)],
  (random) => [pick(random, ["first", "last", "contents", "addBack"])],
  (random) => ["eq", random(7) - 2],
  (random) => ["slice", random(3), random(30)],
  (random) => ["add", pick(random, TESTS)],
];
const EDITS = [
  (random) => [pick(random, ["append", "prepend", "before", "after", "replaceWith", "html"]), pick(random, MARKUP)],
  (random) => [pick(random, ["wrap", "wrapInner"]), "<section><em></em></section>"],
  (random) => [pick(random, ["remove", "empty", "unwrap", "clone"])],
  (random) => [pick(random, ["addClass", "removeClass", "toggleClass"]), pick(random, ["k", "k2 k3"])],
  (random) => ["attr", pick(random, ["href", "data-a-b", "hidden"]), pick(random, ['"a" & <b>', "", null])],
  (random) => ["css", "color", pick(random, ["red", ""])],
  () => ["removeAttr", "class id"],
  () => ["text", "1 < 2 & é"],
];
const READS = [
  ["text"],
  ["html"],
  ["toString"],
  ["val"],
  ["css"],
  ["data"],
  ["index"],
  ["serialize"],
  ["attr", "href"],
  ["is", "a"],
  ["hasClass", "active"],
  ...["tagName", "innerText", "checked"].map((name) => ["prop", name]),
];

function fieldsOf(node) {
  const data = node.type === "tag" || node.type === "script" || node.type === "style" ? null : node.data;
  const links = [node.parent, node.prev, node.next].map((other) => other?.name ?? other?.type);
  return [node.type, node.name, data, { ...node.attribs }, node.children?.length, links];
}

/** One seeded run of calls, as all that it saw. */
function run($, seed) {
  const random = seededRandom(seed);
  const calls = [pick(random, SEARCHES)];
  const seen = [];
  let selection = $(calls[0]).slice(0, 60);
  for (let left = random(4); left > 0; left--) {
    const [method, ...given] = pick(random, STEPS)(random);
    // cheerio sorts text among elements in no fixed way.
    if (method.startsWith("add") && selection.is((_, node) => !node.attribs)) continue;
    calls.push([method, ...given]);
    selection = selection[method](...given);
    seen.push(selection.length);
    if (selection.length > 60) selection = selection.slice(0, 60).slice(0);
  }
  const few = selection.slice(0, 8);
  seen.push(selection.toArray().map(fieldsOf));
  if (few[0]?.attribs) for (const [method, ...given] of READS) seen.push(few[method](...given));
  const [edit, ...given] = pick(random, EDITS)(random);
  calls.push([edit, ...given]);
  // cheerio loses what is put into a template, and an emptied page tests little.
  const edited = few.filter((_, node) => node.attribs && !/^(?:html|head|body|template)$/.test(node.name));
  seen.push(edited[edit](...given).toString());
  return { calls, seen };
}

describe.skipIf(lacks("data")).each([
  ["HTML", undefined],
  ["XML mode", { xml: true }],
  ["HTML without repair", { xml: { xmlMode: false, decodeEntities: false } }],
])("%s", (_, options) => {
  test("chains of calls on real pages give what they give in cheerio", () => {
    const all = corpusPages("speed");
    const pages = all.filter((_, index) => index % Math.ceil(all.length / PAGES) === 0);
    const differing = [];
    nextPage: for (const [number, page] of pages.entries()) {
      // In XML mode a page's scripts are not text, so it is given the page as XML.
      const html = options?.xml === true ? real.load(page.html()).xml() : page.html();
      const [$real, $ours] = [real.load(html, options), ours.load(html, options)];
      if ($real.html() !== $ours.html()) {
        differing.push(page.id);
        continue;
      }
      for (let seed = number * CHAINS; seed < (number + 1) * CHAINS; seed++) {
        const expected = run($real, seed);
        const { seen } = run($ours, seed);
        const at = expected.seen.findIndex((value, index) => JSON.stringify(value) !== JSON.stringify(seen[index]));
        expect.soft(seen[at], `${page.id} ${JSON.stringify(expected.calls)} #${at}`).toEqual(expected.seen[at]);
        if (at >= 0) continue nextPage;
      }
      expect($ours.html() === $real.html(), page.id).toBe(true);
    }
    // Today's standard keeps more inside `<select>` than cheerio's parser does.
    expect(differing.length, differing.join()).toBeLessThanOrEqual(pages.length / 8);
  }, 900_000);
});
