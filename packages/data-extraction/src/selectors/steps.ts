import type { Element } from "@tagmill/tree";
import { mentions } from "../page/name-words.js";
import { kindOfName, lastingPart, type NameKind } from "./names.js";
import { attributeTest, identifier } from "./spelling.js";

/** A selector or a part of one. The lower its cost, the likelier it is to hold on the site's other pages. */
export interface Option {
  selector: string;
  cost: number;
}

export const POSITION_COST = 5;
export const STYLING_COST = 3.5;
const CLASS_COSTS: Record<NameKind, number> = { meaningful: 1.5, styling: STYLING_COST, generated: 12, passing: 12 };
/** What a name gains by mentioning the field that it is to find. */
const SUBJECT_GAIN = 1;
const MOST_NAMES = 12;
/** Attributes that say what an element is, whatever it holds. */
const DESCRIBING =
  /^(?:itemprop|property|name|rel|data-(?:test|qa|cy|e2e|auto|hook|field|role|component|name|label|th|stat|type|ui)[\w-]*)$/;
const TELLING_TAG = /^(?:h[1-6]|title|time|address|article|main|img|cite|figcaption|caption|blockquote|ins|del)$/;

export function byCost<Item extends { cost: number }>(options: Item[]): Item[] {
  return options.sort((a, b) => a.cost - b.cost);
}

export function tagOf(element: Element): string {
  return identifier(element.localName);
}

function tagStep(element: Element): Option {
  const name = element.localName;
  const cost =
    name === "h1" ? 1 : TELLING_TAG.test(name) || name.includes("-") ? 1.6 : /^(?:div|span)$/.test(name) ? 3 : 2;
  return { selector: tagOf(element), cost };
}

function classStep(name: string): Option {
  const lasting = lastingPart(name);
  if (lasting !== null) return { selector: attributeTest("class", "*=", lasting), cost: 2.5 };
  return { selector: `.${identifier(name)}`, cost: CLASS_COSTS[kindOfName(name)] + (/\d/.test(name) ? 1 : 0) };
}

/** An id with a number in it names one record, or one place in a server's tree of controls. Its words last. */
function idStep(id: string): Option | null {
  if (id === "") return null;
  const kind = kindOfName(id);
  if (kind !== "generated" && !/\d\d|[-_]\d/.test(id))
    return { selector: `#${identifier(id)}`, cost: kind === "meaningful" && !/\d/.test(id) ? 1.3 : 3 };
  const [start] = /^[a-z][a-z_-]{2,40}(?=\d+$)/i.exec(id) ?? [];
  if (start && kindOfName(start) === "meaningful") return { selector: attributeTest("id", "^=", start), cost: 2.5 };
  const [end] = /_[a-z]{4,40}$/i.exec(id.slice(-41)) ?? [];
  return end && !/\d/.test(end) ? { selector: attributeTest("id", "$=", end), cost: 2.2 } : null;
}

function attributeStep(element: Element, name: string, value: string): Option | null {
  if (name === "id") return value === "" ? null : idStep(value);
  const tag = /^(?:meta|link|input|script|a)$/.test(element.localName) ? element.localName : "";
  if (DESCRIBING.test(name) && /^\p{L}[\p{L}\d :._-]{1,40}$/u.test(value) && !/\d{3}/.test(value)) {
    const cost = name === "rel" && /^no/.test(value) ? 6 : /^(?:itemprop|property)$/.test(name) ? 1 : 1.4;
    return { selector: tag + attributeTest(name, "=", value), cost };
  }
  if (name === "itemtype" && /\/\w+$/.test(value))
    return { selector: attributeTest(name, "$=", value.slice(value.lastIndexOf("/"))), cost: 1.6 };
  if (name === "type" && tag === "script") return { selector: tag + attributeTest(name, "=", value), cost: 1.5 };
  if (name === "href" && tag === "a") {
    const [scheme] = /^(?:mailto|tel):/.exec(value) ?? [];
    if (scheme) return { selector: tag + attributeTest(name, "^=", scheme), cost: 1.5 };
    const [, folder] = /^(?:(?:https?:)?\/\/[^/]+)?(\/[a-z]{3,20}\/)./.exec(value) ?? [];
    return folder ? { selector: tag + attributeTest(name, "*=", folder), cost: 3 } : null;
  }
  const isMark = name.startsWith("data-") && !/^data-(?:v|react|astro)/.test(name) && kindOfName(name) === "meaningful";
  return isMark ? { selector: `[${identifier(name)}]`, cost: 3.2 } : null;
}

/** The ways to name one element with no combinator and no position, the best first. */
export function stepsOf(element: Element, subject: readonly string[] = []): Option[] {
  const tag = tagStep(element);
  const classes = byCost((element.className.match(/[^\t\n\f\r ]+/g) ?? []).slice(0, MOST_NAMES).map(classStep));
  const steps = [...classes];
  for (const { name, value } of element.attributes.slice(0, MOST_NAMES)) {
    const step = attributeStep(element, name, value);
    if (step !== null) steps.push(step);
  }
  for (const { selector, cost } of classes.slice(0, 2))
    steps.push({ selector: tag.selector + selector, cost: cost + 0.3 });
  for (const { selector, cost } of classes.slice(1, 3))
    steps.push({ selector: classes[0].selector + selector, cost: cost + 0.8 });
  const weighed = steps.map(({ selector, cost }) => ({
    selector,
    cost: cost + selector.length / 200 - (mentions(selector.replace(/\[[\w-]+.?=/, ""), subject) ? SUBJECT_GAIN : 0),
  }));
  return byCost([...weighed, tag]);
}

/** The element by its place among siblings of its tag; by its tag alone if there are none. */
export function positionStep(element: Element): Option {
  const tag = tagOf(element);
  let place = 1;
  for (let at = element.previousElementSibling; at; at = at.previousElementSibling)
    if (at.localName === element.localName) place++;
  if (place > 1) return { selector: `${tag}:nth-of-type(${place})`, cost: POSITION_COST + Math.min(place, 10) / 4 };
  for (let at = element.nextElementSibling; at; at = at.nextElementSibling)
    if (at.localName === element.localName) return { selector: `${tag}:first-of-type`, cost: POSITION_COST - 1 };
  return { selector: tag, cost: 1.5 };
}
