import {
  compileSelector,
  compileXPath,
  element,
  elements,
  type Selector,
  type XPath,
  type XPathNode,
  xpath,
} from "@tagmill/query";
import { detach } from "@tagmill/tokenizer/internal";
import { Attr, type Document, Element, LimitError, type Limits, ParentNode, serialize, Text } from "@tagmill/tree";
import { storeOf } from "@tagmill/tree/internal";
import { Failure } from "../failure.js";
import type { Job, Program, Row } from "../job.js";

interface SelectOptions {
  selector?: string;
  xpath?: string;
  text?: boolean;
  attribute?: string;
  absolute?: boolean;
  first?: boolean;
  count?: boolean;
  remove: string[];
}

const URL_ATTRIBUTES = /^(?:action|cite|data|formaction|href|poster|src|xlink:href)$/i;

type Search = (document: Document, firstOnly: boolean) => XPathNode[];

function searchBySelector(source: string, limits: Partial<Limits>): Search {
  if (/^\s*[.(]?\//.test(source)) throw new Failure("this is XPath, not a CSS selector; put --xpath before it");
  const selector = compileSelector(source, { limits });
  return (document, firstOnly) =>
    firstOnly ? [element(document, selector) ?? []].flat() : elements(document, selector);
}

function remove(document: Document, removals: Selector[]): void {
  for (const unwanted of removals.flatMap((removal) => elements(document, removal))) unwanted.remove();
}

/** The search and the removals see the page as it was, so that removing an element does not renumber its siblings. */
function findMatches(document: Document, search: Search, removals: Selector[], first: boolean): XPathNode[] {
  let matches = search(document, first && removals.length === 0);
  if (removals.length > 0) {
    remove(document, removals);
    const remaining = new Set<unknown>(xpath<XPathNode[]>(document, "/descendant-or-self::node()"));
    matches = matches.filter((match) =>
      remaining.has(match instanceof Attr ? (match.ownerElement ?? document) : match),
    );
  }
  return first ? matches.slice(0, 1) : matches;
}

function attributeValue(name: string, value: string | null, owner: Element | null, absolute?: boolean): string | null {
  const resolves =
    absolute && owner && value !== null && URL_ATTRIBUTES.test(name) && URL.canParse(value, owner.baseURI);
  return resolves ? new URL(value, owner.baseURI).href : value;
}

function printedForm(match: XPathNode, { text, attribute, absolute }: SelectOptions): string | null {
  if (attribute !== undefined)
    return match instanceof Element ? attributeValue(attribute, match.getAttribute(attribute), match, absolute) : null;
  if (match instanceof Attr) return attributeValue(match.name, match.value, match.ownerElement, absolute);
  if (match instanceof Text) return match.data;
  if (!text) return serialize(match, { forFile: true });
  return match instanceof ParentNode ? match.innerText : match.textContent;
}

/** Nested matches repeat their content, so the output can be far larger than the page. */
function* valuesOf(matches: XPathNode[], options: SelectOptions, { outputSize }: Limits): Generator<string> {
  let size = 0;
  for (const match of matches) {
    const value = printedForm(match, options);
    if (value === null) continue;
    size += value.length;
    if (size > outputSize) throw new LimitError("outputSize", outputSize);
    // Until it is copied, a serialized element is a chain of pieces that takes many times the room of its text.
    yield detach(value);
  }
}

/** Joined outside the heap, which then holds the text once and not twice. */
function linesOf(values: Iterable<string | number>): string {
  return Buffer.concat(Array.from(values, (value) => Buffer.from(`${value}\n`))).toString();
}

/** For an expression that gives a string, number or boolean. */
function printValue(expression: XPath, options: SelectOptions, removals: Selector[], format: string): Program {
  if (options.count || options.attribute !== undefined)
    throw new Failure(
      `--${options.count ? "count" : "attribute"} needs nodes, and this XPath gives a ${expression.type}`,
    );
  return {
    columns: ["value"],
    naming: "prefix",
    run(page) {
      remove(page.document(), removals);
      const value = xpath(page.document(), expression);
      const found = Boolean(value);
      if (format === "text") return { text: `${value}\n`, found };
      return format === "json" ? { value, found } : { rows: [{ value }], found };
    },
  };
}

const select: Job<SelectOptions> = {
  operands: [
    { name: "selector", type: "string", unless: "xpath", description: 'a CSS selector; :contains("text") works too' },
  ],
  formats: ["text", "json", "jsonl", "csv"],
  options: [
    {
      name: "xpath",
      short: "x",
      type: "string",
      placeholder: "expression",
      description: "an XPath 1.0 expression, in place of the selector",
      conflicts: ["selector"],
    },
    {
      name: "text",
      short: "t",
      type: "boolean",
      description: "print each match's text, not its HTML",
      conflicts: ["attribute", "count"],
    },
    {
      name: "attribute",
      short: "a",
      type: "string",
      placeholder: "name",
      description: "print this attribute of each match that has it",
      conflicts: ["count"],
    },
    {
      name: "absolute",
      type: "boolean",
      description: "with -a or --xpath, resolve href, src and other addresses (implied by --url)",
    },
    { name: "first", type: "boolean", description: "only the first match" },
    { name: "count", type: "boolean", description: "print the number of matches" },
    {
      name: "remove",
      short: "r",
      type: "string",
      placeholder: "selector",
      description: "leave these elements out",
      repeatable: true,
    },
  ],
  examples: [
    "tagmill select 'main h2' page.html --text",
    "tagmill select 'a[href]' page.html -a href --url https://example.com/",
    "tagmill select --xpath '//h2/following-sibling::p[1]' page.html --text",
    "tagmill select article page.html --first -r 'script, .share'",
  ],
  prepare({ options }, { url }) {
    options.absolute ||= url !== undefined;
  },
  compile({ options, format, limits }) {
    const removals = options.remove.map((source) => compileSelector(source, { limits }));
    const expression = options.xpath === undefined ? null : compileXPath(options.xpath, { limits });
    if (expression && expression.type !== "nodes") return printValue(expression, options, removals, format);
    const search: Search = expression
      ? (document) => xpath(document, expression)
      : searchBySelector(options.selector ?? "", limits);
    const column = options.count
      ? "count"
      : (options.attribute ?? (options.text ? "text" : expression ? "value" : "html"));
    return {
      columns: [column],
      columnTypes: { [column]: options.count ? "integer" : "text" },
      naming: options.count || options.attribute !== undefined ? "prefix" : "heading",
      run(page) {
        const matches = findMatches(page.document(), search, removals, options.first ?? false);
        const printed = options.count ? [matches.length] : valuesOf(matches, options, storeOf(page.document()).limits);
        if (format === "text") return { text: linesOf(printed), found: options.count ? matches.length > 0 : undefined };
        const values = [...printed];
        const found = (options.count ? matches : values).length > 0;
        if (format === "json") return { value: options.count ? matches.length : values, pretty: true, found };
        return { rows: values.map((value): Row => ({ [column]: value })), found };
      },
    };
  },
};

export default select;
