import type { Attributes } from "@tagmill/tokenizer";
import { Decoding, decodeSpan } from "@tagmill/tokenizer/internal";
import { openReferenceAt } from "../nesting/endings.js";
import type { EndElementEvent, StartElementEvent, TextEvent } from "./event-types.js";

type Parent = StartElementEvent | null;

/** `parent` is not an own property, so printing or comparing an event does not walk all its ancestors. */
export class SourceEvent<Type extends string> {
  declare type: Type;
  declare raw: string;
  declare start: number;
  declare end: number;
  readonly #parent: Parent;
  readonly #html: string;

  constructor(type: Type, raw: string, start: number, parent: Parent, html: string) {
    this.type = type;
    this.raw = raw;
    this.start = start;
    this.end = start + raw.length;
    this.#parent = parent;
    this.#html = html;
  }

  get parent(): Parent {
    return this.#parent;
  }

  toString(): string {
    return this.#html;
  }

  toJSON(): object {
    return { ...this, parent: this.#parent?.name ?? null };
  }
}

export class StartElement extends SourceEvent<"startElement"> implements StartElementEvent {
  declare name: string;
  declare namespace: StartElementEvent["namespace"];
  declare attributes: Attributes;
  declare selfClosing: boolean;
  declare void: boolean;
}

export class EndElement extends SourceEvent<"endElement"> implements EndElementEvent {
  declare name: string;
  declare namespace: EndElementEvent["namespace"];
  declare implied: boolean;
}

export class RawText extends SourceEvent<"text"> implements TextEvent {
  declare data: string;
}

/** Text among markup. A dropped tag may have followed it, so its end must not join up with whatever is printed next. */
export class Text extends RawText {
  override toString(): string {
    const html = super.toString();
    if (html.endsWith("<") || html.endsWith("</")) return html.replace(/<(\/?)$/, "&lt;$1");
    if (html.endsWith("\r")) return `${html}\n`;
    const ampersand = openReferenceAt(html, 0, html.length);
    if (ampersand < 0) return html;
    const tail = decodeSpan(html, ampersand, html.length, Decoding.Data);
    return html.slice(0, ampersand) + tail.replace(/[&<\r]/, (character) => ESCAPES[character]);
  }
}

const ESCAPES: Record<string, string> = { "&": "&amp;", "<": "&lt;", "\r": "&#13;" };
