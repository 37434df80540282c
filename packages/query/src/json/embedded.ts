import { Decoding, decodeSpan } from "@tagmill/tokenizer/internal";
import type { JsonValue } from "./json-value.js";
import { endOfString, LONG_INTEGER, readLiteral, unescaped } from "./literal.js";

/** A value in a script, with the last part of the name that it is given there, or "". */
export interface Embedded {
  name: string;
  value: JsonValue;
}

/** Where a literal may start: at the start, after the marks in which pages wrap scripts, or as a value or an argument. */
const START =
  /(?:^(?:\s|\/\/|\/\*|\*\/|<!--|<!\[CDATA\[){0,200}|[=(,|]\s{0,200})(?=[{[])|JSON\.parse\(\s{0,200}(?=["'`])/g;
const NAME = /([\w$]{1,60})["'\]]{0,2}\s{0,3}=\s*$/;

/** The value of a text that is JSON and needs no mending, as most is. */
export function plainJson(text: string): JsonValue | undefined {
  if (!/^\s*(?:[{["\d-]|true|false|null)/.test(text) || LONG_INTEGER.test(text)) return undefined;
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** A template may escape a whole block as HTML, which a script's text never is. */
export function withoutEscaping(text: string): string {
  const isEscaped = /^[\s[]*\{\s*&(?:quot|#0*34|#x0*22);/i.test(text);
  return isEscaped ? decodeSpan(text, 0, text.length, Decoding.Attribute) : text;
}

export function embeddedValues(written: string, isQuoted = false): Embedded[] {
  const text = withoutEscaping(written);
  const whole = plainJson(text);
  if (whole !== undefined) return [{ name: "", value: whole }];
  const found: Embedded[] = [];
  const starts = new RegExp(START);
  for (let match = starts.exec(text); match !== null; match = starts.exec(text)) {
    const start = starts.lastIndex;
    const isParsed = match[0].startsWith("JSON");
    const nameEnd = isParsed ? match.index : start;
    const name = (): string => NAME.exec(text.slice(Math.max(0, nameEnd - 70), nameEnd))?.[1] ?? "";
    if (isParsed) {
      starts.lastIndex = endOfString(text, start);
      if (starts.lastIndex < 0 || isQuoted) break;
      const [inner] = embeddedValues(unescaped(text.slice(start + 1, starts.lastIndex - 1)), true);
      if (inner) found.push({ name: name(), value: inner.value });
      continue;
    }
    const { value, end } = readLiteral(text, start);
    starts.lastIndex = end;
    // A script's `= {}` and `= []` are there to be filled in.
    if (value !== undefined && (match.index === 0 || end - start > 2)) found.push({ name: name(), value });
  }
  return found;
}

/**
 * The values in a text: the text itself if it is JSON, or else each object and array that a script assigns, passes to
 * a function or gives to `JSON.parse`. Nothing is run.
 */
export function embeddedJson(text: string): JsonValue[] {
  return embeddedValues(text).map(({ value }) => value);
}
