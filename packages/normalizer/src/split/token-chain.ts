import { type NameTable, TokenKind } from "@tagmill/tokenizer/internal";
import type { Mention } from "../nesting/mend-log.js";
import type { DocumentMode } from "../sink.js";

/** A token's place in the chain. An element goes by that of its start tag. */
export type Link = number;

export const NO_LINK: Link = -1;

export const enum Mark {
  /** A void element, or a self-closed one of SVG or MathML. */
  Complete = 1 << 0,
  SelfClosing = 1 << 1,
  /** An end tag may still pair with it. */
  Waiting = 1 << 2,
  /** Paired although an earlier tag implied its end. The pair holds only if nothing cuts it. */
  Overdue = 1 << 3,
  /** Set by the second pass, while the element is open. */
  Open = 1 << 4,
  /** Holds raw text. */
  RawText = 1 << 5,
  /** A doctype that is not the page's own. */
  Misplaced = 1 << 6,
}

const enum Field {
  Info,
  Start,
  Name,
  Partner,
  Namesake,
  Size,
}

const enum Info {
  KindMask = 0b1111,
  VariantShift = 4,
  VariantMask = 0b111,
  MarkShift = 8,
}

/** Every token of a page, as integers. Each token ends where the next one starts. */
export class TokenChain {
  length = 0;
  mode: DocumentMode = "quirks";
  /** What finishes the last token, if the end of the input cut it off. */
  ending = "";
  /** In turns, a token and an element whose end it implies; the innermost element comes first. */
  readonly impliedEnds: Link[] = [];
  private fields: Int32Array;

  constructor(
    readonly source: string,
    readonly names: NameTable,
  ) {
    this.fields = new Int32Array(Field.Size * (4 + (source.length >> 5)));
  }

  /** `variant` is an element's namespace or a text's decoding. */
  add(kind: TokenKind, start: number, name: number, variant: number): Link {
    const record = this.length * Field.Size;
    if (record === this.fields.length) this.fields = doubled(this.fields);
    const { fields } = this;
    fields[record + Field.Info] = kind | (variant << Info.VariantShift);
    fields[record + Field.Start] = start;
    fields[record + Field.Name] = name;
    fields[record + Field.Partner] = NO_LINK;
    return this.length++;
  }

  kind(token: Link): TokenKind {
    return this.fields[token * Field.Size] & Info.KindMask;
  }

  variant(token: Link): number {
    return (this.fields[token * Field.Size] >> Info.VariantShift) & Info.VariantMask;
  }

  start(token: Link): number {
    return this.fields[token * Field.Size + Field.Start];
  }

  /** The chain's last link has the kind `None` and stands for the end of the input, so every token has a next. */
  end(token: Link): number {
    return this.start(token + 1);
  }

  name(tag: Link): number {
    return this.fields[tag * Field.Size + Field.Name];
  }

  partner(tag: Link): Link {
    return this.fields[tag * Field.Size + Field.Partner];
  }

  /** The start tag of the same name that was waiting for an end tag when this one came. */
  namesake(startTag: Link): Link {
    return this.fields[startTag * Field.Size + Field.Namesake];
  }

  setNamesake(startTag: Link, earlier: Link): void {
    this.fields[startTag * Field.Size + Field.Namesake] = earlier;
  }

  pair(startTag: Link, endTag: Link): void {
    this.fields[startTag * Field.Size + Field.Partner] = endTag;
    this.fields[endTag * Field.Size + Field.Partner] = startTag;
  }

  unpair(startTag: Link): void {
    this.fields[this.partner(startTag) * Field.Size + Field.Partner] = NO_LINK;
    this.fields[startTag * Field.Size + Field.Partner] = NO_LINK;
  }

  has(token: Link, marks: Mark): boolean {
    return (this.fields[token * Field.Size] & (marks << Info.MarkShift)) !== 0;
  }

  mark(token: Link, marks: Mark): void {
    this.fields[token * Field.Size] |= marks << Info.MarkShift;
  }

  unmark(token: Link, marks: Mark): void {
    this.fields[token * Field.Size] &= ~(marks << Info.MarkShift);
  }

  mention(token: Link): Mention {
    const kind = this.kind(token);
    const isTag = kind === TokenKind.StartTag || kind === TokenKind.EndTag;
    return { kind, name: isTag ? this.names.text(this.name(token)) : null, offset: this.start(token) };
  }
}

function doubled(fields: Int32Array): Int32Array {
  const larger = new Int32Array(fields.length * 2);
  larger.set(fields);
  return larger;
}

/** A stack that lives outside the JavaScript heap, as a page may leave millions of tags unpaired. */
export class LinkStack {
  private links: Int32Array = new Int32Array(16);
  private size = 0;

  /** `NO_LINK` when the stack is empty. */
  get top(): Link {
    return this.size === 0 ? NO_LINK : this.links[this.size - 1];
  }

  push(link: Link): void {
    if (this.size === this.links.length) this.links = doubled(this.links);
    this.links[this.size++] = link;
  }

  pop(): Link {
    return this.links[--this.size];
  }
}
