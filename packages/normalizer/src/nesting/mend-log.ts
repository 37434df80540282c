import { TokenKind } from "@tagmill/tokenizer/internal";
import type { RepairCode, RepairLog } from "../repair-log.js";

/** A token, as far as a sentence needs it. The end of the input has the kind `None`. */
export interface Mention {
  kind: TokenKind;
  /** A tag's name. */
  name: string | null;
  offset: number;
}

const NOUNS: Partial<Record<TokenKind, string>> = {
  [TokenKind.Cdata]: "the CDATA section",
  [TokenKind.Comment]: "the comment",
  [TokenKind.Doctype]: "the doctype",
  [TokenKind.Invalid]: "the markup",
};

const LONGEST_NAME = 80;

/** One element may be mentioned a million times, so a sentence cannot afford a name of any length. */
function shortened(name: string): string {
  return name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME)}…` : name;
}

/** Puts what `split` and `nearest` do into words. */
export class MendLog {
  constructor(private readonly log: RepairLog) {}

  stray(tag: Mention): void {
    this.aboutToken("stray-end-tag", tag, "has no element to close here; dropped");
  }

  strayDoctype(token: Mention): void {
    this.aboutToken("stray-doctype", token, "is not at the start of the page; dropped");
  }

  voidEndTag(tag: Mention): void {
    const predicate = tag.name === "br" ? "was read as `<br>`" : "ends an element that has no end tag; dropped";
    this.aboutToken("end-tag-for-void-element", tag, predicate);
  }

  invalid(token: Mention): void {
    this.aboutToken("invalid-markup", token, "is empty or cut off; dropped");
  }

  unfinished(token: Mention): void {
    const code = token.kind === TokenKind.Comment ? "unfinished-comment" : "unfinished-markup";
    this.aboutToken(code, token, "is never closed; finished at the end of the input");
  }

  selfClosed(tag: Mention): void {
    this.aboutToken("self-closed-element", tag, "ends in `/>`, which does not close an HTML element; given an end tag");
  }

  missingEnd(element: Mention, before: Mention): void {
    this.aboutElement("missing-end-tag", element, `has no end tag before ${this.describe(before)}; closed there`);
  }

  omittedEnd(element: Mention, before: Mention): void {
    this.aboutElement("omitted-end-tag", element, `omits its optional end tag; added before ${this.describe(before)}`);
  }

  mismatchedHeading(heading: Mention, tag: Mention): void {
    this.aboutElement("mismatched-heading", heading, `was closed by ${this.describe(tag)}`);
  }

  crossed(element: Mention, cause: Mention): void {
    const other = cause.kind === TokenKind.EndTag ? "" : "the end tag implied by ";
    this.aboutElement("crossed-elements", element, `crosses ${other}${this.describe(cause)}; split in two`);
  }

  private aboutToken(code: RepairCode, token: Mention, predicate: string): void {
    this.log.add(code, token.name, token.offset, `${this.describe(token)} ${predicate}`);
  }

  private aboutElement(code: RepairCode, { name, offset }: Mention, predicate: string): void {
    this.log.add(code, name, offset, `${this.log.opened(shortened(name as string), offset)} ${predicate}`);
  }

  private describe({ kind, name, offset }: Mention): string {
    if (kind === TokenKind.None) return "the end of the input";
    const subject =
      name === null ? (NOUNS[kind] ?? "text") : `\`<${kind === TokenKind.EndTag ? "/" : ""}${shortened(name)}>\``;
    return `${subject} at ${this.log.place(offset)}`;
  }
}
