import { foreignAttributeSpelling, foreignElementSpelling } from "@tagmill/normalizer/internal";
import { Namespace } from "@tagmill/tokenizer/internal";
import { NodeType } from "@tagmill/tree";
import { escapeText, HtmlWriter, NONE, type NodeId, type NodeStore } from "@tagmill/tree/internal";
import type { ProcessingInstruction } from "../nodes/node-types.js";
import { CDATA_NAME, nodeAt } from "../nodes/nodes.js";
import type { InternalOptions } from "../options.js";
import { escapeToAscii, escapeValue } from "./escape.js";
import { EMPTY, FOREIGN_ROOTS, HOLDS_HTML, RAW } from "./loose-html.js";

/** Writes markup as cheerio does under its `xml` option. */
export class LooseWriter extends HtmlWriter {
  /** For each open element, its name as written, and whether it is in SVG or MathML. */
  private readonly open: { name: string; isForeign: boolean }[] = [];
  private readonly encodes: boolean | "utf8";

  constructor(
    store: NodeStore,
    private readonly options: InternalOptions,
  ) {
    super(store, false);
    this.encodes = options.encodeEntities ?? options.decodeEntities ?? true;
  }

  override enter(node: NodeId): boolean {
    const { store } = this;
    this.result();
    switch (store.type(node)) {
      case NodeType.Element:
        return this.writeElement(node);
      case NodeType.Text:
        this.html += this.textOf(node);
        return false;
      case NodeType.ProcessingInstruction:
      case NodeType.DocumentType:
        this.html += `<${nodeAt<ProcessingInstruction>(store, node).data}>`;
        return false;
      default:
        if (store.localName(node) !== CDATA_NAME) return super.enter(node);
        this.html += `<![CDATA[${store.descendantText(node).replaceAll("]]>", "]]]]><![CDATA[>")}]]>`;
        return false;
    }
  }

  override leave(node: NodeId): void {
    if (!this.store.isElement(node)) return;
    const { name, isForeign } = this.open.pop() as { name: string; isForeign: boolean };
    if (this.options.xmlMode || isForeign || !EMPTY.has(name)) this.html += `</${name}>`;
  }

  private textOf(text: NodeId): string {
    const { store, encodes } = this;
    const data = store.data(text);
    const isXml = this.options.xmlMode || this.open.at(-1)?.isForeign;
    if (!encodes || (!isXml && RAW.has(store.localName(store.parent(text))))) return data;
    return isXml || encodes !== "utf8" ? escapeToAscii(data) : escapeText(data);
  }

  private writeElement(element: NodeId): boolean {
    const { store, options, encodes } = this;
    const parent = this.open.at(-1);
    const ownName = store.localName(element);
    const name = (parent?.isForeign && foreignElementSpelling(ownName, Namespace.Svg)) || ownName;
    const isForeign =
      !options.xmlMode && (FOREIGN_ROOTS.has(name) || (parent?.isForeign === true && !HOLDS_HTML.has(parent.name)));
    const isXml = Boolean(options.xmlMode) || isForeign;
    const encode = isXml || encodes !== "utf8" ? escapeToAscii : escapeValue;
    this.html += `<${name}`;
    for (let index = 0; index < store.attributeCount(element); index++) {
      const key = store.names.text(store.attributeName(element, index));
      const value = store.attributeValue(element, index);
      this.html += ` ${(isForeign && foreignAttributeSpelling(key, Namespace.Svg)) || key}`;
      if (value === "" && !isXml && !options.emptyAttrs) continue;
      this.html += `="${encodes ? encode(value) : value.replaceAll('"', "&quot;")}"`;
    }
    const mayCloseItself = isXml ? options.selfClosingTags !== false : options.selfClosingTags && EMPTY.has(name);
    if (mayCloseItself && store.firstChild(element) === NONE) {
      this.html += isXml ? "/>" : " />";
      return false;
    }
    this.html += ">";
    this.open.push({ name, isForeign });
    return true;
  }
}
