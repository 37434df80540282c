import { TokenKind } from "@tagmill/tokenizer/internal";
import type { RepairCode, RepairLog } from "../repair-log.js";
import type { OpenElement } from "./open-elements.js";
import type { TreeBuilder } from "./tree-builder.js";

/** Puts what the standard's rules do to the current token into words. Tags that authors may omit are not repairs. */
export class StandardRepairs {
  constructor(
    private readonly builder: TreeBuilder,
    private readonly log: RepairLog,
  ) {}

  ignored(): void {
    const { token } = this.builder;
    if (token === TokenKind.StartTag) this.aboutToken("stray-start-tag", "is not allowed here; dropped");
    else if (token === TokenKind.EndTag) this.aboutToken("stray-end-tag", "has no element to close here; dropped");
    else if (token === TokenKind.Doctype) this.aboutToken("stray-doctype", "is not at the start of the page; dropped");
    else if (token === TokenKind.Invalid) this.aboutToken("invalid-markup", "is empty or cut off; dropped");
    else this.aboutToken("dropped-text", "is not allowed here; dropped");
  }

  selfClosed(): void {
    this.aboutToken("self-closed-element", "ends in `/>`, which does not close an HTML element; left open");
  }

  movedOutOfTable(): void {
    this.aboutToken("moved-out-of-table", "stands in a table but in no cell; its content moved before the table");
  }

  movedToHead(): void {
    this.aboutToken("moved-to-head", "stands between the head and the body; moved into the head");
  }

  mergedAttributes(): void {
    this.aboutToken("merged-attributes", "repeats an open element; its new attributes were added to that one");
  }

  afterBody(): void {
    this.aboutToken("content-after-body", "follows the end of the body; the body was opened again");
  }

  paragraphImplied(): void {
    this.aboutToken("missing-start-tag", "has no start tag; an empty paragraph was added");
  }

  breakEndTag(): void {
    this.aboutToken("end-tag-for-void-element", "was read as `<br>`");
  }

  renamedToImg(): void {
    this.aboutToken("renamed-element", "was read as `<img>`");
  }

  unfinishedComment(): void {
    this.aboutToken("unfinished-comment", "is never closed; it runs to the end of the input");
  }

  mismatchedHeading(heading: OpenElement): void {
    this.aboutElement("mismatched-heading", heading, `was closed by ${this.describeToken()}`);
  }

  closedWithoutEndTag(element: OpenElement): void {
    this.aboutElement("missing-end-tag", element, `has no end tag before ${this.describeToken()}; closed there`);
  }

  reopened(element: OpenElement): void {
    const place = this.log.place(this.builder.tokenStart);
    this.aboutElement("reopened-element", element, `still applies at ${place}; opened again there`);
  }

  crossed(element: OpenElement, block: OpenElement): void {
    const other = this.log.opened(this.builder.sink.names.text(block.name), block.offset);
    this.aboutElement("crossed-elements", element, `crosses ${other}; split in two by ${this.describeToken()}`);
  }

  private aboutToken(code: RepairCode, predicate: string): void {
    this.log.add(code, this.tagName(), this.builder.tokenStart, `${this.describeToken()} ${predicate}`);
  }

  private aboutElement(code: RepairCode, { name, offset }: OpenElement, predicate: string): void {
    const element = this.builder.sink.names.text(name);
    this.log.add(code, element, offset, `${this.log.opened(element, offset)} ${predicate}`);
  }

  private tagName(): string | null {
    const { token, scanner } = this.builder;
    return token === TokenKind.StartTag || token === TokenKind.EndTag ? scanner.names.text(scanner.name) : null;
  }

  private describeToken(): string {
    const { token, tokenStart } = this.builder;
    if (token === TokenKind.None) return "the end of the input";
    const name = this.tagName();
    const subject = name === null ? (NOUNS[token] ?? "text") : `\`<${token === TokenKind.EndTag ? "/" : ""}${name}>\``;
    return `${subject} at ${this.log.place(tokenStart)}`;
  }
}

const NOUNS: Partial<Record<TokenKind, string>> = {
  [TokenKind.Comment]: "the comment",
  [TokenKind.Doctype]: "the doctype",
  [TokenKind.Invalid]: "the markup",
  [TokenKind.ProcessingInstruction]: "the processing instruction",
};

/** Apart from the parser, so that a program that asks for no report is bundled without these words. */
export function reportingTo(log: RepairLog): (builder: TreeBuilder) => StandardRepairs {
  return (builder) => new StandardRepairs(builder, log);
}
