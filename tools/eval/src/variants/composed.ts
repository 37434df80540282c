// Small pages that are written around a real story. The sets have few pages as plain as those that people write by hand.

import { escapeText } from "@tagmill/tree/internal";
import {
  advertisement,
  closingLine,
  comments,
  linkList,
  offer,
  otherText,
  pointer,
  postMaker,
  teasers,
} from "./clutter.js";
import type { Markup } from "./markup.js";

export interface Story {
  title: string;
  paragraphs: string[];
}

const CODE = [
  "npm install thing",
  "x = load(path)\nprint(x)",
  "$ make check",
  "if (ready) {\n  start();\n}",
  "SELECT 1;",
];

/** What belongs to a story without being one of its paragraphs. `next` gives more of the story's text. */
function insert(m: Markup, next: () => string): string {
  const short = (): string => m.phrase(1, 5, next());
  const text = (): string => `<p>${escapeText(next())}</p>`;
  const [section, panel, list] = [m.element("div|section"), m.element("div", "accordion-body|panel"), m.one("ul|ol")];
  const makers = [
    () => `<h2>${short()}</h2>${text()}`,
    () => m.several(1, 3, () => section(`<h2>${short()}</h2>${m.several(1, 2, text)}`)),
    () => `<${list}>${m.several(2, 6, () => `<li>${short()}</li>`)}</${list}>`,
    () => `<dl>${m.several(2, 4, () => `<dt>${short()}</dt><dd>${m.phrase(3, 14, next())}</dd>`)}</dl>`,
    () => `<table>${m.several(2, 5, () => `<tr><td>${short()}</td><td>${m.random(900)}</td></tr>`)}</table>`,
    () => `<pre><code>${CODE[m.random(CODE.length)]}</code></pre>`,
    () => m.element("aside|div", "note|callout|admonition tip")(m.element("p|h4|div")(m.word("calloutTitle")) + text()),
    () => m.several(2, 4, () => section(`<button aria-expanded="false">${short()}</button>${panel(text())}`)),
    () => `<blockquote>${text()}</blockquote>`,
  ];
  return makers[m.random(makers.length)]();
}

function frame(m: Markup, title: string, body: string): string {
  const links = (): string => m.several(2, 6, () => `<li>${m.link(m.word("menu"))}</li>`);
  const menu = m.tenths(7) ? `<ul>${links()}</ul>` : links().replace(/<\/?li>/g, " ");
  const top = m.element("header|div|nav", "top|site-header|menu")(m.maybe(5, () => m.link("The Post", "/")) + menu);
  const foot = m.element(
    "footer|div",
    "footer|bottom",
  )(`<p>${m.word("legal")} ${m.maybe(5, () => m.link(m.word("menu")))}</p>`);
  const head = `<title>${title}${m.maybe(7, () => m.one(" - The Post| _ Example News"))}</title>`;
  return `${head}<body data-label="0">${m.maybe(9, () => top)}${body}${m.maybe(8, () => foot)}`;
}

function rival(m: Markup): string {
  const makers = [
    comments,
    comments,
    comments,
    teasers,
    teasers,
    advertisement,
    advertisement,
    advertisement,
    linkList,
    otherText,
  ];
  return makers[m.random(makers.length)](m);
}

/** Clutter for the end of a real page's story. */
export function sequel(m: Markup): string {
  return m.tenths(2) ? offer(m) : rival(m);
}

/** The headline and the lead in one element, and the body in the next, which a missing end tag may put in a sidebar. */
export function composeSplitArticle(m: Markup, { title, paragraphs: [lead, ...rest] }: Story): string {
  const head = m.element("div|div|header|section", "intro|hero")(
    `<h1 data-label="0">${escapeText(title)}</h1><p>${escapeText(lead)}</p>`,
    "1",
  );
  const text = m.several(2, Math.min(6, rest.length), (at) => `<p>${escapeText(rest[at])}</p>`);
  const inSidebar = (): string =>
    `<div id="${m.one("sidebar|left-nav|menu")}">${m.link(m.word("menu"))}<div id="${m.one("content|main|text")}" data-label="1">${text}</div>`;
  const body = m.tenths(4)
    ? inSidebar()
    : m.element("div|div|section", "content|body")(text, "1") + m.maybe(4, () => rival(m));
  return frame(m, escapeText(title), head + body);
}

export function composeArticle(m: Markup, { title, paragraphs }: Story): string {
  let taken = 0;
  const next = (): string => paragraphs[taken++ % paragraphs.length];
  const paragraph = (): string => `<p>${escapeText(next())}</p>`;
  const lead = escapeText(paragraphs[paragraphs.length - 1]);
  const isCutShort = m.tenths(2);
  const more = (): string =>
    m.maybe(4, () => insert(m, next)) + m.maybe(1, () => m.maybe(5, () => pointer(m))) + paragraph();
  const text =
    paragraph() + m.several(0, isCutShort ? 1 : 4, more) + (isCutShort ? "" : m.maybe(2, () => insert(m, next)));
  const ending = isCutShort ? offer(m) : m.maybe(3, () => closingLine(m));
  const byline = m.maybe(4, () =>
    m.element("p|div", "byline|meta")(
      `${m.maybe(6, () => m.word("credit"))} ${m.word("date")} ${m.maybe(2, () => m.word("credit"))}`,
      "0",
    ),
  );
  const level = m.one("h1|h1|h1|h1|h2");
  const top = `<${level} data-label="0">${escapeText(title)}</${level}>${byline}`;
  const headline = m.tenths(2) ? m.element("header|div", "head")(top + m.maybe(6, () => `<p>${lead}</p>`)) : top;
  const isEndingInside = m.tenths(5);
  const body = m.tenths(5)
    ? m.element("div", "content|entry-content|text|layout has-sidebar")(text + (isEndingInside ? ending : "")) +
      (isEndingInside ? "" : ending)
    : text + ending;
  const inner = m.maybe(2, () => (m.tenths(5) ? comments(m) : teasers(m)));
  const story = m.element("article|main|div|div", "story|article|main")(headline + body + inner, "1");
  const before = m.maybe(1, () => (m.tenths(5) ? advertisement(m) : teasers(m)));
  const whole = before + story + m.maybe(isCutShort || inner ? 2 : 7, () => rival(m)) + m.maybe(2, () => rival(m));
  return frame(m, escapeText(title), m.tenths(6) ? m.element("div|div|main")(whole) : whole);
}

/** The same records as `comments` has, but with no story before them: every post is content. */
export function composeThread(m: Markup, { title, paragraphs }: Story, hasAddress: boolean): string {
  const { post, around } = postMaker(m);
  const said = (at: number): string => {
    const text = paragraphs[at % paragraphs.length];
    return at === 0 || m.tenths(7) ? escapeText(text) : m.phrase(1, 8, text);
  };
  // A question is often marked up apart from its answers, but is signed as they are. Only the address of a
  // forum then tells it from a story with comments.
  const signature = m.element("div")(`${m.link(m.word("name"))} ${m.maybe(6, () => m.word("date"))}`);
  const question = m.maybe(hasAddress ? 4 : 0, () =>
    m.element("div", "question")(`<p data-label="1">${said(0)}</p>${signature}`),
  );
  const posts =
    question +
    around(m.several(2, Math.min(12, paragraphs.length - 1), (at) => post(said(question ? at + 1 : at), "1")));
  const thread = m.element(
    "div|main",
    "thread|topic",
  )(`<h1>${escapeText(title)}</h1>${m.tenths(5) ? m.element("div")(posts) : posts}`);
  return frame(m, escapeText(title), thread + m.maybe(3, () => linkList(m)));
}
