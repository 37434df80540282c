import { detach } from "@tagmill/tokenizer";
import { type Limits, parseFragment } from "@tagmill/tree";
import { chooseContent, LEANINGS } from "./choice/choose.js";
import { confidenceFeatures, confidenceOf } from "./choice/confidence.js";
import { toCleanHtml } from "./clean-html/index.js";
import type { WriteOptions } from "./conversion/options.js";
import { surveyPage } from "./features/survey.js";
import { documentOf, locatedAt, type PageInput } from "./input.js";
import { toMarkdown } from "./markdown/index.js";
import { readMetadata } from "./metadata/index.js";
import { judgeBlocks, type Model } from "./model/model.js";
import { shippedModel } from "./model/shipped.js";
import { copyContent } from "./output/content-copy.js";
import { explainBlocks } from "./output/explain.js";
import { joinBlocks } from "./output/text.js";
import type { Extraction, ExtractOptions } from "./result.js";
import { applyTemplate, prepareTemplate } from "./templates/apply.js";

type Facts = Omit<Extraction, "markdown" | "html">;

/** Apart from `extractWith`, so that the getters close over the copy alone and never over the page. */
function withWrittenForms(facts: Facts, copy: string, limits: Limits, options: WriteOptions): Extraction {
  let markdown: string | undefined;
  let html: string | undefined;
  // Escaping can make the copy longer than its page, which was within the limit.
  const parsing = { limits: { ...limits, pageSize: Math.max(limits.pageSize, copy.length) } };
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
  const { store } = document;
  const located = locatedAt(document, options.url);
  const { url } = located.store;
  const facts: Facts = {
    url,
    ...readMetadata(located),
    type: null,
    confidence: 0,
    text: "",
    comments: null,
    usedTemplate: false,
    blocks: explain ? [] : null,
  };
  let copy = "";
  const survey = surveyPage(store, url);
  if (survey !== null) {
    const judgement = judgeBlocks(survey, model);
    facts.usedTemplate = template !== null && applyTemplate(template, judgement);
    const choice = chooseContent(judgement, options);
    facts.text = joinBlocks(survey.page, choice.chosen);
    facts.comments = joinBlocks(survey.page, choice.comments) || null;
    if (explain) facts.blocks = explainBlocks(judgement, choice);
    if (facts.text !== "") {
      const confidence = confidenceOf(confidenceFeatures(judgement, choice), model.confidence);
      facts.confidence = Math.max(0.001, Math.round(confidence * 1000) / 1000);
      facts.type = choice.type;
      copy = copyContent(survey.page, choice.chosen);
    }
  }
  // A saved page has lost its address, but often still declares it.
  const base = located.baseURI === "about:blank" && URL.canParse(facts.canonicalUrl ?? "") ? facts.canonicalUrl : null;
  return withWrittenForms(facts, copy, store.limits, { baseUrl: base ?? detach(located.baseURI), links, images });
}

/** Finds a page's main content and metadata. It never changes a document that it is given. */
export function extract(input: PageInput, options?: ExtractOptions): Extraction {
  return extractWith(shippedModel(), input, options);
}
