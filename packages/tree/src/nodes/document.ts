import { asciiLowerCase, knownName, Namespace, NameValues, trimWhitespace } from "@tagmill/tokenizer/internal";
import { copyChildren, copyNode } from "../store/copy.js";
import { DOCUMENT, NO_OFFSET, NONE, type NodeId, NodeType } from "../store/node-store.js";
import { reclaim } from "../store/reclaim.js";
import { firstWithTag } from "../store/traverse.js";
import { FarReachingWatch } from "../store/tree-index.js";
import { localIn, NAMESPACE_URIS, prefixIn, setXmlName } from "../store/xml-names.js";
import { type Attr, plainAttribute } from "./attr.js";
import { adopt, createCharacterData } from "./editing.js";
import type { Element } from "./element.js";
import type { Comment, DocumentType, Text } from "./leaves.js";
import { requireValidName } from "./names.js";
import type { Node } from "./node.js";
import { type DocumentFragment, ParentNode } from "./parent-node.js";

const [HTML, HEAD, BODY, FRAMESET, TITLE, BASE, HREF, NAME] = "html head body frameset title base href name"
  .split(" ")
  .map(knownName);
const LINKS = new NameValues([1, "a area"]);

export class Document extends ParentNode {
  private base: { watch: FarReachingWatch; uri: string } | undefined;

  get nodeType(): NodeType.Document {
    return NodeType.Document;
  }

  get nodeName(): string {
    return "#document";
  }

  get textContent(): null {
    return null;
  }

  /** The whole page, doctype included. */
  get outerHTML(): string {
    return this.innerHTML;
  }

  get URL(): string {
    return this.store.url ?? "about:blank";
  }

  get documentURI(): string {
    return this.URL;
  }

  override get baseURI(): string {
    if (this.base === undefined || this.base.watch.hasChanged) {
      this.base = { watch: new FarReachingWatch(this.store, DOCUMENT), uri: this.findBase() };
    }
    return this.base.uri;
  }

  /** The encoding from which the page was decoded; UTF-8 if it came as a string. */
  get characterSet(): string {
    return this.store.encoding ?? "UTF-8";
  }

  get compatMode(): "BackCompat" | "CSS1Compat" {
    return this.store.mode === "quirks" ? "BackCompat" : "CSS1Compat";
  }

  get doctype(): DocumentType | null {
    return this.childNodes.find((child) => child.nodeType === NodeType.DocumentType) ?? null;
  }

  get documentElement(): Element | null {
    return this.firstElementChild;
  }

  get head(): Element | null {
    return this.childOfHtml(HEAD, HEAD);
  }

  get body(): Element | null {
    return this.childOfHtml(BODY, FRAMESET);
  }

  get title(): string {
    const title = firstWithTag(this.store, DOCUMENT, TITLE);
    return title === NONE ? "" : trimWhitespace(this.store.descendantText(title).replace(/[\t\n\f\r ]+/g, " "));
  }

  set title(text: string) {
    const title = this.nodeAt<Element>(firstWithTag(this.store, DOCUMENT, TITLE));
    const holder = title ?? this.head?.appendChild(this.createElement("title"));
    if (holder) holder.textContent = text;
  }

  get forms(): Element[] {
    return this.getElementsByTagName("form");
  }

  get images(): Element[] {
    return this.getElementsByTagName("img");
  }

  get scripts(): Element[] {
    return this.getElementsByTagName("script");
  }

  get links(): Element[] {
    const { store } = this;
    return this.findElements(
      (element) => LINKS.of(store.tag(element)) !== 0 && store.attributeIndex(element, HREF) >= 0,
    );
  }

  getElementsByName(name: string): Element[] {
    return this.findElements((element) => this.store.attribute(element, NAME) === name);
  }

  createAttribute(name: string): Attr {
    requireValidName("attribute", name);
    return plainAttribute(null, this.store.isXml ? name : asciiLowerCase(name));
  }

  createElement(name: string): Element {
    const isHtml = !this.store.isXml || this.documentElement?.namespaceURI === NAMESPACE_URIS[Namespace.Html];
    return this.createElementNS(isHtml ? NAMESPACE_URIS[Namespace.Html] : null, name);
  }

  createElementNS(namespaceURI: string | null, name: string): Element {
    reclaim(this.store);
    const namespace = NAMESPACE_URIS.indexOf(namespaceURI ?? "");
    if (this.store.isXml) return this.createXmlElement(namespace < 0 ? Namespace.Other : namespace, namespaceURI, name);
    requireValidName("element", name);
    if (namespace < 0) throw new DOMException("only HTML, SVG and MathML elements can be created", "NamespaceError");
    const { store } = this;
    const id = store.names.intern(namespace === Namespace.Html ? asciiLowerCase(name) : name);
    return store.handle(store.create(NodeType.Element, id, namespace, NO_OFFSET, NO_OFFSET)) as Element;
  }

  createTextNode(data: string): Text {
    reclaim(this.store);
    return this.store.handle(createCharacterData(this.store, NodeType.Text, data)) as Text;
  }

  createComment(data: string): Comment {
    reclaim(this.store);
    return this.store.handle(createCharacterData(this.store, NodeType.Comment, data)) as Comment;
  }

  createDocumentFragment(): DocumentFragment {
    reclaim(this.store);
    return this.store.handle(
      this.store.create(NodeType.DocumentFragment, 0, 0, NO_OFFSET, NO_OFFSET),
    ) as DocumentFragment;
  }

  /** A copy of a node of any document, for use in this one. */
  importNode<Kind extends Node>(node: Kind, deep = false): Kind {
    refuseDocument(node);
    reclaim(this.store);
    const copy = copyNode(node.store, node.nodeId, this.store);
    if (deep) copyChildren(node.store, node.nodeId, this.store, copy);
    return this.store.handle(copy) as Kind;
  }

  adoptNode<Kind extends Node>(node: Kind): Kind {
    refuseDocument(node);
    adopt(node, this.store);
    return node;
  }

  override cloneNode(deep = false): this {
    const store = this.store.createAlike();
    if (deep) copyChildren(this.store, DOCUMENT, store, DOCUMENT);
    store.compact();
    store.version = this.store.version;
    return store.handle(DOCUMENT) as this;
  }

  private createXmlElement(namespace: Namespace, namespaceURI: string | null, name: string): Element {
    requireValidName("XML", name);
    const { store } = this;
    const prefix = prefixIn(name) || null;
    const id = store.names.intern(localIn(name));
    const element = store.create(NodeType.Element, id, namespace, NO_OFFSET, NO_OFFSET);
    setXmlName(store, element, { prefix, namespaceURI: namespaceURI || null, attributeUris: null });
    return store.handle(element) as Element;
  }

  private childOfHtml(tag: number, otherTag: number): Element | null {
    const { store } = this;
    const html = this.documentElement?.nodeId ?? NONE;
    let at: NodeId = store.tag(html) === HTML ? store.firstChild(html) : NONE;
    while (at !== NONE && store.tag(at) !== tag && store.tag(at) !== otherTag) at = store.nextSibling(at);
    return this.nodeAt(at);
  }

  private findBase(): string {
    const { store } = this;
    for (let at = store.firstChild(DOCUMENT); at !== NONE; at = store.following(at, DOCUMENT)) {
      const href = store.tag(at) === BASE ? store.attribute(at, HREF) : null;
      if (href === null) continue;
      const base = URL.canParse(href, this.URL) ? new URL(href, this.URL) : null;
      return base && base.protocol !== "data:" && base.protocol !== "javascript:" ? base.href : this.URL;
    }
    return this.URL;
  }
}

function refuseDocument(node: Node): void {
  if (node.nodeType === NodeType.Document) throw new DOMException("a document cannot be moved", "NotSupportedError");
}
