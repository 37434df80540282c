import type { Code } from "../elements/code.js";
import type { Image } from "../elements/images.js";
import type { Link } from "../elements/links.js";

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

/** Whether a link can be written as its address alone. */
export function isBareAddress(text: string, { url, title }: Link): boolean {
  return text === url && title === "" && /^https?:[^\s<>\\`|;%$[\]]+$/.test(url);
}

function destination(url: string): string {
  if (!/[\0- ();<>\\`|\x7f-\uffff]/.test(url)) return url;
  const encoded = url.replace(/[\s<>\\`|]|\](?=\()/g, encodeURIComponent).replace(REFERENCE_START, "\\&");
  return isBalanced(encoded, "(", ")") ? encoded : encoded.replace(/[()]/g, "\\$&");
}

/** Like text, a title or alternative text holds no tag or link even for a reader that fails to see what it is. */
function inert(text: string): string {
  return text.replace(REFERENCE_START, "\\&").replaceAll("<", "&lt;").replaceAll("](", "]\\(");
}

/** What follows the text of a link or an image. */
export function linkEnd(url: string, title: string): string {
  const quoted = title && ` "${inert(title.replace(/["\\`]/g, "\\$&"))}"`;
  return `](${destination(url)}${quoted})`;
}

export function imageMarkup({ url, alt, title }: Image): string {
  if (!/[\\[\]`*~_<&$^]/.test(alt)) return `![${alt}${linkEnd(url, title)}`;
  const canPair = /\*.*\*|~.*~|(?<![\p{L}\p{N}])_.*_/u.test(alt.slice(0, 500)) || alt.length > 500;
  const hidesBrackets = /\]\(|\[ ?\^/.test(alt) || !isBalanced(alt, "[", "]");
  const label = alt.replace(/[\\[\]`*~_$]|^\^/g, (character) => {
    const isHarmless = "[]".includes(character) ? !hidesBrackets : "*~_".includes(character) && !canPair;
    return isHarmless ? character : `\\${character}`;
  });
  return `![${inert(label)}${linkEnd(url, title)}`;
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
    .replace(/<(?=\S)|\](?=[(:])/g, "$& ")
    .replace(/\[ ?(?=\^)/g, "[{}");
}

const COMMANDS: Record<string, string> = { "[": "\\lbrack ", "]": "\\rbrack ", "|": "\\vert ", "\\|": "\\Vert " };

/** A lone bracket would end the link around a formula, and a bar its cell. */
export function inlineMath(tex: string, isInLink: boolean, isInCell: boolean): string {
  const hidesBrackets = isInLink && !isBalanced(tex, "[", "]");
  const spelt = tex.replace(
    /\\.|[[\]|]/g,
    (found) => ((found.endsWith("|") ? isInCell : hidesBrackets) && COMMANDS[found]) || found,
  );
  return `$${inertTex(spelt).trim() || "{}"}$`;
}

export function blockMath(tex: string): string {
  const startsBlock = /^(?:[#>~=_*+|:-]|\d+[.)])/.test(tex);
  return `$$\n${startsBlock ? "{}" : ""}${inertTex(tex).trim() || "{}"}\n$$`;
}
