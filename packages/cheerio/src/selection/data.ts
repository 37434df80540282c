import { camelCase, cssCase } from "../conventions.js";
import { readAttribute } from "../nodes/attribs.js";
import type { AnyNode, Element } from "../nodes/node-types.js";
import { isElement } from "../nodes/nodes.js";
import type { Cheerio } from "./cheerio.js";
import { eachElement, type Selection } from "./select.js";

/** Values kept with an element. Each starts as its `data-` attribute, read once; writing changes no attribute. */
export interface DataMethods {
  data<T extends AnyNode>(this: Cheerio<T>, name: string): unknown;
  data<T extends AnyNode>(this: Cheerio<T>): Record<string, unknown>;
  data<T extends AnyNode>(this: Cheerio<T>, name: string, value: unknown): Cheerio<T>;
  data<T extends AnyNode>(this: Cheerio<T>, values: Record<string, unknown>): Cheerio<T>;
}

const PREFIX = "data-";

function keptWith(element: Element & { data?: Record<string, unknown> }): Record<string, unknown> {
  element.data ??= {};
  return element.data;
}

/** A number counts only if it is written as JavaScript would write it. */
function typedValue(text: string): unknown {
  if (String(Number(text)) === text) return Number(text);
  if (!/^(?:true|false|null|\{.*\}|\[.*\])$/s.test(text)) return text;
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function readData(element: Element, name: string): unknown {
  const kept = keptWith(element);
  if (Object.hasOwn(kept, name)) return kept[name];
  const text = readAttribute(element, PREFIX + cssCase(name));
  if (text === undefined) return undefined;
  kept[name] = typedValue(text);
  return kept[name];
}

function readAllData(element: Element): Record<string, unknown> {
  const kept = keptWith(element);
  for (const { name, value } of element.attributes) {
    const key = camelCase(name.slice(PREFIX.length));
    if (name.startsWith(PREFIX) && !Object.hasOwn(kept, key)) kept[key] = typedValue(value);
  }
  return kept;
}

export const dataMethods = {
  data(this: Selection, name?: unknown, value?: unknown): unknown {
    const isMap = typeof name === "object" && name !== null;
    if (isMap || value !== undefined) {
      const values = isMap ? name : typeof name === "string" ? { [name]: value } : {};
      return eachElement(this, (element) => Object.assign(keptWith(element), values));
    }
    const first = this[0];
    if (!isElement(first)) return undefined;
    return name === undefined || name === null ? readAllData(first) : readData(first, String(name));
  },
};
