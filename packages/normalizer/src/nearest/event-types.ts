import type { Attributes } from "@tagmill/tokenizer";

interface EventOf<Type extends string> {
  type: Type;
  /** The source text, exactly as written; empty where the source has none, as for an implied end tag. */
  raw: string;
  /** Offsets into the whole input, in UTF-16 code units. */
  start: number;
  end: number;
  /** The start of the element that holds this one, text or comment; null at the top. In JSON, its name. */
  readonly parent: StartElementEvent | null;
  /** The event as HTML. Joined, the events of a page give well-nested HTML. */
  toString(): string;
}

export type StartDocumentEvent = EventOf<"startDocument">;
export type EndDocumentEvent = EventOf<"endDocument">;

export interface StartElementEvent extends EventOf<"startElement"> {
  /** In lower case, or as SVG spells it. */
  name: string;
  namespace: "html" | "svg" | "math";
  attributes: Attributes;
  /** Whether the tag ends in `/>`. */
  selfClosing: boolean;
  /** Whether the element can have no content, like `br` and `img`. */
  void: boolean;
}

export interface EndElementEvent extends EventOf<"endElement"> {
  name: string;
  namespace: "html" | "svg" | "math";
  /** Whether the source has no end tag for the element. */
  implied: boolean;
}

export interface TextEvent extends EventOf<"text"> {
  /** With references expanded and line ends as LF. */
  data: string;
}

export interface CommentEvent extends EventOf<"comment"> {
  data: string;
}

export interface DoctypeEvent extends EventOf<"doctype"> {
  name: string | null;
  publicId: string | null;
  systemId: string | null;
}

export interface ProcessingInstructionEvent extends EventOf<"processingInstruction"> {
  /** The instruction's target. */
  name: string;
  data: string;
}

export type HtmlEvent =
  | StartDocumentEvent
  | EndDocumentEvent
  | StartElementEvent
  | EndElementEvent
  | TextEvent
  | CommentEvent
  | DoctypeEvent
  | ProcessingInstructionEvent;
