import { detach, keepShapes } from "@tagmill/tokenizer/internal";
import { type Limits, parseFragment } from "@tagmill/tree";
import { storeOf } from "@tagmill/tree/internal";
import { LEANINGS } from "./choice/choose.js";
import { toCleanHtml } from "./clean-html/index.js";
import type { WriteOptions } from "./elements/options.js";
import { toMarkdown } from "./markdown/index.js";
import { readMetadata } from "./metadata/index.js";
import { documentOf, locatedAt, type PageInput } from "./page/input.js";
import { findOverrides } from "./page/overrides.js";
import { readContent } from "./pipeline/read-content.js";
import type { Extraction, ExtractOptions } from "./pipeline/result.js";
import type { Model } from "./scores/model.js";
import { shippedModel } from "./scores/shipped.js";
import { prepareTemplate } from "./templates/apply.js";

type Facts = Omit<Extraction, "markdown" | "html">;

/** Apart from `extractWith`, so that the getters close over the copy alone and never over the page. */
function withWrittenForms(facts: Facts, copy: string, limits: Limits, options: WriteOptions): Extraction {
  let markdown: string | undefined;
  let html: string | undefined;
  // The page was within its limits, but escaping and wrappers can make the copy longer and deeper than it.
  const parsing = { limits: { ...limits, pageSize: Math.max(limits.pageSize, copy.length), depth: copy.length } };
  const { comments, usedTemplate, blocks, ...leading } = facts;
  return {
    ...leading,
    get markdown(): string {
      markdown ??= toMarkdown(parseFragment(copy, parsing), options);
      return markdown;
    },
    get html(): string {
      html ??= toCleanHtml(parseFragment(copy, parsing), options);
      return html;
    },
    comments,
    usedTemplate,
    blocks,
  };
}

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
  const { copy, ...content } = readContent(document, { model, template, url, favor, explain, overrides });
  const facts: Facts = { url, ...readMetadata(located), ...content };
  // A saved page has lost its address, but often still declares it.
  const base = located.baseURI === "about:blank" && URL.canParse(facts.canonicalUrl ?? "") ? facts.canonicalUrl : null;
  return withWrittenForms(facts, copy, storeOf(document).limits, {
    baseUrl: base ?? detach(located.baseURI),
    links,
    images,
  });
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
