import { asciiLowerCase, KNOWN_NAMES, knownName, Namespace } from "@tagmill/tokenizer/internal";
import type { ElementLayout } from "../layout.js";
import { parseInside } from "../parsing/parse-fragment.js";
import { NONE, NodeType } from "../store/node-store.js";
import { childHolder } from "../store/traverse.js";
import { namespaceUriOf, prefixOf, qualifiedName } from "../store/xml-names.js";
import { serialize, serializeChildren } from "../writing/serialize.js";
import { type Attribute, foreignAttribute, requireValidName, xmlAttribute } from "./names.js";
import { type DocumentFragment, ParentNode } from "./parent-node.js";

const TEMPLATE = knownName("template");
const KNOWN_TAG_NAMES = KNOWN_NAMES.map((name) => name.toUpperCase());

export type InsertPosition = "beforebegin" | "afterbegin" | "beforeend" | "afterend";

export class Element extends ParentNode {
  get nodeType(): NodeType.Element {
    return NodeType.Element;
  }

  get nodeName(): string {
    return this.tagName;
  }

  get localName(): string {
    return this.store.localName(this.nodeId);
  }

  get tagName(): string {
    const tag = this.store.tag(this.nodeId);
    if (tag === 0 || this.store.isXml) return qualifiedName(this.store, this.nodeId);
    if (tag < KNOWN_TAG_NAMES.length) return KNOWN_TAG_NAMES[tag];
    return this.localName.replace(/[a-z]+/g, (letters) => letters.toUpperCase());
  }

  get prefix(): string | null {
    return prefixOf(this.store, this.nodeId);
  }

  /** Null only in XML. */
  get namespaceURI(): string | null {
    return namespaceUriOf(this.store, this.nodeId);
  }

  get id(): string {
    return this.getAttribute("id") ?? "";
  }

  set id(id: string) {
    this.setAttribute("id", id);
  }

  get className(): string {
    return this.getAttribute("class") ?? "";
  }

  set className(className: string) {
    this.setAttribute("class", className);
  }

  /** The attributes now, in source order. Changing these objects does not change the element. */
  get attributes(): Attribute[] {
    const { store, nodeId } = this;
    const isHtml = store.namespace(nodeId) === Namespace.Html;
    const attributes: Attribute[] = new Array(store.attributeCount(nodeId));
    for (let index = 0; index < attributes.length; index++) {
      const name = store.names.text(store.attributeName(nodeId, index));
      const value = store.attributeValue(nodeId, index);
      if (store.isXml) attributes[index] = xmlAttribute(store, nodeId, name, value);
      else if (isHtml) attributes[index] = { name, localName: name, prefix: null, namespaceURI: null, value };
      else attributes[index] = foreignAttribute(name, value);
    }
    return attributes;
  }

  /** A template's content; undefined on any other element. */
  get content(): DocumentFragment | undefined {
    const { store, nodeId } = this;
    return store.tag(nodeId) === TEMPLATE ? (store.handle(store.content(nodeId)) as DocumentFragment) : undefined;
  }

  /** Where and how a browser drew the element; null unless the page was rendered. */
  get layout(): ElementLayout | null {
    return this.store.layouts?.[this.nodeId] ?? null;
  }

  get textContent(): string {
    return this.store.descendantText(this.nodeId);
  }

  set textContent(text: string | null) {
    this.replaceWithText(text);
  }

  get outerText(): string {
    return this.innerText;
  }

  override get innerHTML(): string {
    return serializeChildren(this);
  }

  override set innerHTML(html: string) {
    const holder = this.store.handle(childHolder(this.store, this.nodeId)) as ParentNode;
    holder.replaceChildren(parseInside(this, String(html ?? "")));
  }

  get outerHTML(): string {
    return serialize(this);
  }

  set outerHTML(html: string) {
    if (this.parentNode) this.replaceWith(parseInside(this.parentNode, String(html ?? "")));
  }

  insertAdjacentHTML(position: InsertPosition, html: string): void {
    if (position === "afterbegin") this.prepend(parseInside(this, html));
    else if (position === "beforeend") this.append(parseInside(this, html));
    else if (position === "beforebegin") this.before(parseInside(this.parentNode ?? this, html));
    else if (position === "afterend") this.after(parseInside(this.parentNode ?? this, html));
    else throw new DOMException(`"${position}" is not beforebegin, afterbegin, beforeend or afterend`, "SyntaxError");
  }

  getAttribute(name: string): string | null {
    return this.store.attribute(this.nodeId, this.findName(name));
  }

  getAttributeNames(): string[] {
    return this.attributes.map((attribute) => attribute.name);
  }

  hasAttribute(name: string): boolean {
    return this.store.attributeIndex(this.nodeId, this.findName(name)) >= 0;
  }

  setAttribute(name: string, value: string): void {
    requireValidName(this.store.isXml ? "XML" : "attribute", name);
    const { store, nodeId } = this;
    store.setAttribute(nodeId, store.names.intern(this.spell(name)), String(value));
    store.version++;
  }

  removeAttribute(name: string): void {
    this.store.removeAttribute(this.nodeId, this.findName(name));
    this.store.version++;
  }

  toggleAttribute(name: string, force: boolean = !this.hasAttribute(name)): boolean {
    if (!force) this.removeAttribute(name);
    else if (!this.hasAttribute(name)) this.setAttribute(name, "");
    return force;
  }

  private spell(name: string): string {
    return this.store.tag(this.nodeId) === NONE || this.store.isXml ? name : asciiLowerCase(name);
  }

  private findName(name: string): number {
    const id = this.store.names.find(name);
    // Known names are all in lower case already.
    return id !== 0 && id < KNOWN_TAG_NAMES.length ? id : this.store.names.find(this.spell(name));
  }
}
