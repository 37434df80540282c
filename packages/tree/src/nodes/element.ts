import { asciiLowerCase, KNOWN_NAMES } from "@tagmill/tokenizer/internal";
import type { ElementLayout } from "../layout.js";
import { parseInside } from "../parsing/parse-inside.js";
import { type DOMStringMap, datasetOf } from "../properties/dataset.js";
import { type CSSStyleDeclaration, inlineStyleOf } from "../properties/inline-style.js";
import { DOMTokenList } from "../properties/token-list.js";
import { NONE, NodeType } from "../store/node-store.js";
import { reclaim } from "../store/reclaim.js";
import { childHolder } from "../store/traverse.js";
import { namespaceUriOf, prefixOf, qualifiedName } from "../store/xml-names.js";
import { innerText } from "../view/inner-text.js";
import { outerMarkup, serializeChildren } from "../writing/serialize.js";
import { type Attr, attributeAt } from "./attr.js";
import type { Document } from "./document.js";
import { fill } from "./editing.js";
import { type FormProperties, formProperties } from "./form-properties.js";
import { type HtmlProperties, htmlProperties } from "./html-properties.js";
import { requireValidName } from "./names.js";
import type { Node } from "./node.js";
import { type DocumentFragment, ParentNode } from "./parent-node.js";
import { defineProperties } from "./reflection.js";
import { type TableProperties, tableProperties } from "./table-properties.js";

const KNOWN_TAG_NAMES = KNOWN_NAMES.map((name) => name.toUpperCase());
const INSERTING_METHODS = new Map<string, "before" | "prepend" | "append" | "after">([
  ["beforebegin", "before"],
  ["afterbegin", "prepend"],
  ["beforeend", "append"],
  ["afterend", "after"],
]);

export type InsertPosition = "beforebegin" | "afterbegin" | "beforeend" | "afterend";

export interface Element extends HtmlProperties, FormProperties, TableProperties {
  /** A fragment on `template`, and a string on `meta`. */
  get content(): (DocumentFragment & string) | undefined;
  set content(text: string);
}

// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: the static block defines the interface's properties
export class Element extends ParentNode {
  static {
    defineProperties(Element.prototype, [...htmlProperties(), ...formProperties(), ...tableProperties()]);
  }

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

  get classList(): DOMTokenList {
    return new DOMTokenList(this, "class");
  }

  set classList(className: string) {
    this.className = className;
  }

  get dataset(): DOMStringMap {
    return datasetOf(this);
  }

  get style(): CSSStyleDeclaration {
    return inlineStyleOf(this);
  }

  set style(css: string) {
    this.style.cssText = css;
  }

  /** The attributes now, in source order. The array does not follow later edits, but each `value` does. */
  get attributes(): Attr[] {
    const attributes: Attr[] = new Array(this.store.attributeCount(this.nodeId));
    for (let index = 0; index < attributes.length; index++) attributes[index] = attributeAt(this, index);
    return attributes;
  }

  /** Where and how a browser drew the element; null unless the page was rendered. */
  get layout(): ElementLayout | null {
    return this.store.layouts?.[this.nodeId] ?? null;
  }

  get textContent(): string {
    return this.store.descendantText(this.nodeId);
  }

  set textContent(text: string | null) {
    fill(this, String(text ?? ""));
  }

  override get innerText(): string {
    return innerText(this.store, this.nodeId);
  }

  /** Each line end becomes a `br`. */
  override set innerText(text: string) {
    const document = this.ownerDocument as Document;
    fill(this, "");
    for (const part of String(text ?? "").match(/\r\n?|\n|[^\r\n]+/g) ?? []) {
      this.append(/^[\r\n]/.test(part) ? document.createElement("br") : part);
    }
  }

  get outerText(): string {
    return this.innerText;
  }

  override get innerHTML(): string {
    return serializeChildren(this);
  }

  override set innerHTML(html: string) {
    fill(this.store.handle(childHolder(this.store, this.nodeId)), parseInside(this, String(html ?? "")));
  }

  get outerHTML(): string {
    return outerMarkup(this);
  }

  set outerHTML(html: string) {
    if (this.parentNode) this.replaceWith(parseInside(this.parentNode, String(html ?? "")));
  }

  insertAdjacentHTML(position: InsertPosition, html: string): void {
    const isInside = /^(?:afterbegin|beforeend)$/i.test(position);
    this.insertAt(position, parseInside(isInside ? this : (this.parentNode ?? this), String(html)));
  }

  insertAdjacentElement(position: InsertPosition, element: Element): Element | null {
    return this.insertAt(position, element) ? element : null;
  }

  insertAdjacentText(position: InsertPosition, text: string): void {
    this.insertAt(position, String(text));
  }

  getAttribute(name: string): string | null {
    return this.store.attribute(this.nodeId, this.findName(name));
  }

  getAttributeNames(): string[] {
    const { store, nodeId } = this;
    return Array.from({ length: store.attributeCount(nodeId) }, (_, index) =>
      store.names.text(store.attributeName(nodeId, index)),
    );
  }

  getAttributeNode(name: string): Attr | null {
    const index = this.store.attributeIndex(this.nodeId, this.findName(name));
    return index < 0 ? null : attributeAt(this, index);
  }

  getAttributeNS(namespaceURI: string | null, localName: string): string | null {
    return this.findInNamespace(namespaceURI, localName)?.value ?? null;
  }

  hasAttribute(name: string): boolean {
    return this.store.attributeIndex(this.nodeId, this.findName(name)) >= 0;
  }

  hasAttributeNS(namespaceURI: string | null, localName: string): boolean {
    return this.findInNamespace(namespaceURI, localName) !== undefined;
  }

  hasAttributes(): boolean {
    return this.store.attributeCount(this.nodeId) > 0;
  }

  setAttribute(name: string, value: string): void {
    requireValidName(this.store.isXml ? "XML" : "attribute", name);
    this.writeAttribute(name, String(value));
  }

  /** An attribute's namespace follows from its name, as it does when the page is parsed. */
  setAttributeNS(_namespaceURI: string | null, name: string, value: string): void {
    this.setAttribute(name, value);
  }

  /** Returns the attribute that it replaces. */
  setAttributeNode(attribute: Attr): Attr | null {
    const replaced = this.getAttributeNode(attribute.name)?.cloneNode() ?? null;
    attribute.attachTo(this);
    return replaced;
  }

  removeAttribute(name: string): void {
    this.store.removeAttribute(this.nodeId, this.findName(name));
  }

  removeAttributeNS(namespaceURI: string | null, localName: string): void {
    this.removeAttribute(this.findInNamespace(namespaceURI, localName)?.name ?? "");
  }

  removeAttributeNode(attribute: Attr): Attr {
    if (attribute.ownerElement !== this) throw new DOMException("the element has no such attribute", "NotFoundError");
    this.removeAttribute(attribute.name);
    return attribute;
  }

  toggleAttribute(name: string, force: boolean = !this.hasAttribute(name)): boolean {
    if (!force) this.removeAttribute(name);
    else if (!this.hasAttribute(name)) this.setAttribute(name, "");
    return force;
  }

  /** @internal Without a check of the name, since the parser lets through some that `setAttribute` refuses. */
  writeAttribute(name: string, value: string): void {
    const { store, nodeId } = this;
    store.setAttribute(nodeId, store.names.intern(this.spell(name)), value);
    reclaim(store);
  }

  /** Returns whether there is such a place. */
  private insertAt(position: string, node: Node | string): boolean {
    const method = INSERTING_METHODS.get(String(position).toLowerCase());
    if (method === undefined) {
      throw new DOMException(`"${position}" is not beforebegin, afterbegin, beforeend or afterend`, "SyntaxError");
    }
    this[method](node);
    return method === "prepend" || method === "append" || this.parentNode !== null;
  }

  private findInNamespace(namespaceURI: string | null, localName: string): Attr | undefined {
    return this.attributes.find((each) => each.localName === localName && each.namespaceURI === (namespaceURI || null));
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
