import { jsonLd } from "@tagmill/query";
import { type Document, escapeText, type NodeStore, parse } from "@tagmill/tree";
import { chooseContent } from "./choice/choose.js";
import { confidenceFeatures, confidenceOf } from "./choice/confidence.js";
import { surveyPage } from "./features/survey.js";
import { judgeBlocks, type Model } from "./model/model.js";
import { copyContent } from "./output/content-copy.js";
import { explainBlocks } from "./output/explain.js";
import { joinBlocks } from "./output/text.js";
import type { Extraction, ExtractOptions } from "./result.js";
import { applyTemplate, type PreparedTemplate } from "./templates/apply.js";

export interface Content
  extends Pick<Extraction, "type" | "confidence" | "text" | "comments" | "usedTemplate" | "blocks"> {
  /** The chosen part of the page as HTML, from which the written forms are made. */
  copy: string;
}

export interface Reading extends Pick<ExtractOptions, "favor" | "explain"> {
  model: Model;
  template: PreparedTemplate | null;
  url: string | null;
}

/** A page that shows less than this may be a shell that its scripts fill. */
const SHELL_LENGTH = 100;

function shownContent(store: NodeStore, reading: Reading): Content {
  const { model, template, url, explain } = reading;
  const content: Content = {
    type: null,
    confidence: 0,
    text: "",
    comments: null,
    usedTemplate: false,
    blocks: explain ? [] : null,
    copy: "",
  };
  const survey = surveyPage(store, url);
  if (survey === null) return content;
  const judgement = judgeBlocks(survey, model);
  content.usedTemplate = template !== null && applyTemplate(template, judgement);
  const choice = chooseContent(judgement, reading);
  content.text = joinBlocks(survey.page, choice.chosen);
  content.comments = joinBlocks(survey.page, choice.comments) || null;
  if (explain) content.blocks = explainBlocks(judgement, choice);
  if (content.text === "") return content;
  const confidence = confidenceOf(confidenceFeatures(judgement, choice), model.confidence);
  content.confidence = Math.max(0.001, Math.round(confidence * 1000) / 1000);
  content.type = choice.type;
  content.copy = copyContent(survey.page, choice.chosen);
  return content;
}

/** The article that a page carries in its JSON-LD, as HTML; "" if there is none. */
function declaredArticle(document: Document): string {
  const body =
    jsonLd(document)
      .map((node) => node.articleBody)
      .find((value) => typeof value === "string") ?? "";
  if (body.includes("</p>")) return body;
  return body.replace(/[^\n]+/g, (line) => `<p>${escapeText(line)}</p>`);
}

export function readContent(document: Document, reading: Reading): Content {
  const shown = shownContent(document.store, reading);
  const article = shown.text.length < SHELL_LENGTH ? declaredArticle(document) : "";
  if (article === "") return shown;
  const { store } = parse(`<article>${article}`, { limits: document.store.limits });
  const declared = shownContent(store, { ...reading, template: null });
  if (declared.text.length <= shown.text.length * 2) return shown;
  const dropped = shown.blocks?.map((block) =>
    block.kept ? { ...block, kept: false, reason: "outweighed by the article in the page's JSON-LD" } : block,
  );
  const added = declared.blocks?.map((block) => ({ ...block, sourceRange: null, reason: "from the page's JSON-LD" }));
  return { ...declared, blocks: dropped?.concat(added ?? []) ?? null };
}
