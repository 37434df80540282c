import { elements } from "@tagmill/query";
import { parse } from "@tagmill/tree";
import MarkdownIt from "markdown-it";
import footnotes from "markdown-it-footnote";

/** What a reader has of an extractor's output. */
export interface Rendering {
  /** Blocks are separated as a reader expects, which `textContent` would not do. */
  text: string;
  code: string[];
  headings: string[];
}

const reader = new MarkdownIt({ html: true }).use(footnotes);

export function renderHtml(html: string): Rendering {
  const document = parse(html);
  const textsOf = (selector: string): string[] => elements(document, selector).map((element) => element.innerText);
  return { text: document.body?.innerText ?? "", code: textsOf("pre"), headings: textsOf("h1, h2, h3, h4, h5, h6") };
}

export function renderMarkdown(markdown: string): Rendering {
  return renderHtml(reader.render(markdown));
}
