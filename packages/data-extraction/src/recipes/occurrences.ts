import { elements, type JsonValue, readDate } from "@tagmill/query";
import { embeddedJson, pricesIn } from "@tagmill/query/internal";
import { type Document, type Element, Text } from "@tagmill/tree";
import { idOf, storeOf } from "@tagmill/tree/internal";
import { type JsonSpot, walkJson } from "../page/json-walk.js";
import { keyOf, spansOf } from "./text-key.js";
import type { Wanted } from "./wanted.js";

/** A place on a page that holds a value. */
export type Occurrence =
  | { in: "text"; element: Element; isWhole: boolean }
  | { in: "attribute"; element: Element; name: string; value: string }
  | { in: "json"; element: Element; spot: JsonSpot; attribute?: string };

interface KeyedText {
  node: Text;
  /** Where its key lies in that of the whole page. */
  start: number;
  end: number;
}

const MOST_OCCURRENCES = 2000;
const MOST_ATTRIBUTE_LENGTH = 5000;
const CODE_TAG = /^(?:script|style|template)$/;
const LOOK_ATTRIBUTE =
  /^(?:style|width|height|size|cols|rows|colspan|rowspan|border|cell\w+|tabindex|maxlength|on\w+|d)$/;
const HOLDS_JSON = /^\[?\{\s*"/;
export const LINK_ATTRIBUTE = /(?:href|src|url|action|poster)$/;

function commonAncestor(first: Element, last: Element): Element {
  const around = new Set<Element>();
  for (let at: Element | null = first; at; at = at.parentElement) around.add(at);
  let holder = last;
  while (!around.has(holder) && holder.parentElement) holder = holder.parentElement;
  return holder;
}

/** Whether text meant for machines is the value, as `24.5` is `$24.50`. */
function standsFor(written: string, { kind, typed, text }: Wanted): boolean {
  if (typeof typed === "number") return /\d/.test(written) && Number(written) === typed;
  if (kind !== "text") return written.startsWith(typed.slice(0, 10)) && readDate(written) !== null;
  return written === text;
}

/** Finds values in a page's text, attributes and embedded JSON. */
export class PageIndex {
  private readonly texts: KeyedText[] = [];
  private readonly key: string;
  private readonly all: Element[];
  private readonly json: { root: JsonValue; element: Element; attribute?: string }[] = [];

  constructor(readonly page: Document) {
    const keys: string[] = [];
    let length = 0;
    for (const node of page.descendants()) {
      if (!(node instanceof Text) || CODE_TAG.test(node.parentElement?.localName ?? "script")) continue;
      const key = keyOf(node.data);
      if (key === "") continue;
      keys.push(key);
      this.texts.push({ node, start: length, end: length + key.length });
      length += key.length;
    }
    this.key = keys.join("");
    this.all = elements(page, "*");
    for (const element of this.all) {
      if (element.localName === "script")
        for (const root of embeddedJson(element.textContent)) this.json.push({ root, element });
      for (const { name, value } of element.attributes)
        if (HOLDS_JSON.test(value))
          for (const root of embeddedJson(value)) this.json.push({ root, element, attribute: name });
    }
  }

  find(wanted: Wanted): Occurrence[] {
    const inText = this.inText(wanted.text);
    const seen = new Set(inText.map(({ element }) => element));
    const asAmount = this.asAmount(wanted).filter(({ element }) => !seen.has(element));
    return [inText, asAmount, this.inAttributes(wanted), this.inJson(wanted)].flatMap((found) =>
      found.slice(0, MOST_OCCURRENCES),
    );
  }

  private inText(value: string): Occurrence[] {
    const { texts } = this;
    const key = keyOf(value);
    const found = new Map<Element, Occurrence>();
    let index = 0;
    let passed: KeyedText | null = null;
    for (let at = key === "" ? -1 : this.key.indexOf(key); at >= 0; at = this.key.indexOf(key, at + key.length)) {
      while (texts[index].end <= at) index++;
      const first = texts[index];
      while (texts[index].end < at + key.length) index++;
      const last = texts[index];
      const isWhole = first.start === at && last.end === at + key.length;
      if (first === last && !isWhole) {
        const isNew: boolean = passed !== first;
        passed = first;
        if (!isNew || spansOf(value, first.node.data).length === 0) continue;
      }
      const element = commonAncestor(first.node.parentElement as Element, last.node.parentElement as Element);
      if (isWhole || !found.has(element)) found.set(element, { in: "text", element, isWhole });
      if (found.size >= MOST_OCCURRENCES) break;
    }
    return [...found.values()];
  }

  /** The same amount written another way, as `$24.50` is when 24.5 is given. */
  private asAmount({ typed }: Wanted): Occurrence[] {
    const { body } = this.page;
    if (typeof typed !== "number" || body === null) return [];
    const store = storeOf(body);
    const holders = pricesIn(store, idOf(body)).flatMap(({ amount, element }) => (amount === typed ? element : []));
    return [...new Set(holders)].map((node) => ({
      in: "text",
      element: store.handle(node) as Element,
      isWhole: false,
    }));
  }

  private inAttributes(wanted: Wanted): Occurrence[] {
    const found: Occurrence[] = [];
    const key = keyOf(wanted.text);
    const base = this.page.baseURI;
    const isAddress = /^https?:\/\//.test(wanted.text);
    for (const element of this.all) {
      for (const { name, value } of element.attributes) {
        if (value.length > MOST_ATTRIBUTE_LENGTH || LOOK_ATTRIBUTE.test(name) || HOLDS_JSON.test(value)) continue;
        const isLink = isAddress && LINK_ATTRIBUTE.test(name) && URL.canParse(value, base);
        const holdsIt =
          standsFor(isLink ? new URL(value, base).href : value.trim(), wanted) ||
          (value.length >= key.length &&
            keyOf(value).includes(key) &&
            spansOf(wanted.text, value).some(
              ({ start, end }) => !/[a-z\d]/i.test((value[start - 1] ?? "") + (value[end] ?? "")),
            ));
        if (holdsIt) found.push({ in: "attribute", element, name, value });
      }
    }
    return found;
  }

  private inJson(wanted: Wanted): Occurrence[] {
    const found: Occurrence[] = [];
    const key = keyOf(wanted.text);
    for (const { root, ...holder } of this.json) {
      walkJson(root, (spot) => {
        if (typeof spot.value !== "string" && typeof spot.value !== "number") return true;
        const written = String(spot.value).trim();
        const isSameText = written.length < wanted.text.length * 2 + 10 && keyOf(written) === key;
        if (isSameText || standsFor(written, wanted)) found.push({ in: "json", spot, ...holder });
        return false;
      });
    }
    return found;
  }
}

/** The occurrences whose element is the smallest around an offset in the source, or lies inside that one. */
export function occurrencesAt(all: readonly Occurrence[], offset: number): Occurrence[] {
  const distance = ({ element }: Occurrence): number => {
    const store = storeOf(element);
    const [start, end] = [store.start(idOf(element)), store.end(idOf(element))];
    return Math.max(Math.abs(offset - start), Math.abs(end - offset));
  };
  const nearest = all.reduce((least, one) => Math.min(least, distance(one)), Number.POSITIVE_INFINITY);
  return all.filter((one) => distance(one) === nearest);
}
