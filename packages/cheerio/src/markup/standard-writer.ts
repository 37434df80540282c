import { isVoid } from "@tagmill/tokenizer/internal";
import { NodeType } from "@tagmill/tree";
import { escapeRawText, HtmlWriter, type NodeId } from "@tagmill/tree/internal";
import { escapeValue } from "./escape.js";

/**
 * The standard's serialization as cheerio has it: `<` and `>` stay in an attribute's value, and an element that was
 * put inside `noscript` or `script` is written as one.
 */
export class StandardWriter extends HtmlWriter {
  override enter(node: NodeId): boolean {
    const { store } = this;
    switch (store.type(node)) {
      case NodeType.Element:
        this.result();
        this.html += `<${store.localName(node)}${this.attributesOf(node)}>`;
        return !isVoid(store.tag(node));
      case NodeType.Text: {
        const parent = store.parent(node);
        const mode = store.isSpan(node) ? undefined : this.rawTextMode(parent);
        if (!mode) return super.enter(node);
        this.html += escapeRawText(store.data(node), store.localName(parent), mode);
        return false;
      }
      case NodeType.ProcessingInstruction:
        this.html += `<${store.data(node)}>`;
        return false;
      default:
        return super.enter(node);
    }
  }

  protected override attributesOf(element: NodeId): string {
    const { store } = this;
    let html = "";
    for (let index = 0, count = store.attributeCount(element); index < count; index++) {
      const name = store.names.text(store.attributeName(element, index));
      html += ` ${name}="${escapeValue(store.attributeValue(element, index))}"`;
    }
    return html;
  }
}
