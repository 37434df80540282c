import { escapeAttribute, escapeText } from "@tagmill/tree/internal";
import { type Inset, Kind, type Line, type Run, Style } from "../content/content-tree.js";
import type { Link } from "../elements/links.js";
import type { Formula } from "../elements/math.js";

/** From the outermost to the innermost, where they start together. */
const TAGS: [style: Style, name: string][] = [
  [Style.Deleted, "del"],
  [Style.Inserted, "ins"],
  [Style.Strong, "strong"],
  [Style.Emphasis, "em"],
  [Style.Underlined, "u"],
  [Style.Marked, "mark"],
  [Style.Superscript, "sup"],
  [Style.Subscript, "sub"],
  [Style.Keyboard, "kbd"],
  [Style.Code, "code"],
  [Style.Reading, "small"],
];

export function attribute(name: string, value: string): string {
  return value === "" ? "" : ` ${name}="${escapeAttribute(value)}"`;
}

export function formulaHtml({ tex, mathMl, isDisplayed }: Formula): string {
  if (mathMl === "") {
    const [kind, open, close] = isDisplayed ? ["display", "\\[", "\\]"] : ["inline", "\\(", "\\)"];
    return `<span class="math ${kind}">${open}${escapeText(tex)}${close}</span>`;
  }
  return `<math${isDisplayed ? ' display="block"' : ""}>${mathMl}</math>`;
}

function insetHtml(inset: Inset): string {
  if (inset.kind === Kind.Formula) return formulaHtml(inset.formula);
  if (inset.kind === Kind.Citation) return `<sup><a href="#fn-${inset.note.number}">[${inset.note.number}]</a></sup>`;
  const { url, alt, title } = inset.image;
  return `<img${attribute("src", url)} alt="${escapeAttribute(alt)}"${attribute("title", title)}>`;
}

function textHtml(text: string): string {
  const escaped = escapeText(text);
  return escaped.includes("\n") ? escaped.replaceAll("\n", "<br>") : escaped;
}

/** Runs that share a link, or all have none. */
function styledHtml(runs: Run[], start: number, end: number): string {
  let html = "";
  const open: [style: Style, name: string][] = [];
  let styles = 0;
  for (let at = start; at <= end; at++) {
    const wanted = at < end ? runs[at].styles & ~Style.Illustration : 0;
    while (styles & ~wanted) {
      const [style, name] = open.pop() as [Style, string];
      html += `</${name}>`;
      styles &= ~style;
    }
    for (const tag of styles === wanted ? [] : TAGS) {
      if (!(wanted & ~styles & tag[0])) continue;
      html += `<${tag[1]}>`;
      open.push(tag);
    }
    styles = wanted;
    if (at < end) html += runs[at].inset === null ? textHtml(runs[at].text) : insetHtml(runs[at].inset as Inset);
  }
  return html;
}

function linkTag({ url, title }: Link): string {
  return `<a${attribute("href", url)}${attribute("title", title)}>`;
}

export function lineHtml(line: Line): string {
  if (typeof line === "string") return textHtml(line);
  let html = "";
  for (let start = 0, end = 0; start < line.length; start = end) {
    const { link } = line[start];
    while (end < line.length && line[end].link === link) end++;
    html += link === null ? styledHtml(line, start, end) : `${linkTag(link)}${styledHtml(line, start, end)}</a>`;
  }
  return html;
}
