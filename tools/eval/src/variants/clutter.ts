// What stands beside a story and is often longer than it. Each is written in many ways, mostly without telling names.

import type { Markup } from "./markup.js";

/** Makes the posts of one thread, or the comments under one story. */
export function postMaker(m: Markup): {
  post: (text: string, label: string) => string;
  around: (posts: string) => string;
} {
  const [layout, isLinked, isDated, replies] = [m.random(7), m.tenths(6), m.tenths(8), m.tenths(6)];
  const [record, head, foot] = [
    m.element("div|div|article", "post|item|entry"),
    m.element("div|p|header", "meta|info"),
    m.element("div|p"),
  ];
  const [body, reply, strong, isWrapped] = [
    m.element("div", "text|body"),
    m.word("reply"),
    m.one("b|span|strong"),
    m.tenths(6),
  ];
  const post = (text: string, label: string): string => {
    const author = isLinked ? m.link(m.word("name")) : `<${strong}>${m.word("name")}</${strong}>`;
    const stamp = `${author} ${isDated ? `<span>${m.word("date")}</span>` : ""}`;
    const buttons = replies ? m.link(reply, "#") : "";
    const said = body(isWrapped ? `<p>${text}</p>` : text, label);
    if (layout === 0) return `<li>${head(stamp)}${said}${foot(buttons)}</li>`;
    if (layout === 1) return `<tr><td>${stamp}</td></tr><tr><td>${said}${buttons}</td></tr>`;
    if (layout === 2) return `<dt>${stamp}</dt><dd>${said}</dd>`;
    if (layout === 3) return `<table><tr><td>${stamp}</td><td>${said}${foot(buttons)}</td></tr></table>`;
    return record(layout === 4 ? said + head(`${stamp} ${buttons}`) : head(stamp) + said + foot(buttons));
  };
  const tag = ["ul", "table", "dl"][layout];
  return { post, around: (posts) => (tag ? `<${tag}>${posts}</${tag}>` : posts) };
}

function title(m: Markup, text: string): string {
  return m.element("h2|h3|h4|div|div", "title|hd")(text);
}

export function comments(m: Markup): string {
  const { post, around } = postMaker(m);
  const posts = around(m.several(2, 14, () => post(m.tenths(8) ? m.paragraph() : m.phrase(2, 9), "0")));
  return m.element("div|div|section")(m.maybe(4, () => title(m, m.word("commentsTitle"))) + posts, "0");
}

export function teasers(m: Markup): string {
  const [record, head, lead] = [
    m.element("div|div|li|article", "item|card"),
    m.element("h2|h3|h4|div"),
    m.element("p|p|div"),
  ];
  const [isFlat, isDated, hasMore, hasPicture] = [m.tenths(2), m.tenths(3), m.tenths(3), m.tenths(3)];
  const teaser = (): string => {
    const text = m.paragraph();
    const name = hasMore && isDated ? m.phrase(4, 9) : m.link(m.phrase(4, 9));
    const parts = `${hasPicture ? '<img src="/t.jpg">' : ""}${head(name)}${isDated ? `<div>${m.word("date")}</div>` : ""}`;
    const whole = parts + lead(hasMore ? `${text} ${m.link(m.one("More|Read more|»"))}` : text);
    return isFlat ? whole : record(whole);
  };
  const [heading, list] = [m.maybe(5, () => title(m, m.word("teasersTitle"))), m.several(2, 8, teaser)];
  return m.element("div|div|section")(heading + (m.tenths(3) ? m.element("div|ul")(list) : list), "0");
}

export function advertisement(m: Markup): string {
  const address = m.one(
    "https://t.example.net/c?id=41&utm_source=site|https://shop.example.net/?aff=7|/ads/click?n=3|https://brand.example/|https://out.example/r/93",
  );
  const isLabelled = m.tenths(7);
  const sentence = (): string => (isLabelled && m.tenths(3) ? m.paragraph() : m.word("advert"));
  const link = (): string => m.link(m.word("advertLink"), address);
  const paragraph = (): string => `<p>${m.several(1, 3, () => `${sentence()} `)}${m.maybe(3, link)}</p>`;
  const item = m.element("div");
  const pitch = (): string => m.maybe(6, () => title(m, m.word("advertTitle"))) + m.several(1, 3, paragraph);
  const label = isLabelled ? m.element("div|p|span|small|h4", "label|kicker")(m.word("advertLabel")) : "";
  const body = m.tenths(3) ? m.several(2, 4, () => item(pitch())) : pitch() + paragraph();
  return m.element("div|div|section")(label + body + m.maybe(3, link), "0");
}

export function offer(m: Markup): string {
  const address = m.one("/subscribe|/login|/plans|/account/new|/abo|/checkout?plan=1|/join");
  const action = (): string =>
    m.tenths(7) ? m.link(m.word("offerLink"), address) : `<button>${m.word("offerLink")}</button>`;
  const body = m.several(1, 4, () => `<p>${m.several(1, 2, () => `${m.word("offer")} `)}</p>`);
  const perks = m.maybe(
    2,
    () => `<ul>${m.several(2, 4, () => `<li>${m.word("offer").split(/[,，、]/)[0]}</li>`)}</ul>`,
  );
  const whole =
    m.maybe(8, () => title(m, m.word("offerTitle"))) + body + perks + m.several(0, 2, () => `<div>${action()}</div>`);
  return m.element("div|div|section|aside", "paywall|gate|locked|plus")(whole, "0");
}

/** A line that follows a story, in its element or after it. */
export function closingLine(m: Markup): string {
  const line = m.element("p|p|div");
  const kind = m.random(4);
  if (kind === 0) return line(m.word("legal"), "0");
  if (kind === 1) return pointer(m);
  const stock = m.word("stock");
  return stock.endsWith("?") ? m.element("div")(`<p>${stock}</p><button>Yes</button>`, "0") : line(stock, "0");
}

export function pointer(m: Markup): string {
  return `<p data-label="0"><b>${m.word("pointer")}</b> ${m.link(m.phrase(3, 10))}</p>`;
}

export function linkList(m: Markup): string {
  const items = m.several(2, 7, () => `<li>${m.link(m.phrase(3, 9))}</li>`);
  return m.element("div|aside", "sidebar|related")(
    `${m.maybe(7, () => title(m, m.word("teasersTitle")))}<ul>${items}</ul>`,
    "0",
  );
}

/** A long text about the site, or the next story of an endless page. */
export function otherText(m: Markup): string {
  const text = m.several(2, 5, () => `<p>${m.paragraph()}</p>`);
  if (m.tenths(6)) return `<article data-label="0"><h1>${m.phrase(3, 8)}</h1>${text}</article>`;
  return `<div class="${m.one("about-side|side-col|site-footer|widget|modal|author-bio")}" data-label="0">${text}</div>`;
}
