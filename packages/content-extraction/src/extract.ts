import { keepShapes } from "@tagmill/tokenizer/internal";
import { storeOf } from "@tagmill/tree/internal";
import { LEANINGS } from "./choice/choose.js";
import { readMetadata } from "./metadata/index.js";
import { documentOf, locatedAt, type PageInput } from "./page/input.js";
import { findOverrides } from "./page/overrides.js";
import { withFormats } from "./pipeline/formats.js";
import { readContent } from "./pipeline/read-content.js";
import type { Extraction, ExtractOptions } from "./pipeline/result.js";
import type { Model } from "./scores/model.js";
import { shippedModel } from "./scores/shipped.js";
import { prepareTemplate } from "./templates/apply.js";

export function extractWith(model: Model, input: PageInput, options: ExtractOptions = {}): Extraction {
  const { encoding, limits, favor, links, images, explain } = options;
  if (favor !== undefined && !Object.hasOwn(LEANINGS, favor)) {
    throw new TypeError(`favor must be "precision", "balance" or "recall", not ${JSON.stringify(favor)}`);
  }
  const template = options.template == null ? null : prepareTemplate(options.template);
  const document = documentOf(input, { url: options.url, encoding, limits });
  const located = locatedAt(document, options.url);
  const { url } = storeOf(located);
  const overrides = findOverrides(document, options);
  const metadata = readMetadata(located);
  // A saved page has lost its address, but often still declares it.
  const { canonicalUrl } = metadata;
  const isDeclared = located.baseURI === "about:blank" && canonicalUrl !== null && URL.canParse(canonicalUrl);
  const base = isDeclared ? canonicalUrl : located.baseURI;
  const reading = { model, template, url, favor, explain, overrides, base, links, images };
  const { tree, ...content } = readContent(document, reading);
  return withFormats({ url, ...metadata, ...content }, tree);
}

function specimens(): unknown {
  const paragraph = "<p>A sentence, with <a href=/>a link</a>, that is long enough to pass for running text on a page.";
  return extract(`<title>A page</title><h1>A page</h1><div>${paragraph.repeat(3)}</div><ul><li><a href=/>Home</a>`);
}

/** Finds a page's main content and metadata. It never changes a document that it is given. */
export function extract(input: PageInput, options?: ExtractOptions): Extraction {
  keepShapes(specimens);
  return extractWith(shippedModel(), input, options);
}
