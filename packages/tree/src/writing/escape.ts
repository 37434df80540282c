import { Scanner, type TextMode, TokenKind } from "@tagmill/tokenizer";

const REFERENCES: Record<string, string> = {
  "&": "&amp;",
  "\u00a0": "&nbsp;",
  '"': "&quot;",
  "<": "&lt;",
  ">": "&gt;",
};
const IN_TEXT = /[&\u00a0<>]/g;
const IN_ATTRIBUTE = /[&\u00a0"<>]/g;

function toReference(character: string): string {
  return REFERENCES[character];
}

export function escapeText(text: string): string {
  return text.replace(IN_TEXT, toReference);
}

/** For a value between double quotes. */
export function escapeAttribute(value: string): string {
  return value.replace(IN_ATTRIBUTE, toReference);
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
