import type { TextMode } from "@tagmill/tokenizer";
import { Scanner, TokenKind } from "@tagmill/tokenizer/internal";

const IN_TEXT = /[&\u00a0<>]/g;
const IN_ATTRIBUTE = /[&\u00a0"<>]/g;

function referenceFor(code: number): string {
  if (code === 0x26) return "&amp;";
  if (code === 0x22) return "&quot;";
  if (code === 0xa0) return "&nbsp;";
  return code === 0x3c ? "&lt;" : "&gt;";
}

/** Several times as fast as `replace` with a function, above all when there is nothing to replace. */
function escapeEach(pattern: RegExp, text: string): string {
  let escaped = "";
  let from = 0;
  pattern.lastIndex = 0;
  while (pattern.test(text)) {
    const at = pattern.lastIndex - 1;
    escaped += text.slice(from, at) + referenceFor(text.charCodeAt(at));
    from = at + 1;
  }
  return from === 0 ? text : escaped + text.slice(from);
}

export function escapeText(text: string): string {
  return escapeEach(IN_TEXT, text);
}

/** For a value between double quotes. */
export function escapeAttribute(value: string): string {
  return escapeEach(IN_ATTRIBUTE, value);
}

/** A parsed comment never holds its own end, so this changes only one that was set. */
export function escapeComment(data: string): string {
  return data.replace(/(^-?|--!?)>/g, "$1&gt;");
}

/**
 * The content of `script`, `style` and their like has no references. Text that would end the element early, or keep
 * it from ending, gets the escape of the language inside; all other text is left as it is.
 */
export function escapeRawText(text: string, name: string, mode: TextMode): string {
  const scanner = new Scanner();
  scanner.enterTextMode(mode, name);
  scanner.write(`${text}</${name}>`, true);
  if (scanner.next() === TokenKind.Text && scanner.end === text.length) return text;
  const lessThan = name === "script" ? "\\u003C" : name === "style" ? "\\3C " : "&lt;";
  return text.replace(new RegExp(`<(?=/?${name})`, "gi"), lessThan);
}
