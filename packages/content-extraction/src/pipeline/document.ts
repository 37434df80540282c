import { DEFAULT_LIMITS } from "@tagmill/tree";
import { writeHtml } from "../clean-html/write-html.js";
import { Kind, type Part } from "../content/content-tree.js";
import { oneLine } from "../elements/element-text.js";
import { writeMarkdown } from "../markdown/write-markdown.js";
import type { Extraction } from "./result.js";

export interface DocumentOptions {
  /** The default is Markdown. */
  format?: "markdown" | "html" | "text";
  /** Adds readers' comments after the content. */
  comments?: boolean;
}

function paragraphsOf(text: string): Part[] {
  const lines = text.split("\n\n").map((paragraph) => paragraph.split("\n").map(oneLine).filter(Boolean).join("\n"));
  return lines.filter(Boolean).map((line) => ({ kind: Kind.Paragraph, line }));
}

/** A result as one document for a reader. Markdown and HTML have the title above the content; text is without it. */
export function toDocument(
  result: Extraction,
  { format = "markdown", comments = false }: DocumentOptions = {},
): string {
  if (format !== "markdown" && format !== "html" && format !== "text") {
    throw new TypeError(`format must be "markdown", "html" or "text", not ${JSON.stringify(format)}`);
  }
  if (result.text === "") return "";
  const remarks = (comments && result.comments) || "";
  if (format === "text") return [result.text, remarks].filter(Boolean).join("\n\n");
  const write = (parts: Part[]): string =>
    (format === "html" ? writeHtml : writeMarkdown)({ parts, notes: [], limits: DEFAULT_LIMITS });
  const title = oneLine(result.title);
  const sections = [
    title && write([{ kind: Kind.Heading, level: 1, line: title, anchor: "" }]),
    result[format],
    remarks && write([{ kind: Kind.Rule }, ...paragraphsOf(remarks)]),
  ];
  return sections.filter(Boolean).join(format === "html" ? "\n" : "\n\n");
}
