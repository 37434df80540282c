import { render, renderChildren } from "../markup/render.js";
import { readAttribute, writeAttribute } from "../nodes/attribs.js";
import type { AnyNode, Element } from "../nodes/node-types.js";
import { isElement, isNode, isParent } from "../nodes/nodes.js";
import { textOf, textOutsideScripts } from "../nodes/text.js";
import type { InternalOptions } from "../options.js";
import type { Cheerio } from "./cheerio.js";
import { eachElement, type Selection } from "./select.js";
import { stylesOf } from "./style.js";

/** An element's declarations by name, and their names by index. */
export interface StyleProp {
  length: number;
  [name: string]: string | number;
  [index: number]: string;
}

type Computed<Old, New> = (this: Element, index: number, old: Old) => New;

/** Reading is from the first element, and writing is to all. */
export interface AttributeMethods {
  attr<T extends AnyNode>(this: Cheerio<T>, name: string): string | undefined;
  attr<T extends AnyNode>(this: Cheerio<T>): Record<string, string> | undefined;
  /** Null removes the attribute. */
  attr<T extends AnyNode>(
    this: Cheerio<T>,
    name: string,
    value?: string | null | Computed<string, string | null>,
  ): Cheerio<T>;
  attr<T extends AnyNode>(this: Cheerio<T>, values: Record<string, string | null>): Cheerio<T>;
  /** Takes names with spaces between them. */
  removeAttr<T extends AnyNode>(this: Cheerio<T>, names: string): Cheerio<T>;
  /** `href` and `src` are resolved against the `baseURI` option. */
  prop<T extends AnyNode>(this: Cheerio<T>, name: "tagName" | "nodeName" | "href" | "src"): string | undefined;
  prop<T extends AnyNode>(
    this: Cheerio<T>,
    name: "innerHTML" | "outerHTML" | "innerText" | "textContent",
  ): string | null;
  prop<T extends AnyNode>(this: Cheerio<T>, name: "style"): StyleProp | undefined;
  prop<T extends AnyNode, K extends keyof Element>(this: Cheerio<T>, name: K): Element[K];
  prop<T extends AnyNode, K extends keyof Element>(
    this: Cheerio<T>,
    name: K,
    value: Element[K] | Computed<K, Element[keyof Element]>,
  ): Cheerio<T>;
  prop<T extends AnyNode>(
    this: Cheerio<T>,
    values: Record<string, string | boolean | Element[keyof Element]>,
  ): Cheerio<T>;
  prop<T extends AnyNode>(
    this: Cheerio<T>,
    name: string,
    value: string | boolean | null | Computed<string, string | boolean>,
  ): Cheerio<T>;
  prop<T extends AnyNode>(this: Cheerio<T>, name: string): string;
}

const BOOLEAN =
  /^(?:async|autofocus|autoplay|checked|controls|defer|disabled|hidden|loop|multiple|open|readonly|required|scoped|selected)$/i;
const HAS_ADDRESS: Record<string, RegExp> = { href: /^(?:a|link)$/, src: /^(?:img|iframe|audio|video|source)$/ };
/** The fields of a node that `prop` can write. Under any other name it writes an attribute. */
const WRITABLE = /^(?:name|tagName|attribs|children|childNodes|namespace)$/;

export function wordsIn(text: unknown): string[] {
  return typeof text === "string" ? (text.match(/\S+/g) ?? []) : [];
}

/** An attribute as `attr` gives it: a boolean one is its own name, and some controls have a `value` without one. */
export function attributeOf(element: Element, name: string, { xmlMode }: InternalOptions): string | undefined {
  const value = readAttribute(element, name);
  if (value !== undefined) return !xmlMode && BOOLEAN.test(name) ? name : value;
  if (name !== "value") return undefined;
  if (element.name === "option") return textOf([element]);
  return element.name === "input" && /^(?:radio|checkbox)$/.test(readAttribute(element, "type") ?? "")
    ? "on"
    : undefined;
}

function fieldOf(element: Element, name: string, options: InternalOptions): unknown {
  if (name in element) return element[name as keyof Element];
  const value = attributeOf(element, name, options);
  return !options.xmlMode && BOOLEAN.test(name) ? value !== undefined : value;
}

export function propertyOf(node: unknown, name: string, options: InternalOptions): unknown {
  if (!isNode(node)) return undefined;
  if (name === "textContent") return textOf([node]);
  if (name === "innerText") return textOutsideScripts(node);
  if (name === "outerHTML") return render([node], options);
  if (name === "innerHTML") return isParent(node) ? renderChildren(node, options) : null;
  if (!isElement(node)) return undefined;
  if (name === "tagName" || name === "nodeName") return node.name.toUpperCase();
  if (name === "style") {
    const styles = stylesOf(node);
    return { ...styles, ...Object.keys(styles), length: Object.keys(styles).length };
  }
  const value = fieldOf(node, name, options);
  const { baseURI } = options;
  const isAddress =
    baseURI && typeof value === "string" && Object.hasOwn(HAS_ADDRESS, name) && HAS_ADDRESS[name].test(node.name);
  return isAddress ? new URL(value, baseURI).href : value;
}

function writeProperty(element: Element, name: string, value: unknown, { xmlMode }: InternalOptions): void {
  if (WRITABLE.test(name)) Reflect.set(element, name, value);
  else writeAttribute(element, name, !xmlMode && BOOLEAN.test(name) ? (value ? "" : null) : String(value));
}

/** The setting forms that `attr` and `prop` share: a name and a value, a name and a function, or an object. */
function writeEach(
  selection: Selection,
  name: unknown,
  value: unknown,
  read: (element: Element, name: string) => unknown,
  write: (element: Element, name: string, value: unknown) => void,
): Selection {
  if (typeof name === "object" && typeof value === "function") throw new Error("Bad combination of arguments.");
  const entries = typeof name === "object" ? Object.entries(name ?? {}) : [[String(name), value] as const];
  return eachElement(selection, (element, index) => {
    for (const [key, given] of entries) {
      write(element, key, typeof value === "function" ? value.call(element, index, read(element, key)) : given);
    }
  });
}

export function setAttribute(selection: Selection, name: unknown, value: unknown): Selection {
  return writeEach(selection, name, value, readAttribute, (element, key, given) =>
    writeAttribute(element, key, given === null ? null : String(given)),
  );
}

export const attributeMethods = {
  attr(this: Selection, ...given: unknown[]): unknown {
    const [name, value] = given;
    if (value !== undefined || (typeof name === "object" && name !== null)) return setAttribute(this, name, value);
    if (given.length > 1) return this;
    const first = this[0];
    if (!isElement(first)) return undefined;
    return name ? attributeOf(first, String(name), this.options) : first.attribs;
  },
  removeAttr(this: Selection, names: string): Selection {
    const keys = wordsIn(names);
    return eachElement(this, (element) => {
      for (const key of keys) writeAttribute(element, key, null);
    });
  },
  prop(this: Selection, name: unknown, value?: unknown): unknown {
    const { options } = this;
    if (typeof name !== "object" && value === undefined) {
      return typeof name === "string" ? propertyOf(this[0], name, options) : undefined;
    }
    return writeEach(
      this,
      name,
      value,
      (element, key) => fieldOf(element, key, options),
      (element, key, given) => writeProperty(element, key, given, options),
    );
  },
};
