import { pick, type Random } from "./random.js";

const NAMES = `a a a b b i i u font nobr em code p p p div div span span li ul ol dd dt dl h1 h2 pre listing button form
  table table tr tr td td th tbody thead caption colgroup col select option optgroup hr br img input image template svg
  math mi mtext mglyph annotation-xml foreignObject desc title g textarea script style xmp iframe noscript noembed html
  head body meta link object marquee ruby rt rp rb rtc search address center frameset frame x-y`.split(/\s+/);
const ATTRIBUTES = [
  "",
  "",
  "",
  "",
  " id=1",
  ' class="a b"',
  " type=hidden",
  " color=red",
  " encoding=text/html",
  " viewbox='0'",
  " xlink:href=&amp;x",
  " A=1 a=2",
  "/",
];
const TEXTS = [
  "x",
  "text ",
  " ",
  "\n",
  "\r\n",
  "&amp;",
  "&#32;",
  "&notit",
  "<",
  "あ",
  "<!--c-->",
  "<?pi d?>",
  "</>",
  "<![CDATA[&y]]>",
  "<!doctype html>",
  "<!--",
  "-->",
  "\0",
];

/** Broken HTML made of the tags that have rules of their own, less those in `without`. */
export function tagSoup(random: Random, longest = 30, without: readonly string[] = []): string {
  const allowed = NAMES.filter((name) => !without.includes(name));
  // A few names at a time meet each other far more often than all of them would.
  const names = Array.from({ length: 2 + random(10) }, () => pick(random, allowed));
  const texts = TEXTS.filter((text) => !without.includes(text));
  let html = random(2) ? "<!doctype html>" : "";
  for (let left = 1 + random(longest); left > 0; left--) {
    const kind = random(10);
    if (kind < 5) html += `<${pick(random, names)}${pick(random, ATTRIBUTES)}>`;
    else html += kind < 8 ? `</${pick(random, names)}>` : pick(random, texts);
  }
  return html;
}
