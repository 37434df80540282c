import { trimWhitespace } from "@tagmill/tokenizer/internal";
import { escapeAttribute, HtmlWriter, NONE, type NodeId, type NodeStore, traverse } from "@tagmill/tree/internal";

const LINK_ATTRIBUTE = /^(?:href|src|poster|data|cite|action)$/;

class LinkResolvingWriter extends HtmlWriter {
  constructor(
    store: NodeStore,
    private readonly resolve: (link: string) => string,
  ) {
    super(store, false);
  }

  protected override attributesOf(element: NodeId): string {
    const { store } = this;
    return Array.from({ length: store.attributeCount(element) }, (_, index) => {
      const name = store.names.text(store.attributeName(element, index));
      const value = store.attributeValue(element, index);
      return ` ${name}="${escapeAttribute(LINK_ATTRIBUTE.test(name) ? this.resolve(value) : value)}"`;
    }).join("");
  }
}

/** The inner HTML of an `e-` property, with its links made absolute. */
export function embeddedHtml(store: NodeStore, element: NodeId, resolve: (link: string) => string): string {
  const writer = new LinkResolvingWriter(store, resolve);
  for (let child = store.firstChild(element); child !== NONE; child = store.nextSibling(child))
    traverse(store, child, writer);
  return trimWhitespace(writer.result());
}
