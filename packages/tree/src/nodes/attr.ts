import type { NodeId, NodeStore } from "../store/node-store.js";
import { attributeNamespaceOf, FIXED_PREFIXES, localIn, prefixIn } from "../store/xml-names.js";
import type { Element } from "./element.js";

const XLINK = "http://www.w3.org/1999/xlink";
const NAMESPACED = /^(?:xlink:(?:actuate|arcrole|href|role|show|title|type)|xml:(?:lang|space)|xmlns(?::xlink)?)$/;

/** One attribute of an element. Its `value` is read from the element, and written to it. */
export class Attr {
  #element: Element | null;
  /** It holds while the element's store is at `#version`, and once the element no longer has the attribute. */
  #lastValue: string;
  #store: NodeStore | undefined;
  #version: number | undefined;

  /** @internal */
  constructor(
    element: Element | null,
    readonly name: string,
    readonly localName: string,
    readonly prefix: string | null,
    readonly namespaceURI: string | null,
    value: string,
  ) {
    this.#element = element;
    this.#lastValue = value;
    this.#store = element?.store;
    this.#version = element?.store.version;
  }

  get value(): string {
    const element = this.#element;
    if (element === null || (element.store === this.#store && element.store.version === this.#version)) {
      return this.#lastValue;
    }
    return element.getAttribute(this.name) ?? this.#lastValue;
  }

  set value(value: string) {
    this.#lastValue = String(value);
    this.ownerElement?.writeAttribute(this.name, this.#lastValue);
  }

  get nodeType(): 2 {
    return 2;
  }

  get nodeName(): string {
    return this.name;
  }

  get nodeValue(): string {
    return this.value;
  }

  set nodeValue(value: string) {
    this.value = value;
  }

  get textContent(): string {
    return this.value;
  }

  set textContent(value: string) {
    this.value = value;
  }

  get ownerElement(): Element | null {
    return this.#element?.hasAttribute(this.name) ? this.#element : null;
  }

  get specified(): true {
    return true;
  }

  cloneNode(): Attr {
    return new Attr(null, this.name, this.localName, this.prefix, this.namespaceURI, this.value);
  }

  /** @internal */
  attachTo(element: Element): void {
    element.writeAttribute(this.name, this.value);
    this.#element = element;
  }

  toJSON(): Pick<Attr, "name" | "localName" | "prefix" | "namespaceURI" | "value"> {
    return { ...this, value: this.value };
  }

  [Symbol.for("nodejs.util.inspect.custom")](): object {
    return this.toJSON();
  }
}

export function plainAttribute(element: Element | null, name: string, value = ""): Attr {
  return new Attr(element, name, name, null, null, value);
}

/** The namespace of an element's attribute. On an SVG or MathML element, the HTML standard gives a few one. */
export function attributeUriOf(store: NodeStore, element: NodeId, name: string): string | null {
  if (store.isXml) return attributeNamespaceOf(store, element, name);
  return store.tag(element) === 0 ? (foreignNamespaceOf(name) ?? null) : null;
}

export function attributeAt(element: Element, index: number): Attr {
  const { store, nodeId } = element;
  const name = store.names.text(store.attributeName(nodeId, index));
  const value = store.attributeValue(nodeId, index);
  const uri = attributeUriOf(store, nodeId, name);
  if (uri === null && !store.isXml) return plainAttribute(element, name, value);
  return new Attr(element, name, localIn(name), prefixIn(name) || null, uri, value);
}

/** The namespace that the standard gives an attribute of this name on an SVG or MathML element. */
export function foreignNamespaceOf(name: string): string | undefined {
  return NAMESPACED.test(name) ? (FIXED_PREFIXES.get(prefixIn(name) || name) ?? XLINK) : undefined;
}
