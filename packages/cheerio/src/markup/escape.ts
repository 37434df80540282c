import { escapeAttribute } from "@tagmill/tree/internal";

const XML_NAMES: Record<string, string> = { "&": "amp", "<": "lt", ">": "gt", '"': "quot", "'": "apos" };

/** cheerio follows the standard as it was before `<` and `>` were escaped in an attribute's value. */
export function escapeValue(value: string): string {
  const escaped = escapeAttribute(value);
  return escaped === value ? value : escaped.replaceAll("&lt;", "<").replaceAll("&gt;", ">");
}

export function escapeToAscii(text: string): string {
  return text.replace(
    /[$&<>"'\u{80}-\u{10ffff}]/gu,
    (character) => `&${XML_NAMES[character] ?? `#x${character.codePointAt(0)?.toString(16)}`};`,
  );
}
