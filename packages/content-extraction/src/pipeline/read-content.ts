import { jsonLd } from "@tagmill/query";
import { type Document, parse } from "@tagmill/tree";
import { escapeText, type NodeStore, storeOf } from "@tagmill/tree/internal";
import { chooseContent, chooseSelected } from "../choice/choose.js";
import { confidenceFeatures, confidenceOf } from "../choice/confidence.js";
import { chosenContent } from "../content/chosen-content.js";
import type { ContentTree } from "../content/content-tree.js";
import type { ContentOptions } from "../content/links-and-media.js";
import type { Overrides } from "../page/overrides.js";
import { judgeBlocks, type Model } from "../scores/model.js";
import { surveyPage } from "../survey/survey.js";
import { applyTemplate, type PreparedTemplate } from "../templates/apply.js";
import { joinBlocks } from "../text/join-blocks.js";
import { writeText } from "../text/write-text.js";
import { explainBlocks } from "./explain.js";
import type { Extraction, ExtractOptions } from "./result.js";

export interface Content
  extends Pick<Extraction, "type" | "confidence" | "text" | "comments" | "usedTemplate" | "blocks"> {
  /** What `text` and every other format is written from. */
  tree: ContentTree;
}

export interface Reading extends ContentOptions, Pick<ExtractOptions, "favor" | "explain"> {
  model: Model;
  template: PreparedTemplate | null;
  url: string | null;
  overrides: Overrides | null;
}

/** A page that shows less than this may be a shell that its scripts fill. */
const SHELL_LENGTH = 100;
/** An article that shows less than this may be only the opening of the one that it declares. */
const TEASER_LENGTH = 1000;
const SHARED_LENGTH = 30;

function shownContent(store: NodeStore, reading: Reading): Content {
  const { model, template, url, explain, overrides } = reading;
  const content: Content = {
    type: null,
    confidence: 0,
    text: "",
    comments: null,
    usedTemplate: false,
    blocks: explain ? [] : null,
    tree: { parts: [], notes: [], limits: store.limits },
  };
  const survey = surveyPage(store, url, overrides);
  if (survey === null) return content;
  const alone = judgeBlocks(survey, model);
  const revised = template && !overrides?.selected ? applyTemplate(template, alone, model) : null;
  const judgement = revised ?? alone;
  content.usedTemplate = revised !== null;
  const choice = overrides?.selected ? chooseSelected(judgement) : chooseContent(judgement, reading);
  const tree = chosenContent(survey.page, choice.chosen, {
    ...reading,
    whole: overrides?.selected,
    removed: overrides?.removed,
  });
  content.text = writeText(tree);
  content.comments = joinBlocks(survey.page, choice.comments) || null;
  if (explain) content.blocks = explainBlocks(judgement, choice);
  if (content.text === "") return content;
  const confidence = overrides?.selected ? 1 : confidenceOf(confidenceFeatures(judgement, choice), model.confidence);
  content.confidence = Math.max(0.001, Math.round(confidence * 1000) / 1000);
  content.type = choice.type;
  content.tree = tree;
  return content;
}

/** The article that a page carries in its JSON-LD, as HTML, and its headline; each is "" if there is none. */
function declaredArticle(document: Document): { html: string; headline: string } {
  const node = jsonLd(document).find(({ articleBody }) => typeof articleBody === "string");
  const body = String(node?.articleBody ?? "");
  return {
    html: body.includes("</p>") ? body : body.replace(/[^\n]+/g, (line) => `<p>${escapeText(line)}</p>`),
    headline: typeof node?.headline === "string" ? node.headline : "",
  };
}

/** Whether a line of `text` opens with words that `other` has too. */
function sharesLine(text: string, other: string): boolean {
  return text.split("\n").some((line) => line.length >= SHARED_LENGTH && other.includes(line.slice(0, SHARED_LENGTH)));
}

export function readContent(document: Document, reading: Reading): Content {
  const shown = shownContent(storeOf(document), reading);
  // Selectors cannot reach into JSON-LD, so its text would escape them.
  if (reading.overrides) return shown;
  const isShell = shown.text.length < SHELL_LENGTH;
  if (!isShell && (shown.type !== "article" || shown.text.length >= TEASER_LENGTH)) return shown;
  const { html, headline } = declaredArticle(document);
  if (html === "") return shown;
  const store = storeOf(parse(`<article>${html}`, { limits: storeOf(document).limits }));
  const declared = shownContent(store, { ...reading, template: null });
  if (declared.text.length <= shown.text.length * (isShell ? 2 : 4)) return shown;
  // A page may also declare other articles than its own.
  if (!isShell && !sharesLine(shown.text, declared.text) && !sharesLine(headline, document.title)) return shown;
  const dropped = shown.blocks?.map((block) =>
    block.kept ? { ...block, kept: false, reason: "outweighed by the article in the page's JSON-LD" } : block,
  );
  const added = declared.blocks?.map((block) => ({ ...block, sourceRange: null, reason: "from the page's JSON-LD" }));
  return { ...declared, comments: shown.comments, blocks: dropped?.concat(added ?? []) ?? null };
}
