import { readAttribute, writeAttribute } from "../nodes/attribs.js";
import type { AnyNode, Element } from "../nodes/node-types.js";
import { isElement } from "../nodes/nodes.js";
import type { Cheerio } from "./cheerio.js";
import { eachElement, type Selection } from "./select.js";

/** The `style` attribute, by property. */
export interface StyleMethods {
  css<T extends AnyNode>(this: Cheerio<T>, names?: string[]): Record<string, string> | undefined;
  css<T extends AnyNode>(this: Cheerio<T>, name: string): string | undefined;
  /** An empty value removes the property. */
  css<T extends AnyNode>(
    this: Cheerio<T>,
    name: string,
    value: string | ((this: Element, index: number, old: string) => string | undefined),
  ): Cheerio<T>;
  css<T extends AnyNode>(this: Cheerio<T>, values: Record<string, string>): Cheerio<T>;
}

export function stylesOf(element: Element): Record<string, string> {
  const styles = new Map<string, string>();
  let last: string | undefined;
  for (const part of (readAttribute(element, "style") ?? "").split(";")) {
    const colon = part.indexOf(":");
    if (colon > 0 && colon < part.length - 1) {
      last = part.slice(0, colon).trim();
      styles.set(last, part.slice(colon + 1).trim());
    } else if (last !== undefined && part.trim() !== "") {
      // The semicolon was inside a value, as in a `data:` address.
      styles.set(last, `${styles.get(last)};${part.trimEnd()}`);
    }
  }
  return Object.fromEntries(styles);
}

function writeStyle(element: Element, index: number, name: string, given: unknown): void {
  const styles = stylesOf(element);
  const value = typeof given === "function" ? given.call(element, index, styles[name]) : given;
  if (value === "") delete styles[name];
  else if (value !== undefined && value !== null) styles[name] = value;
  const declarations = Object.entries(styles).map(([property, text]) => `${property}: ${text};`);
  writeAttribute(element, "style", declarations.join(" "));
}

export const styleMethods = {
  css(this: Selection, name?: unknown, value?: unknown): unknown {
    const isMap = typeof name === "object" && name !== null && !Array.isArray(name);
    if (isMap || (value !== undefined && value !== null)) {
      const entries = isMap ? Object.entries(name) : typeof name === "string" ? [[name, value] as const] : [];
      return eachElement(this, (element, index) => {
        for (const [property, given] of entries) writeStyle(element, index, property, given);
      });
    }
    const first = this[0];
    if (!isElement(first)) return undefined;
    const styles = stylesOf(first);
    if (typeof name === "string") return Object.hasOwn(styles, name) ? styles[name] : undefined;
    if (!Array.isArray(name)) return styles;
    return Object.fromEntries(name.filter((key) => Object.hasOwn(styles, key)).map((key) => [key, styles[key]]));
  },
};
