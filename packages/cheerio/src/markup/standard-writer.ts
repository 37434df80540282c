import { isVoid } from "@tagmill/tokenizer/internal";
import { NodeType } from "@tagmill/tree";
import { CopyingWriter, escapeRawText, type NodeId } from "@tagmill/tree/internal";
import { escapeValue } from "./escape.js";

/**
 * The standard's serialization as cheerio has it: `<` and `>` stay in an attribute's value, and an element that was
 * put inside `noscript` or `script` is written as one.
 */
export class StandardWriter extends CopyingWriter {
  override enter(node: NodeId): boolean {
    const { store } = this;
    const type = store.type(node);
    if (type === NodeType.Element) {
      if (!this.isAsParsed(node) || !this.copyStartTag(node)) this.write(this.startTagOf(node));
      return !isVoid(store.tag(node));
    }
    const mode = type === NodeType.Text && !store.isSpan(node) && this.rawTextMode(store.parent(node));
    if (mode) this.write(escapeRawText(store.data(node), store.localName(store.parent(node)), mode));
    else if (type === NodeType.ProcessingInstruction) this.write(`<${store.data(node)}>`);
    else return super.enter(node);
    return false;
  }

  private write(markup: string): void {
    this.html = this.result() + markup;
  }

  /** Whether an HTML element has the name that its tag gave it, and no attribute was set. */
  private isAsParsed(element: NodeId): boolean {
    const { store } = this;
    if (store.tag(element) === 0) return false;
    if (store.version === 0) return true;
    for (let index = store.attributeCount(element) - 1; index >= 0; index--) {
      if (store.attributeStart(element, index) < 0) return false;
    }
    return store.source.startsWith(store.localName(element), store.start(element) + 1);
  }

  private startTagOf(element: NodeId): string {
    const { store } = this;
    let tag = `<${store.localName(element)}`;
    for (let index = 0, count = store.attributeCount(element); index < count; index++) {
      const name = store.names.text(store.attributeName(element, index));
      tag += ` ${name}="${escapeValue(store.attributeValue(element, index))}"`;
    }
    return `${tag}>`;
  }
}
