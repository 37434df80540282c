import { isCurrencySign } from "./currencies.js";
import { isWhole } from "./digits.js";

/** How a number is set apart from the text before it, from the weakest to the strongest. */
export const enum Apart {
  Tag = "a",
  Lowered = "b",
  Raised = "c",
  Note = "d",
}

/** No parsed text holds a NUL. Of two marks in one place the stronger stays. */
export function markApart(text: string, how: Apart): string {
  if (text[0] !== "\0") return `\0${how}${text}`;
  return text[1] >= how ? text : `\0${how}${text.slice(2)}`;
}

function isPrice(before: string, after: string): boolean {
  const [, sign = "", digits = ""] = /([^\s\d]{0,4}?) ?(\d[\d.,' \u00a0\u202f]*)$/.exec(before) ?? [];
  const next = /^\s?([^\s\d*]{1,4})/.exec(after)?.[1] ?? "";
  return (
    isWhole(digits.replace(/\s/g, " ")) && (/\p{Sc}/u.test(sign + next) || isCurrencySign(sign) || isCurrencySign(next))
  );
}

/** Takes the marks of `markApart` out of a text. Where one stands between two numbers, it writes what it means. */
export function keepDigitsApart(marked: string): string {
  if (!marked.includes("\0")) return marked;
  return marked.replace(/\0(.)([-−+]?\d*)/gs, (whole, how: Apart, number: string, at: number) => {
    if (number === "" || !/\d/.test(marked[at - 1] ?? "")) return number;
    if (how === Apart.Note) return `[${number}]`;
    const before = marked.slice(Math.max(0, at - 30), at).replace(/\0./gs, "");
    const after = marked.slice(at + whole.length, at + whole.length + 8);
    if (/^\d\d$/.test(number) && !/^(?:%|[.,]\d)/.test(after) && isPrice(before, after))
      return (/\.\d{3}$/.test(before) ? "," : ".") + number;
    if (how === Apart.Raised) return (/^[/⁄]/.test(after) ? " " : "^") + number;
    return how === Apart.Lowered ? `_${number}` : number;
  });
}
