import { compileSelector, element, elements, type Selector } from "@tagmill/query";
import { detach } from "@tagmill/tokenizer/internal";
import { type Document, type Element, LimitError, serialize } from "@tagmill/tree";
import { storeOf } from "@tagmill/tree/internal";
import type { Job, Row } from "../job.js";

interface SelectOptions {
  selector: string;
  text?: boolean;
  attribute?: string;
  absolute?: boolean;
  first?: boolean;
  count?: boolean;
  remove: string[];
}

const URL_ATTRIBUTES = /^(?:action|cite|data|formaction|href|poster|src|xlink:href)$/i;

/** Both selectors see the page as it was, so that removing an element does not renumber its siblings. */
function findMatches(document: Document, selector: Selector, removals: Selector[], first: boolean): Element[] {
  if (removals.length === 0) return first ? [element(document, selector) ?? []].flat() : elements(document, selector);
  const matches = elements(document, selector);
  for (const unwanted of removals.flatMap((removal) => elements(document, removal))) unwanted.remove();
  const remaining = new Set(elements(document, "*"));
  return matches.filter((match) => remaining.has(match)).slice(0, first ? 1 : undefined);
}

function printedForm(match: Element, { text, attribute, absolute }: SelectOptions): string | null {
  if (attribute === undefined) return text ? match.innerText : serialize(match, { forFile: true });
  const value = match.getAttribute(attribute);
  const resolves = absolute && value !== null && URL_ATTRIBUTES.test(attribute) && URL.canParse(value, match.baseURI);
  return resolves ? new URL(value, match.baseURI).href : value;
}

/** Nested matches repeat their content, so the output can be far larger than the page. */
function* valuesOf(matches: Element[], options: SelectOptions): Generator<string> {
  let size = 0;
  for (const match of matches) {
    const value = printedForm(match, options);
    if (value === null) continue;
    size += value.length;
    if (size > storeOf(match).limits.outputSize) throw new LimitError("outputSize", storeOf(match).limits.outputSize);
    // Until it is copied, a serialized element is a chain of pieces that takes many times the room of its text.
    yield detach(value);
  }
}

/** Joined outside the heap, which then holds the text once and not twice. */
function linesOf(values: Iterable<string | number>): string {
  return Buffer.concat(Array.from(values, (value) => Buffer.from(`${value}\n`))).toString();
}

const select: Job<SelectOptions> = {
  operands: [{ name: "selector", type: "string", description: 'a CSS selector; :contains("text") works too' }],
  formats: ["text", "json", "jsonl", "csv"],
  options: [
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
      description: "with -a, resolve href, src and other addresses (implied by --url)",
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
    "tagmill select article page.html --first -r 'script, .share'",
  ],
  prepare({ options }, { url }) {
    options.absolute ||= url !== undefined;
  },
  compile({ options, format, limits }) {
    const selector = compileSelector(options.selector, { limits });
    const removals = options.remove.map((source) => compileSelector(source, { limits }));
    const column = options.count ? "count" : (options.attribute ?? (options.text ? "text" : "html"));
    return {
      columns: [column],
      columnTypes: { [column]: options.count ? "integer" : "text" },
      naming: options.count || options.attribute !== undefined ? "prefix" : "heading",
      run(page) {
        const matches = findMatches(page.document(), selector, removals, options.first ?? false);
        const printed = options.count ? [matches.length] : valuesOf(matches, options);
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
