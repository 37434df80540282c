import { detach } from "@tagmill/tokenizer";
import { type Document, escapeText, parse } from "@tagmill/tree";
import { findContainer } from "./choice/container-rule.js";
import { findHeadline, Phrase } from "./choice/headline.js";
import { blockText, joinBlocks } from "./output/text.js";
import { cutBlocks } from "./page/cut-blocks.js";
import type { Extraction, ExtractOptions } from "./result.js";

/** Finds a page's main content and metadata. It never changes a document that it is given. */
export function extract(input: string | Uint8Array | ArrayBuffer | Document, options: ExtractOptions = {}): Extraction {
  const { url, encoding, limits } = options;
  const document = typeof input === "object" && "store" in input ? input : parse(input, { url, encoding, limits });
  const page = cutBlocks(document.store);
  const headline = findHeadline(page, new Phrase(document.title));
  const { container, trust } = findContainer(page, headline);
  const chosen = Uint8Array.from(page.blocks, (block, index) => {
    const isText = trust[block.region.index] >= trust[container.index] && block.linkLength * 2 < block.length;
    return Number(container.holds(index) && index !== headline && isText);
  });
  const text = joinBlocks(page, chosen);
  const paragraphs = text === "" ? [] : text.split("\n\n");
  return {
    url: url?.toString() ?? document.store.url,
    title: detach(headline < 0 ? document.title : blockText(page, page.blocks[headline])) || null,
    author: null,
    published: null,
    modified: null,
    language: null,
    siteName: null,
    description: null,
    image: null,
    canonicalUrl: null,
    type: text === "" ? null : "article",
    confidence: text === "" ? 0 : container.prose / (page.regions[0].prose || 1),
    text,
    markdown: text.replace(/[\\`*_[\]<>#&]/g, "\\$&"),
    html: paragraphs.map((paragraph) => `<p>${escapeText(paragraph)}</p>`).join(""),
    comments: null,
    blocks: null,
  };
}
