import { extractWith, type Model } from "@tagmill/content-extraction/training";
import { wordsLacking } from "./corpus/losses.js";
import type { Answer } from "./corpus/metrics.js";
import { type Rendering, renderHtml, renderMarkdown } from "./corpus/rendering.js";
import type { LabelledPage } from "./corpus/sets.js";

export interface OwnAnswer extends Answer {
  confidence: number;
  type: string | null;
  /** The Markdown as its reader has it. */
  rendering: Rendering;
  /** The words of `text` that the other formats lack. */
  lacking: { markdown: string[]; html: string[] };
}

export function ownAnswer(page: LabelledPage, model: Model): OwnAnswer {
  const result = extractWith(model, page.html(), { url: page.url });
  const { text, title, author, published, confidence, type } = result;
  const rendering = renderMarkdown(result.markdown);
  const lacking = {
    markdown: wordsLacking(text, rendering.text),
    html: wordsLacking(text, renderHtml(result.html).text),
  };
  return { text, title, author, published, confidence, type, rendering, lacking };
}
