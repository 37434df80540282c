import { Decoding, decodeSpan, Namespace, resolveLimits } from "@tagmill/tokenizer/internal";
import { LimitError, NodeType } from "@tagmill/tree";
import { createStore, DOCUMENT, type NodeId, type NodeStore, XmlScanner, XmlToken } from "@tagmill/tree/internal";
import type { Document } from "../nodes/node-types.js";
import { CDATA_NAME, nodeAt } from "../nodes/nodes.js";
import { setOrigin } from "../nodes/origin.js";
import type { InternalOptions } from "../options.js";
import { EMPTY, ENDED_BY, FOREIGN_ROOTS, HOLDS_HTML, RAW, TEXT_ENDS } from "./loose-html.js";

const HTML_MARKUP = /<(?:[!?A-Za-z]|\/\s*[^\s>])/g;
const XML_REFERENCE = /&(?:amp|lt|gt|quot|apos|#\d+|#[xX][\da-fA-F]+);/g;
/** With the character that decides whether a name without a semicolon counts. */
const HTML_REFERENCE = /&#?[\da-z]+[;=]?/gi;
/** What the store would change when it reads a span of the source. */
const NOT_VERBATIM = /[&\r\0]/;

interface OpenElement {
  element: NodeId;
  name: string;
  isForeign: boolean;
}

/** Reads markup as cheerio does under its `xml` option: nothing is refused, and names have no namespaces. */
class LooseParser {
  private readonly scanner: XmlScanner;
  private readonly isXml: boolean;
  private readonly open: OpenElement[] = [{ element: DOCUMENT, name: "", isForeign: false }];
  private readonly openCounts = new Map<string, number>();

  constructor(
    private readonly store: NodeStore,
    private readonly options: InternalOptions,
  ) {
    this.isXml = Boolean(options.xmlMode);
    this.scanner = new XmlScanner(store.source, ">", this.isXml ? undefined : HTML_MARKUP);
  }

  run(): void {
    const { scanner, options } = this;
    for (let token = scanner.next(); token !== XmlToken.End; token = scanner.next()) {
      if (token === XmlToken.Text) this.addText(true);
      else if (token === XmlToken.Comment) this.add(NodeType.Comment, "", scanner.data);
      else if (token === XmlToken.Cdata) {
        if (this.isXml || options.recognizeCDATA) this.addCdata();
        else this.add(NodeType.Comment, "", `[CDATA[${scanner.data}]]`);
      } else if (scanner.isCut) break;
      else if (token === XmlToken.StartTag) this.startElement(this.tagName());
      else if (token === XmlToken.EndTag) this.endElement(this.tagName());
      else this.addDirective();
    }
    while (this.open.length > 1) this.close(scanner.end);
  }

  private get current(): OpenElement {
    return this.open[this.open.length - 1];
  }

  private cased(name: string, lowers: boolean | undefined): string {
    return (lowers ?? !this.isXml) ? name.toLowerCase() : name;
  }

  private tagName(): string {
    return this.cased(this.scanner.name, this.options.lowerCaseTags);
  }

  private decoded(text: string, decoding: Decoding): string {
    if (this.options.decodeEntities === false || !text.includes("&")) return text;
    const decode = (part: string): string => decodeSpan(part, 0, part.length, decoding);
    return text.replace(this.isXml ? XML_REFERENCE : HTML_REFERENCE, decode);
  }

  private add(type: NodeType, name: string, data?: string, parent = this.current.element): NodeId {
    const { store, scanner } = this;
    const variant = type === NodeType.Text ? Decoding.Rcdata : Namespace.Html;
    const node = store.append(
      parent,
      type,
      name ? store.names.intern(name) : 0,
      variant,
      scanner.start,
      scanner.end,
      0,
    );
    if (data !== undefined) store.setData(node, data);
    return node;
  }

  private addText(hasReferences: boolean): void {
    const { store, scanner } = this;
    const written = scanner.data;
    const text = hasReferences ? this.decoded(written, Decoding.Data) : written;
    const last = store.lastChild(this.current.element);
    if (store.isText(last)) {
      store.setData(last, store.data(last) + text);
      store.extendTo(last, scanner.end);
    } else this.add(NodeType.Text, "", NOT_VERBATIM.test(written) ? text : undefined);
  }

  private addCdata(): void {
    this.add(NodeType.Text, "", this.scanner.data, this.add(NodeType.DocumentFragment, CDATA_NAME));
  }

  private addDirective(): void {
    const { source, start, dataEnd } = this.scanner;
    const data = source.slice(start + 1, dataEnd);
    this.add(NodeType.ProcessingInstruction, this.cased(data.split(/[\s/]/, 1)[0], this.options.lowerCaseTags), data);
  }

  private startElement(name: string): void {
    const { store, scanner, options, isXml } = this;
    while (!isXml && ENDED_BY.get(this.current.name)?.has(name)) this.close(scanner.start);
    if (this.open.length > store.limits.depth) throw new LimitError("depth", store.limits.depth);
    const element = this.add(NodeType.Element, name);
    this.addAttributes(element);
    if (!isXml && EMPTY.has(name)) return;
    const isForeign = FOREIGN_ROOTS.has(name) || (this.current.isForeign && !HOLDS_HTML.has(name));
    if (scanner.isSelfClosing && (isXml || isForeign || options.recognizeSelfClosing)) return;
    this.open.push({ element, name, isForeign });
    this.openCounts.set(name, (this.openCounts.get(name) ?? 0) + 1);
    const textEnd = isXml || scanner.isSelfClosing ? undefined : TEXT_ENDS.get(name.toLowerCase());
    if (textEnd && scanner.takeTextUntil(textEnd)) this.addText(!RAW.has(name.toLowerCase()));
  }

  private addAttributes(element: NodeId): void {
    const { store, scanner } = this;
    if (scanner.attributes.length === 0) return;
    const seen = new Set<number>();
    for (const { name, valueStart, valueEnd } of scanner.attributes) {
      const id = store.names.intern(this.cased(name, this.options.lowerCaseAttributeNames));
      if (seen.has(id)) continue;
      seen.add(id);
      store.appendAttribute(element, id, this.decoded(scanner.source.slice(valueStart, valueEnd), Decoding.Attribute));
    }
  }

  private endElement(name: string): void {
    const { scanner } = this;
    if (!this.isXml && !/^[a-z]/i.test(name)) {
      this.add(NodeType.Comment, "", scanner.source.slice(scanner.start + "</".length, scanner.dataEnd));
    } else if (this.openCounts.get(name)) {
      while (this.current.name !== name) this.close(scanner.start);
      this.close(scanner.end);
    } else if (!this.isXml && (name === "p" || name === "br")) this.add(NodeType.Element, name);
  }

  private close(end: number): void {
    const { element, name } = this.open.pop() as OpenElement;
    this.openCounts.set(name, (this.openCounts.get(name) as number) - 1);
    this.store.extendTo(element, end);
  }
}

export function parseLoosely(markup: string, options: InternalOptions): Document {
  const store = createStore();
  store.limits = resolveLimits(options.limits);
  if (markup.length > store.limits.pageSize) throw new LimitError("pageSize", store.limits.pageSize);
  store.source = markup;
  new LooseParser(store, options).run();
  store.compact();
  const { xmlMode, withStartIndices, withEndIndices } = options;
  setOrigin(store, { isLoose: true, isXml: xmlMode, hasStarts: withStartIndices, hasEnds: withEndIndices });
  return nodeAt(store, DOCUMENT);
}
