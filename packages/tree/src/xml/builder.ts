import { LimitError } from "@tagmill/tokenizer";
import { Decoding, decodeSpan, Namespace, readDoctype } from "@tagmill/tokenizer/internal";
import { VALID_NAMES } from "../nodes/names.js";
import { DOCUMENT, NONE, type NodeId, type NodeStore, NodeType } from "../store/node-store.js";
import { childHolder } from "../store/traverse.js";
import { FIXED_PREFIXES, localIn, NAMESPACE_URIS, prefixIn, setXmlName, type XmlName } from "../store/xml-names.js";
import { Entities } from "./entities.js";
import { FEED_ROOT, PASTED_HTML, PASTED_VOID } from "./feeds.js";
import { declaredPrefix, Prefixes } from "./prefixes.js";
import { XmlScanner, XmlToken } from "./scanner.js";
import { XmlError } from "./xml-error.js";

const NAME = VALID_NAMES.XML;
/** Padding and a file's end mark count as blank outside the root element. */
const NOT_BLANK = /[^\s\0\x1a]/;

interface OpenElement {
  element: NodeId;
  name: string;
}

/** Fills a store from its source. It reads what has only one reading, and throws an `XmlError` at the rest. */
export class XmlBuilder {
  readonly prefixes = new Prefixes();
  private readonly page: XmlScanner;
  private readonly entities: Entities;
  private readonly open: OpenElement[] = [];
  private readonly openCounts = new Map<string, number>();
  private readonly sharedNames = new Map<string, XmlName>();
  private readonly neverClosed = new Map<string, boolean>();
  private parent: NodeId;
  /** The text that was last added to, and its value so far. */
  private growing = NONE;
  private grown = "";
  private rootName = "";
  private isFeed = false;

  constructor(
    private readonly store: NodeStore,
    private readonly root: NodeId,
    private readonly dropsComments = false,
  ) {
    this.page = new XmlScanner(store.source);
    this.entities = new Entities(store.source.length, store.limits.pageSize, (reason) => this.fail(reason));
    this.parent = root;
  }

  build(): void {
    this.read(this.page);
    this.settleText();
    const unclosed = this.open.at(-1);
    if (unclosed) this.fail(`it ends before ${this.describe(unclosed)} is closed; it may have been cut short`);
    if (this.root === DOCUMENT && this.rootName === "") this.fail("it has no element");
    this.store.setRange(this.root, 0, this.store.source.length);
  }

  private fail(reason: string, offset = this.page.start): never {
    throw new XmlError(reason, this.store.source, offset);
  }

  private describe({ element, name }: OpenElement): string {
    return `<${name}> of line ${this.store.lines.position(this.store.start(element)).line}`;
  }

  /** Reads the page, or an entity's value, whose nodes take the place of the text that refers to it. */
  private read(scanner: XmlScanner): void {
    for (let token = scanner.next(); token !== XmlToken.End; token = scanner.next()) {
      if (scanner.isCut) this.fail("what starts here is never closed; the XML may have been cut short");
      if (token === XmlToken.StartTag) this.startElement(scanner);
      else if (token === XmlToken.EndTag) this.endElement(scanner.name);
      else if (token === XmlToken.Instruction) this.addInstruction(scanner);
      else if (token === XmlToken.Declaration) this.addDoctype(scanner.data);
      else if (token === XmlToken.Comment) this.addComment(scanner);
      else if (this.parent === DOCUMENT) this.skipOuterText(scanner);
      else this.addText(scanner, token === XmlToken.Cdata);
    }
  }

  private append(type: NodeType, name: number, variant: number): NodeId {
    return this.store.append(this.parent, type, name, variant, this.page.start, this.page.end, 0);
  }

  private addComment({ source, dataStart, dataEnd }: XmlScanner): void {
    if (this.dropsComments) return;
    this.store.setData(this.append(NodeType.Comment, 0, 0), decodeSpan(source, dataStart, dataEnd, Decoding.Raw));
  }

  private addInstruction({ source, dataStart, dataEnd }: XmlScanner): void {
    const written = decodeSpan(source, dataStart, dataEnd, Decoding.Raw);
    const [target] = written.split(/\s/, 1);
    if (target.toLowerCase() === "xml") return;
    if (!NAME.test(target)) this.fail("an instruction needs a name");
    const instruction = this.append(NodeType.ProcessingInstruction, this.store.names.intern(target), 0);
    this.store.setData(instruction, written.slice(target.length).trimStart());
  }

  private addDoctype(data: string): void {
    const parts = /^DOCTYPE\s+([^\s[]+)\s*((?:PUBLIC|SYSTEM)(?:\s*(?:"[^"]*"|'[^']*')){1,2})?/i.exec(data);
    if (!parts) this.fail("expected a comment, a CDATA section or a doctype");
    if (this.rootName !== "" || this.root !== DOCUMENT) this.fail("a doctype must come before the root element");
    const { publicId, systemId } = readDoctype(`<!${parts[0]}>`);
    const doctype = this.append(NodeType.DocumentType, 0, 0);
    this.store.doctypes.set(doctype, { name: parts[1], publicId: publicId ?? "", systemId: systemId ?? "" });
    this.entities.declare(data.slice(parts[0].length));
  }

  /** Servers append notices to feeds. */
  private skipOuterText({ data, dataStart }: XmlScanner): void {
    const offset = data.search(NOT_BLANK);
    if (offset >= 0 && !this.isFeed) this.fail("there is text outside the root element", dataStart + offset);
  }

  private addText(scanner: XmlScanner, isCdata: boolean): void {
    const { store, page } = this;
    const { data, dataStart, dataEnd } = scanner;
    if (!isCdata && data.includes("&")) {
      const text = scanner === page ? decodeSpan(data, 0, data.length, Decoding.Raw) : data;
      this.entities.readText(text, this.addCharacters, this.addMarkup);
    } else if (scanner !== page) this.addCharacters(data);
    else if (store.isText(store.lastChild(this.parent))) {
      this.addCharacters(decodeSpan(data, 0, data.length, Decoding.Raw));
    } else if (!isCdata) this.append(NodeType.Text, 0, Decoding.Rcdata);
    else if (data !== "") {
      store.appendPiece(this.append(NodeType.Text, 0, Decoding.Cdata), dataStart, dataEnd, Decoding.Raw);
    }
  }

  /** Text, CDATA and entities that touch make one node, so that no value comes in parts. */
  private readonly addCharacters = (characters: string): void => {
    if (characters === "") return;
    const { store } = this;
    const last = store.lastChild(this.parent);
    if (last === NONE || last !== this.growing) {
      this.settleText();
      this.grown = store.isText(last) ? store.data(last) : "";
      this.growing = store.isText(last) ? last : this.append(NodeType.Text, 0, Decoding.Rcdata);
    }
    this.grown += characters;
    store.extendTo(this.growing, this.page.end);
  };

  private settleText(): void {
    if (this.growing !== NONE) this.store.setData(this.growing, this.grown);
  }

  private readonly addMarkup = (markup: string): void => {
    const { parent } = this;
    this.read(new XmlScanner(markup));
    if (this.parent !== parent) this.fail("an entity's tags do not balance");
  };

  private startElement(tag: XmlScanner): void {
    const { store, open } = this;
    const { name } = tag;
    if (!NAME.test(name)) this.fail(`${JSON.stringify(name.slice(0, 40))} is not a name; in text, write "<" as &lt;`);
    if (open.length >= store.limits.depth) throw new LimitError("depth", store.limits.depth);
    if (this.parent === DOCUMENT && !this.acceptsRoot(name)) return;
    const attributes = this.readAttributes(tag);
    this.prefixes.enter();
    for (const [attribute, value] of attributes) {
      const declared = declaredPrefix(attribute);
      if (declared !== null) this.prefixes.bind(declared, value);
    }
    const element = this.appendElement(name, attributes);
    for (const [attribute, value] of attributes) store.appendAttribute(element, store.names.intern(attribute), value);
    if (tag.isSelfClosing || this.isPastedVoid(name)) this.prefixes.leave();
    else {
      open.push({ element, name });
      this.openCounts.set(name, (this.openCounts.get(name) ?? 0) + 1);
      this.parent = childHolder(store, element);
    }
  }

  private acceptsRoot(name: string): boolean {
    const { page, rootName } = this;
    if (rootName === "") {
      this.rootName = name;
      this.isFeed = FEED_ROOT.test(localIn(name));
      return true;
    }
    if (!this.isFeed || page.source.includes(`</${rootName}`, page.start)) this.fail("there is a second root element");
    // What a host appends to every response, such as a script, is no part of the feed.
    page.end = page.source.length;
    return false;
  }

  private readAttributes({ source, name: element, attributes }: XmlScanner): Map<string, string> {
    const values = new Map<string, string>();
    const isMended = attributes.length > 0 && this.isPasted(element);
    for (const { name, valueStart, valueEnd, isQuoted } of attributes) {
      if (!isMended && !(isQuoted && NAME.test(name))) {
        this.fail(`in <${element}>, expected name="value" but found ${JSON.stringify(name.slice(0, 40))}`);
      }
      const value = this.entities.readValue(source.slice(valueStart, valueEnd));
      const earlier = values.get(name);
      if (earlier === undefined) values.set(name, value);
      else if (earlier !== value && !isMended) this.fail(`<${element}> has two values for ${name}`);
    }
    for (const [name, value] of this.entities.defaultsOf(element) ?? []) {
      if (!values.has(name)) values.set(name, this.entities.readValue(value));
    }
    return values;
  }

  private appendElement(name: string, attributes: ReadonlyMap<string, string>): NodeId {
    const { store, prefixes } = this;
    const prefix = prefixIn(name);
    const namespaceURI = prefixes.uriOf(prefix);
    const known = NAMESPACE_URIS.indexOf(namespaceURI ?? "");
    // XHTML that forgot its namespace is still read as a page.
    const isBareHtml = namespaceURI === null && prefix === "" && this.rootName === "html";
    const namespace = isBareHtml ? Namespace.Html : known < 0 ? Namespace.Other : known;
    const element = this.append(NodeType.Element, store.names.intern(localIn(name)), namespace);
    let attributeUris: Map<string, string> | null = null;
    for (const attribute of attributes.keys()) {
      const used = prefixIn(attribute);
      const uri = used === "" || FIXED_PREFIXES.has(used) ? null : prefixes.uriOf(used);
      if (uri !== null) attributeUris = (attributeUris ?? new Map<string, string>()).set(used, uri);
    }
    let xmlName = attributeUris ? undefined : this.sharedNames.get(prefix);
    if (xmlName?.namespaceURI !== namespaceURI) xmlName = { prefix: prefix || null, namespaceURI, attributeUris };
    if (!attributeUris) this.sharedNames.set(prefix, xmlName);
    setXmlName(store, element, xmlName);
    return element;
  }

  private isPasted(name: string): boolean {
    return this.isFeed && (PASTED_HTML.test(name) || PASTED_VOID.test(name));
  }

  /** Some feeds have an `img` of their own, with the address inside it. */
  private isPastedVoid(name: string): boolean {
    if (!this.isFeed || !PASTED_VOID.test(name)) return false;
    if (!this.neverClosed.has(name)) this.neverClosed.set(name, !this.page.source.includes(`</${name}`));
    return this.neverClosed.get(name) as boolean;
  }

  private endElement(name: string): void {
    if (!this.openCounts.get(name)) {
      if (this.isPasted(name) || (this.isFeed && this.parent === DOCUMENT)) return;
      const last = this.open.at(-1);
      this.fail(last ? `</${name}> does not close ${this.describe(last)}` : `</${name}> closes nothing`);
    }
    for (let last = this.close(); last.name !== name; last = this.close()) {
      if (!this.isPasted(last.name)) this.fail(`</${name}> comes before ${this.describe(last)} is closed`);
    }
  }

  private close(): OpenElement {
    const { store, open } = this;
    const last = open.pop() as OpenElement;
    this.openCounts.set(last.name, (this.openCounts.get(last.name) as number) - 1);
    this.prefixes.leave();
    store.extendTo(last.element, this.page.end);
    this.parent = open.length === 0 ? this.root : childHolder(store, open[open.length - 1].element);
    return last;
  }
}
