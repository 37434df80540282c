import type { Code } from "../elements/code.js";
import type { Image } from "../elements/images.js";

/** An ampersand that a reader would take for the start of a character reference. */
const REFERENCE_START = /&(?=#?\w{1,32};)/g;

export function isBalanced(text: string, open: string, close: string): boolean {
  let depth = 0;
  for (const character of text) {
    if (character === open) depth++;
    // Readers need only follow three levels.
    if (depth > 3 || (character === close && --depth < 0)) return false;
  }
  return depth === 0;
}

function destination(url: string): string {
  if (!/[\s()<>\\&`|]/.test(url)) return url;
  const encoded = url.replace(/[\s<>\\`|]/g, encodeURIComponent).replace(REFERENCE_START, "\\&");
  return isBalanced(encoded, "(", ")") ? encoded : encoded.replace(/[()]/g, "\\$&");
}

/** What follows the text of a link or an image. */
export function linkEnd(url: string, title: string): string {
  const quoted = title && ` "${title.replace(/["\\`]/g, "\\$&").replace(REFERENCE_START, "\\&")}"`;
  return `](${destination(url)}${quoted})`;
}

export function imageMarkup({ url, alt, title }: Image): string {
  const canPair = /\*.*\*|~.*~|(?<![\p{L}\p{N}])_.*_/u.test(alt.slice(0, 500)) || alt.length > 500;
  const hidesBrackets = /\]\(|\[\^/.test(alt) || !isBalanced(alt, "[", "]");
  const label = alt.replace(/[\\[\]`*~_<]|^\^/g, (character) => {
    const isHarmless = "[]".includes(character) ? !hidesBrackets : "*~_".includes(character) && !canPair;
    return isHarmless ? character : `\\${character}`;
  });
  return `![${label.replace(REFERENCE_START, "\\&")}${linkEnd(url, title)}`;
}

function longestBacktickRow(text: string): number {
  let longest = 0;
  for (const [row] of text.matchAll(/`+/g)) longest = Math.max(longest, row.length);
  return longest;
}

export function codeSpan(text: string): string {
  const ticks = "`".repeat(text.includes("`") ? longestBacktickRow(text) + 1 : 1);
  const isStripped = text.startsWith(" ") && text.endsWith(" ") && text.trim() !== "";
  const padding = text.startsWith("`") || text.endsWith("`") || isStripped ? " " : "";
  return ticks + padding + text + padding + ticks;
}

export function codeBlock({ text, language }: Code): string {
  const fence = "`".repeat(Math.max(3, longestBacktickRow(text) + 1));
  return `${fence}${language}\n${text}\n${fence}`;
}

/** Changes TeX only in ways that TeX ignores, so that a reader without mathematics finds no tag, link or code in it. */
function inertTex(tex: string): string {
  return tex
    .replace(/\\.|\\$|[$`]/g, (match) =>
      match === "$" ? "\\$" : match === "\\" ? "" : match.replace(/\\?`/, "{\\lq}"),
    )
    .replace(/<(?=\S)|\](?=[(:])|\[(?=\^)/g, "$& ");
}

export function inlineMath(tex: string): string {
  return `$${inertTex(tex).trim()}$`;
}

export function blockMath(tex: string): string {
  const startsBlock = /^(?:[#>~=_*+|:-]|\d+[.)])/.test(tex);
  return `$$\n${startsBlock ? "{}" : ""}${inertTex(tex)}\n$$`;
}
