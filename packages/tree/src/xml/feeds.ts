/** The roots of feeds and sitemaps. Templates write these as text, so their commonest slips are mended. */
export const FEED_ROOT = /^(?:rss|feed|RDF|urlset|sitemapindex|opml)$/;

// HTML that was pasted into a description unescaped leaves these open. No feed format has an element so named.
export const PASTED_VOID = /^(?:br|hr|img|wbr)$/i;
export const PASTED_HTML =
  /^(?:a|b|i|u|p|em|strong|span|div|font|center|li|ul|ol|dd|dt|td|th|tr|tbody|table|h[1-6]|blockquote|small|big)$/i;
