import { LimitError, TextMode } from "@tagmill/tokenizer";
import { isVoid, knownName, textModeOf } from "@tagmill/tokenizer/internal";
import { type DoctypeParts, NONE, type NodeId, type NodeStore, NodeType } from "../store/node-store.js";
import type { StoreVisitor } from "../store/traverse.js";
import { escapeAttribute, escapeComment, escapeRawText, escapeText } from "./escape.js";

const [META, CHARSET, CONTENT, HTTP_EQUIV, PRE, TEXTAREA, LISTING] =
  "meta charset content http-equiv pre textarea listing".split(" ").map(knownName);

/** Writes nodes by the standard's fragment serialization. */
export class HtmlWriter implements StoreVisitor {
  html = "";

  constructor(
    readonly store: NodeStore,
    private readonly forFile: boolean,
  ) {}

  enter(node: NodeId): boolean {
    const { store } = this;
    if (this.html.length > store.limits.outputSize) throw new LimitError("outputSize", store.limits.outputSize);
    switch (store.type(node)) {
      case NodeType.Element:
        this.writeStartTag(node);
        if (isVoid(store.tag(node))) return false;
        if (!this.writeEditedRawText(node)) return true;
        this.leave(node);
        return false;
      case NodeType.Text:
        this.html += this.rawTextMode(store.parent(node)) ? store.data(node) : escapeText(store.data(node));
        return false;
      case NodeType.Comment:
        this.html += `<!--${this.commentData(node)}-->`;
        return false;
      case NodeType.ProcessingInstruction:
        this.html += `<?${store.localName(node)} ${store.data(node).replaceAll(">", "&gt;")}?>`;
        return false;
      case NodeType.DocumentType:
        this.writeDoctype(store.doctypes.get(node) as DoctypeParts);
        return false;
      default:
        return true;
    }
  }

  leave(node: NodeId): void {
    if (this.store.isElement(node)) this.html += `</${this.store.localName(node)}>`;
  }

  /** The finished text, within the limit on output. */
  result(): string {
    const { outputSize } = this.store.limits;
    if (this.html.length > outputSize) throw new LimitError("outputSize", outputSize);
    return this.html;
  }

  /** The attributes of a start tag, each after a space. */
  protected attributesOf(element: NodeId): string {
    const { store } = this;
    const isMeta = this.forFile && store.tag(element) === META;
    let html = "";
    for (let index = 0, count = store.attributeCount(element); index < count; index++) {
      const name = store.attributeName(element, index);
      const value = store.attributeValue(element, index);
      html += ` ${store.names.text(name)}="${escapeAttribute(isMeta ? this.asUtf8(element, name, value) : value)}"`;
    }
    return html;
  }

  private writeStartTag(element: NodeId): void {
    const { store } = this;
    this.html += `<${store.localName(element)}${this.attributesOf(element)}>`;
    if (!this.forFile) return;
    const tag = store.tag(element);
    const first = tag === PRE || tag === TEXTAREA || tag === LISTING ? store.firstChild(element) : NONE;
    if (store.isText(first) && store.data(first).startsWith("\n")) this.html += "\n";
  }

  private asUtf8(meta: NodeId, name: number, value: string): string {
    if (name === CHARSET) return /^utf-?8$/i.test(value) ? value : "utf-8";
    if (name !== CONTENT || !/^content-type$/i.test(this.store.attribute(meta, HTTP_EQUIV) ?? "")) return value;
    return value.replace(/(charset\s*=\s*["']?)(?!utf-8)[^\s"';]+/gi, "$1utf-8");
  }

  private commentData(comment: NodeId): string {
    return this.store.version === 0 ? this.store.data(comment) : escapeComment(this.store.data(comment));
  }

  protected rawTextMode(element: NodeId): TextMode {
    const mode = textModeOf(this.store.tag(element), this.store.scripting);
    return mode === TextMode.Rcdata ? TextMode.Data : mode;
  }

  /** After an edit, anything may be inside a `script` or `textarea`, so its content is checked as a whole. */
  private writeEditedRawText(element: NodeId): boolean {
    const { store } = this;
    const mode = store.version === 0 ? TextMode.Data : textModeOf(store.tag(element), store.scripting);
    if (mode === TextMode.Data || mode === TextMode.Plaintext) return false;
    const text = store.descendantText(element);
    this.html += mode === TextMode.Rcdata ? escapeText(text) : escapeRawText(text, store.localName(element), mode);
    return true;
  }

  private writeDoctype({ name, publicId, systemId }: DoctypeParts): void {
    const quoted = (id: string): string => (id.includes('"') ? ` '${id}'` : ` "${id}"`);
    let ids = "";
    if (this.forFile && publicId) ids = ` PUBLIC${quoted(publicId)}${systemId && quoted(systemId)}`;
    else if (this.forFile && systemId) ids = ` SYSTEM${quoted(systemId)}`;
    this.html += `<!DOCTYPE ${name}${ids}>`;
  }
}
