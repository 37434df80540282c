import { htmlToMarkdown } from "@mdream/js";
import { toMarkdown } from "@tagmill/content-extraction";
import type { Comparison } from "./comparisons.js";

/** Both make links absolute. */
const ORIGIN = "https://example.com";

export const WRITING: Comparison[] = [
  {
    key: "markdown",
    title: "Whole page to Markdown",
    tagmill: (html) => toMarkdown(html, { baseUrl: `${ORIGIN}/` }).length,
    peers: { "@mdream/js": (html) => htmlToMarkdown(html, { origin: ORIGIN }).length },
  },
];
