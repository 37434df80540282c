import { pick, type Random, seededRandom } from "@tagmill/testing";

const PAGES = 60;
const CONTAINERS = "div div div div section article main nav aside header footer form figure ul dl blockquote".split(
  " ",
);
const NAMES =
  `content post-body comment related menu sidebar footer ad byline caption lead card accordion note hidden product reply
   with-sidebar x1 colA`.split(/\s+/);
const LEAVES = [
  "<p>The harbour ferry will run every twenty minutes from June, the operator said, after a long winter.</p>",
  "<p>Fares stay as they are until the autumn; the council will then look <i>again</i> at the subsidy. Will it rise?</p>",
  '<p>Subscribe today, and your first month is free. <a href="/subscribe?utm_source=x">Log in</a></p>',
  "<p>市图书馆下月起延长开放时间，周末增设两场故事会。</p>",
  '<div><a href="/u/ann">ann</a> <time>2024-03-05 10:30</time></div>',
  '<h3><a href="https://other.example/ferry">Another story about the ferry, with a long title</a></h3>',
  '<li><a href="#top">Home</a> | <a href="javascript:go()">NEWS</a></li>',
  "<h1>More ferries from June</h1>",
  "<h2>12 comments</h2>",
  "<div>Advertisement</div>",
  '<p>Read more: <a href="/a">The old bridge</a></p>',
  '<img src="a.jpg"><div><span class="price">$12.50 ★</span></div>',
  "<p><i>Photo: A. Lee…</i></p>",
  "<pre><code>ferry --from north\n  --to south</code></pre>",
  "<table><tr><th>Pier<td>North<br>South<tr><td>1<td>2</table>",
  "<input><button>Send</button>",
  '<p hidden>Draft</p><p class="sr-only">Skip</p>',
];
const HEADS = [
  "",
  '<meta name="description" content="The harbour ferry will run every twenty minutes"><meta property="og:type" content="article">',
  '<script type="application/ld+json">{"@type":"NewsArticle","articleBody":"Fares stay as they are until the autumn"}</script>',
];

function part(random: Random, depth: number): string {
  if (depth === 0 || random(4) === 0) return pick(random, LEAVES);
  const tag = pick(random, CONTAINERS);
  const name = random(3) ? ` class="${pick(random, NAMES)}"` : "";
  const inner = Array.from({ length: 1 + random(4) }, () => part(random, depth - 1)).join("");
  return `<${tag}${name}>${inner}</${tag}>`.repeat(random(5) ? 1 : 3);
}

/** Pages on which every feature takes more than one value. A change here changes the fingerprint. */
export function probePages(): string[] {
  const random = seededRandom(14);
  return Array.from({ length: PAGES }, (_, at) => {
    const body = Array.from({ length: 2 + random(3) }, () => part(random, 3)).join("");
    return `<title>More ferries from June</title>${HEADS[at % HEADS.length]}<body>${body}`;
  });
}
