import { LimitError, TextMode } from "@tagmill/tokenizer";
import {
  type Decoding,
  isVoid,
  KNOWN_NAMES,
  Namespace,
  type NameTable,
  type Scanner,
  TokenKind,
} from "@tagmill/tokenizer/internal";
import { missingEnding } from "../nesting/endings.js";
import { MendLog, type Mention } from "../nesting/mend-log.js";
import { NestingReader, type PolicyOptions } from "../nesting/nesting-reader.js";
import { ROOT, type Scope } from "../nesting/scope.js";
import { mayOmitEnd, pairingName } from "../nesting/traits.js";
import { type Repair, RepairLog } from "../repair-log.js";
import * as Tag from "../tags.js";
import { MovingLines } from "./moving-lines.js";

export interface NearestOptions extends PolicyOptions {
  onRepair?: (repair: Repair) => void;
}

/** What ends an element. */
export const enum Ending {
  /** The current token, which is its end tag. */
  EndTag,
  /** The current token, which is its start tag. */
  Empty,
  /** It ends just before the current token, or at the end of the input. */
  Implied,
}

/** Hears the page, well nested and in order. The scanner stands on the token concerned. */
export interface NearestVisitor {
  open(tag: Scanner, namespace: Namespace, isEmpty: boolean): void;
  close(token: Scanner, ending: Ending): void;
  text(token: Scanner, decoding: Decoding): void;
  /** A comment, doctype, processing instruction or CDATA section. */
  leaf(token: Scanner, kind: TokenKind): void;
}

/** A known name's number, or the text of any other name, which outlives a stream's name table. */
type Key = number | string;

interface OpenElement {
  scope: Scope;
  key: Key;
  name: string;
  /** The next open element of the same name, outwards. */
  namesake: OpenElement | undefined;
}

/** The `nearest` policy, one token at a time. It remembers only the open elements, whose ids are their offsets. */
export class NearestReader extends NestingReader {
  private readonly stack: OpenElement[] = [];
  private readonly byKnownName = new Array<OpenElement | undefined>(KNOWN_NAMES.length).fill(undefined);
  private readonly byOwnName = new Map<string, OpenElement>();
  private readonly lines: MovingLines | undefined;
  private readonly log: MendLog | undefined;
  private kind: TokenKind = TokenKind.None;
  private isInPlaintext = false;

  constructor(
    names: NameTable,
    private readonly visitor: NearestVisitor,
    options: NearestOptions,
  ) {
    super(names, options);
    if (!options.onRepair) return;
    this.lines = new MovingLines();
    this.log = new MendLog(new RepairLog(this.lines, options.onRepair));
  }

  /** Reads one token. Returns false when the scanner needs more input, or has had all of it. */
  step(): boolean {
    const { scanner } = this;
    const kind = scanner.next();
    if (kind === TokenKind.None) return false;
    const { pageSize } = this.options.limits;
    if (scanner.end - scanner.start > pageSize) throw new LimitError("pageSize", pageSize);
    this.kind = kind;
    if (kind === TokenKind.Text) this.visitor.text(scanner, this.makeWayForText());
    else if (kind === TokenKind.StartTag) this.startTag(scanner.name);
    else if (kind === TokenKind.EndTag) this.endTag(scanner.name);
    else this.other(kind);
    this.lines?.pass(scanner.source, scanner.start, scanner.end);
    return true;
  }

  /** Closes what is still open, once every token is read. */
  finish(): void {
    this.kind = TokenKind.None;
    this.scanner.start = this.scanner.end;
    while (this.current.id !== ROOT) this.closeImplied();
  }

  protected closeImplied(outer = 0): void {
    const { name, namespace } = this.current;
    if (this.log && !this.isInPlaintext && !(namespace === Namespace.Html && mayOmitEnd(name, outer))) {
      this.log.missingEnd(this.mentionCurrentElement(), this.mentionToken());
    }
    this.close(Ending.Implied);
  }

  private startTag(name: number): void {
    const { scanner } = this;
    const namespace = this.makeWayForTag(name);
    const isHtml = namespace === Namespace.Html;
    const mode = isHtml ? this.textModeOf(name) : TextMode.Data;
    const isVoidElement = isHtml && isVoid(name);
    if (isVoidElement || (scanner.selfClosing && mode !== TextMode.Plaintext)) {
      if (isHtml && !isVoidElement) this.log?.selfClosed(this.mentionToken());
      this.visitor.open(scanner, namespace, true);
      this.visitor.close(scanner, Ending.Empty);
      return;
    }
    const scope = this.push(scanner.offset + scanner.start, name, namespace);
    const key = this.keyOf(name);
    const element = { scope, key, name: scanner.names.text(name), namesake: this.nearest(key) };
    this.stack.push(element);
    this.setNearest(key, element);
    this.lines?.keep(scope.id);
    this.visitor.open(scanner, namespace, false);
    this.enterText(name, mode);
    if (mode === TextMode.Plaintext) this.isInPlaintext = true;
  }

  private endTag(name: number): void {
    if (name === Tag.P) this.leaveForeignContent();
    const scope = this.nearest(this.keyOf(name))?.scope;
    if (scope === undefined || !this.current.reaches(scope.id, name, scope.namespace)) {
      if (isVoid(name)) this.log?.voidEndTag(this.mentionToken());
      else this.log?.stray(this.mentionToken());
      if (name === Tag.BR) this.startTag(name);
      return;
    }
    while (this.current !== scope) this.closeImplied(name);
    if (scope.name !== name && name < KNOWN_NAMES.length) {
      this.log?.mismatchedHeading(this.mentionCurrentElement(), this.mentionToken());
    }
    this.close(Ending.EndTag);
  }

  private other(kind: TokenKind): void {
    if (kind === TokenKind.Invalid) {
      this.log?.invalid(this.mentionToken());
      return;
    }
    if (this.log && missingEnding(this.scanner, kind) !== "") this.log.unfinished(this.mentionToken());
    if (kind === TokenKind.Doctype && !this.acceptDoctype()) this.log?.strayDoctype(this.mentionToken());
    else if (kind !== TokenKind.Comment || !this.options.dropComments) this.visitor.leaf(this.scanner, kind);
  }

  private close(ending: Ending): void {
    const { key, namesake } = this.stack.pop() as OpenElement;
    const { id } = this.pop();
    this.setNearest(key, namesake);
    this.lines?.forget(id);
    this.visitor.close(this.scanner, ending);
  }

  private keyOf(name: number): Key {
    return name < KNOWN_NAMES.length ? pairingName(name) : this.scanner.names.text(name);
  }

  private nearest(key: Key): OpenElement | undefined {
    return typeof key === "number" ? this.byKnownName[key] : this.byOwnName.get(key);
  }

  private setNearest(key: Key, element: OpenElement | undefined): void {
    if (typeof key === "number") this.byKnownName[key] = element;
    else if (element) this.byOwnName.set(key, element);
    else this.byOwnName.delete(key);
  }

  private mentionCurrentElement(): Mention {
    return { kind: TokenKind.StartTag, name: this.stack[this.stack.length - 1].name, offset: this.current.id };
  }

  private mentionToken(): Mention {
    const { kind, scanner } = this;
    const isTag = kind === TokenKind.StartTag || kind === TokenKind.EndTag;
    return { kind, name: isTag ? scanner.names.text(scanner.name) : null, offset: scanner.offset + scanner.start };
  }
}
