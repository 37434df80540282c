import type { Comparison, Scalar } from "./syntax.js";

export function toNumber(value: Scalar): number {
  if (typeof value !== "string") return Number(value);
  return /^[ \t\r\n]*-?(?:\d+(?:\.\d*)?|\.\d+)[ \t\r\n]*$/.test(value) ? Number(value) : NaN;
}

/** XPath never writes an exponent. */
export function toText(value: Scalar): string {
  const [, sign, first, rest = "", exponent] =
    (typeof value === "number" && /^(-?)(\d)(?:\.(\d+))?e(.+)/.exec(String(value))) || [];
  if (exponent === undefined) return String(value);
  const places = Number(exponent);
  return sign + (places < 0 ? `0.${"0".repeat(-places - 1)}${first}${rest}` : (first + rest).padEnd(places + 1, "0"));
}

/** XPath 1.0's section 3.4, for two values of which neither is a set of nodes. */
export function compare(operator: Comparison, left: Scalar, right: Scalar): boolean {
  if (operator === "=" || operator === "!=") {
    const hasBoolean = typeof left === "boolean" || typeof right === "boolean";
    const isEqual =
      typeof left === typeof right
        ? left === right
        : hasBoolean
          ? Boolean(left) === Boolean(right)
          : toNumber(left) === toNumber(right);
    return isEqual === (operator === "=");
  }
  const [a, b] = [toNumber(left), toNumber(right)];
  return operator === "<" ? a < b : operator === "<=" ? a <= b : operator === ">" ? a > b : a >= b;
}

/** XPath counts characters, where JavaScript counts halves of some. */
function charactersOf(text: string): string | string[] {
  return /[\ud800-\udbff]/.test(text) ? [...text] : text;
}

function substring(text: string, start: number, length?: number): string {
  const from = Math.round(start);
  const to = length === undefined ? Infinity : from + Math.round(length);
  if (!(from < to && to > 1)) return "";
  const part = charactersOf(text).slice(Math.max(0, from - 1), to - 1);
  return typeof part === "string" ? part : part.join("");
}

function translate(text: string, from: string, to: string): string {
  const [wanted, replacements] = [charactersOf(from), charactersOf(to)];
  let result = "";
  for (const character of text) {
    const index = wanted.indexOf(character);
    result += index < 0 ? character : (replacements[index] ?? "");
  }
  return result;
}

/** The core functions that need no nodes. Their arguments have been converted as their signatures say. */
export const SCALAR_FUNCTIONS: Record<string, (...values: never[]) => Scalar> = {
  string: (text: string) => text,
  boolean: (isTrue: boolean) => isTrue,
  number: (number: number) => number,
  "starts-with": (text: string, start: string) => text.startsWith(start),
  contains: (text: string, part: string) => text.includes(part),
  "substring-before": (text: string, part: string) => text.slice(0, Math.max(0, text.indexOf(part))),
  "substring-after": (text: string, part: string) =>
    text.includes(part) ? text.slice(text.indexOf(part) + part.length) : "",
  substring,
  "string-length": (text: string) => charactersOf(text).length,
  "normalize-space": (text: string) => text.replace(/[ \t\r\n]+/g, " ").replace(/^ | $/g, ""),
  translate,
  not: (isTrue: boolean) => !isTrue,
  true: () => true,
  false: () => false,
  floor: (number: number) => Math.floor(number),
  ceiling: (number: number) => Math.ceil(number),
  round: (number: number) => Math.round(number),
};
