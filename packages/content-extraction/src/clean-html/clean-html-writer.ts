import { knownName } from "@tagmill/tokenizer/internal";
import { escapeAttribute, escapeText, NONE, type NodeId, type NodeStore } from "@tagmill/tree/internal";
import type { Code } from "../elements/code.js";
import type { Image } from "../elements/images.js";
import { countsDown, declaredNumber } from "../elements/lists.js";
import type { Formula } from "../elements/math.js";
import { Output } from "../elements/output.js";
import type { Block, ContentWriter, Link, Style } from "../elements/writer.js";
import { cleanMathMl } from "./mathml.js";
import { Nesting } from "./nesting.js";

const SPANS = ["colspan", "rowspan"].map((name) => ({ name, id: knownName(name) }));

function attribute(name: string, value: string | number | null): string {
  return value === null || value === "" ? "" : ` ${name}="${escapeAttribute(String(value))}"`;
}

/** Every tag and attribute name here is the writer's own: of the page, only escaped text and checked values get in. */
export class CleanHtmlWriter implements ContentWriter {
  private readonly output: Output;
  private readonly nesting: Nesting;

  constructor(private readonly store: NodeStore) {
    this.output = new Output(store.limits);
    this.nesting = new Nesting(this.output);
  }

  finish(): string {
    this.nesting.finish();
    return this.output.result();
  }

  text(text: string): void {
    const words = text.slice(text[0] === " " ? 1 : 0, text.endsWith(" ") ? -1 : undefined);
    if (text[0] === " ") this.nesting.addSpace();
    if (words === "") return;
    this.nesting.addInline(escapeText(words));
    if (text.endsWith(" ")) this.nesting.addSpace();
  }

  lineBreak(): void {
    this.nesting.addLineBreak();
  }

  boundary(): void {
    this.nesting.endLine();
  }

  rule(): void {
    this.nesting.addBlock("<hr>");
  }

  openBlock(block: Block, element: NodeId): void {
    this.nesting.openBlock(block, this.attributesOf(block, element));
  }

  closeBlock(): void {
    this.nesting.closeBlock();
  }

  openStyle(style: Style): void {
    this.nesting.openInline(style, "");
  }

  closeStyle(): void {
    this.nesting.closeInline();
  }

  openLink({ url, title }: Link): void {
    this.nesting.openInline("a", attribute("href", url) + attribute("title", title));
  }

  closeLink(): void {
    this.nesting.closeInline();
  }

  image({ url, alt, title }: Image): void {
    this.nesting.addInline(`<img${attribute("src", url)} alt="${escapeAttribute(alt)}"${attribute("title", title)}>`);
  }

  code({ text, language }: Code): void {
    this.nesting.addBlock(
      `<pre><code${attribute("class", language && `language-${language}`)}>${escapeText(text)}</code></pre>`,
    );
  }

  formula({ tex, isBlock, mathMl }: Formula): void {
    const markup = mathMl === NONE ? "" : cleanMathMl(this.store, mathMl, isBlock);
    if (markup !== "") this.nesting.addInline(markup);
    else if (tex !== "") {
      const [kind, open, close] = isBlock ? ["display", "\\[", "\\]"] : ["inline", "\\(", "\\)"];
      this.nesting.addInline(`<span class="math ${kind}">${open}${escapeText(tex)}${close}</span>`);
    }
  }

  checkbox(isChecked: boolean): void {
    if (this.nesting.isInItemOrCell) this.text(isChecked ? "☑ " : "☐ ");
  }

  rubyText(text: string): void {
    this.nesting.addInline(`<small>(${escapeText(text)})</small>`);
  }

  noteReference(note: number): void {
    const label = this.nesting.isInside("a") ? `[${note}]` : `<a href="#fn-${note}">[${note}]</a>`;
    this.nesting.addInline(this.nesting.isInside("sup") ? label : `<sup>${label}</sup>`);
  }

  openNote(note: number): void {
    if (note === 1) this.nesting.openBlock("ol", ' class="footnotes"');
    this.nesting.openBlock("li", ` id="fn-${note}" value="${note}"`);
  }

  closeNote(): void {
    this.nesting.closeBlock();
  }

  private attributesOf(block: Block, element: NodeId): string {
    const { store } = this;
    if (block === "li") return attribute("value", declaredNumber(store, element));
    if (block === "ol")
      return attribute("start", declaredNumber(store, element)) + (countsDown(store, element) ? ' reversed=""' : "");
    if (block !== "td" && block !== "th") return "";
    return SPANS.map(({ name, id }) => {
      const span = Number.parseInt(store.attribute(element, id) ?? "", 10);
      return span === 0 || span > 1 ? attribute(name, Math.min(span, 65534)) : "";
    }).join("");
  }
}
