import type { NodeId } from "@tagmill/tree/internal";
import type { Code } from "./code.js";
import type { Image } from "./images.js";
import type { Formula } from "./math.js";

export type Heading = "h1" | "h2" | "h3" | "h4" | "h5" | "h6";
export type TablePart = "table" | "caption" | "thead" | "tbody" | "tfoot" | "tr" | "th" | "td";
export type Block =
  | Heading
  | TablePart
  | "p"
  | "blockquote"
  | "ul"
  | "ol"
  | "li"
  | "dl"
  | "dt"
  | "dd"
  | "figure"
  | "figcaption"
  | "summary";
export type Style = "strong" | "em" | "del" | "code" | "kbd" | "sup" | "sub" | "mark" | "ins" | "u";

export interface Link {
  url: string;
  title: string;
  element: NodeId;
}

/**
 * What a reader sees of a page, in order. Opens and closes are balanced, a style or link is never opened inside
 * itself, table parts come only in their proper places, and no block opens inside a heading.
 */
export interface ContentWriter {
  /** Never empty. White space is single spaces, and may stand at either end. */
  text(text: string): void;
  lineBreak(): void;
  /** The edge of a block that has no meaning of its own. */
  boundary(): void;
  rule(): void;
  openBlock(block: Block, element: NodeId): void;
  closeBlock(block: Block): void;
  openStyle(style: Style): void;
  closeStyle(style: Style): void;
  openLink(link: Link): void;
  closeLink(): void;
  image(image: Image): void;
  code(code: Code): void;
  formula(formula: Formula): void;
  checkbox(isChecked: boolean): void;
  /** The reading of the characters before it. */
  rubyText(text: string): void;
  noteReference(note: number): void;
  /** Notes come last, in order. */
  openNote(note: number): void;
  closeNote(): void;
}
