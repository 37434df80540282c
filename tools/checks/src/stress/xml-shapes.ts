import type { Shape } from "./shapes.js";

const times = (n: number, part: (index: number) => string): string =>
  Array.from({ length: n }, (_, at) => part(at)).join("");

export const XML_SHAPES: Record<string, Shape> = {
  xmlItems: (n) =>
    `<rss>${"<item><title>a &amp; b</title><dc:creator><![CDATA[c]]></dc:creator></item>".repeat(n)}</rss>`,
  xmlNamespaces: (n) => `${times(n / 2, (at) => `<a xmlns:p${at}="u:${at}" p0:b="c">`)}${"</a>".repeat(n / 2)}`,
  xmlPieces: (n) =>
    `<!DOCTYPE a [${times(n, (at) => `<!ENTITY e${at} "x">`)}]><a>${"&e1;<![CDATA[y]]>&".repeat(n)}</a>`,
  xmlPastedHtml: (n) => `<rss>${"<p>a<br>".repeat(n / 2)}${"</b>".repeat(n)}</rss>`,
};
