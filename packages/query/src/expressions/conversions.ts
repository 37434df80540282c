import { DOCUMENT, NONE, type NodeId } from "@tagmill/tree/internal";
import { quoted } from "../errors.js";
import { absoluteUrl, baseOf } from "../facts/references.js";
import type { TreeFacts } from "../facts/tree-facts.js";
import { bindSelector } from "../selectors/selector.js";
import { isoText, type Moment, readMoment } from "../values/dates/read-date.js";
import { readNumber, readSchemaDecimal } from "../values/numbers/read-number.js";
import { Unreadable } from "../values/reading.js";
import type { Call, Definition } from "./call.js";
import type { Run } from "./run.js";
import { toText } from "./text-functions.js";
import { exactOrigin, FUSED, isFused } from "./text-in-markup.js";
import { childNodesOf, joinWithin, nodesOf, nodeText, omittedFrom, textOf } from "./text-of.js";
import { type Compiled, Type, type Value } from "./types.js";

type Reader = (text: string, value: Value, run: Run) => string | number | boolean | null | Unreadable;

/** How many separate things a value's text was joined from. */
function partsOf(value: Value): number {
  if (value.type === Type.Strings) return value.texts.length;
  return value.type === Type.Nodes && value.parent === NONE ? value.nodes.length : 1;
}

export function conversion(call: Call, type: Type, noun: string, accepted: Type, read: Reader): Compiled {
  const evaluate = call.value(0, accepted);
  const convert = (run: Run, scope: NodeId, takesBlank: boolean): Value | null => {
    const value = evaluate(run, scope);
    const text = value && textOf(run, value);
    if (value === null || text === null) return null;
    const origin = exactOrigin(run, value);
    const count = partsOf(value);
    const result =
      count > 1
        ? new Unreadable(
            `it is the text of ${count} ${value.type === Type.Strings ? "attributes" : "elements"}`,
            "take one with [0]",
          )
        : read(text, { ...value, origin }, run);
    if (typeof result === "string") return { type: Type.String, text: result, origin };
    if (typeof result === "number") return { type: Type.Number, number: result, origin };
    if (typeof result === "boolean") return { type: Type.Boolean, isTrue: result, origin };
    const shown = text.trim();
    if (result === null || (shown === "" && takesBlank)) return null;
    if (shown === "")
      run.fail(
        `cannot read "" as ${noun}`,
        shown,
        origin,
        `to take a blank as missing, write ${call.written} orelse null`,
      );
    return run.fail(
      `cannot read ${quoted(shown)} as ${noun}${result.why && `: ${result.why}`}`,
      shown,
      origin,
      result.advice,
    );
  };
  return {
    type,
    evaluate: (run, scope) => convert(run, scope, false),
    evaluateUnlessBlank: (run, scope) => convert(run, scope, true),
  };
}

function numberReader(call: Call): (text: string, value: Value, run: Run) => number | Unreadable {
  const locale = call.locale(1);
  return (text, value, run) => {
    if (value.type === Type.Number) return value.number;
    const { from } = value.origin;
    const inSchemaForm = from === "text" ? null : readSchemaDecimal(text);
    if (inSchemaForm !== null && from === "attribute") return inSchemaForm;
    const number = readNumber(text, locale ?? run.languageAt(value.origin), locale !== null);
    if (number instanceof Unreadable) return number;
    // A piece of an attribute may be for machines, as in a URL, or for people, as in a title.
    if (locale === null && inSchemaForm !== null && inSchemaForm !== number) {
      return new Unreadable(
        `it is ambiguous between ${inSchemaForm} and ${number}`,
        'say which with a locale, as in decimal(…, "en")',
      );
    }
    return isFused(run, text, value) ? FUSED : number;
  };
}

function decimal(call: Call): Compiled {
  return conversion(call, Type.Number, "a decimal", Type.Text | Type.Number, numberReader(call));
}

function integer(call: Call): Compiled {
  const read = numberReader(call);
  return conversion(call, Type.Number, "an integer", Type.Text | Type.Number, (text, value, run) => {
    const number = read(text, value, run);
    return typeof number === "number" && !Number.isInteger(number) ? new Unreadable("it has a fraction") : number;
  });
}

function boolean(call: Call): Compiled {
  return conversion(call, Type.Boolean, "a boolean", Type.Scalar, (text) => {
    const word = text.trim().toLowerCase();
    if (["true", "1", "yes"].includes(word)) return true;
    if (["false", "0", "no"].includes(word)) return false;
    return new Unreadable("it is not true, false, 1, 0, yes or no", "to ask whether something is there, use exists()");
  });
}

function moment(call: Call, noun: string, write: (moment: Moment) => string): Compiled {
  const locale = call.locale(1);
  return conversion(call, Type.String, noun, Type.Text, (text, { origin }, run) => {
    const read = readMoment(text, locale ?? run.languageAt(origin));
    return read instanceof Unreadable ? read : write(read);
  });
}

/** On a page without an address, a link stays relative, but a `<base>` such as `/shop/` still applies. */
function relativeUrl(facts: TreeFacts, link: string): string | null {
  const standIn = "https://relative.invalid";
  if (baseOf(facts) !== undefined || !URL.canParse(link, standIn)) return null;
  const [base = NONE] = bindSelector(facts.store, "base[href]").find(DOCUMENT, true, false);
  const href = facts.attribute(base, "href")?.trim() ?? "";
  if (!href.startsWith("/") || !URL.canParse(href, standIn)) return link;
  const url = new URL(link, new URL(href, standIn));
  return url.href.slice(url.origin === standIn ? standIn.length : url.protocol.length);
}

function anyURI(call: Call): Compiled {
  return conversion(call, Type.String, "a URL", Type.Text, (text, { origin }, { facts }) => {
    const link = text.trim();
    // An empty link or form leads to the page itself, but an empty picture's address is none.
    if (link === "" && origin.attribute !== "href" && origin.attribute !== "action") return null;
    return absoluteUrl(facts, link) ?? relativeUrl(facts, link) ?? new Unreadable();
  });
}

function string(call: Call): Compiled {
  const mode = call.has(1) ? call.string(1) : "recursive";
  if (mode === "recursive") return toText(call, Type.Scalar, textOf, "copies");
  if (mode !== "ignore" && mode !== "error") call.fail(1, 'child elements can be "recursive", "ignore" or "error"');
  return toText(call, Type.Scalar, (run, value) => {
    const { store } = run;
    if (nodesOf(value).length === 0) return textOf(run, value);
    // Matched elements stand for their content.
    const isContent = value.type === Type.Nodes && value.parent !== NONE;
    const nodes = nodesOf(value)
      .flatMap((node) => (isContent || !store.isElement(node) ? node : childNodesOf(run, node)))
      .filter((node) => !omittedFrom(value)?.has(node));
    const child = mode === "error" ? nodes.find((node) => store.isElement(node)) : undefined;
    if (child === undefined)
      return joinWithin(run, nodes, (node) => (store.isElement(node) ? "" : nodeText(run, node)));
    const text = textOf(run, value) ?? "";
    const reason = `cannot read ${quoted(text)} as a string: it holds the element <${store.localName(child)}>`;
    return run.fail(reason, text, run.originOf(child), 'to allow child elements, pass "recursive" or "ignore"');
  });
}

export const CONVERSIONS: Record<string, Definition> = {
  string: { parameters: ["value", "children?"], compile: string },
  anyURI: { parameters: ["text"], compile: anyURI },
  decimal: { parameters: ["text", "locale?"], compile: decimal },
  integer: { parameters: ["text", "locale?"], compile: integer },
  boolean: { parameters: ["text"], compile: boolean },
  date: { parameters: ["text", "locale?"], compile: (call) => moment(call, "a date", ({ date }) => date) },
  dateTime: { parameters: ["text", "locale?"], compile: (call) => moment(call, "a dateTime", isoText) },
};
