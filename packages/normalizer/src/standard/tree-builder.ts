import { LimitError, type Limits, TextMode } from "@tagmill/tokenizer";
import { Decoding, IntegrationPoint, Namespace, Scanner, TokenKind, textModeOf } from "@tagmill/tokenizer/internal";
import { CATEGORIES, Category } from "../categories.js";
import { NO_NODE, type SinkNode, type TreeSink } from "../sink.js";
import * as Tag from "../tags.js";
import { skipBlank } from "./blank-text.js";
import { FormattingElements } from "./formatting-elements.js";
import { createHeld } from "./held-elements.js";
import type { Mode } from "./mode.js";
import { initial } from "./modes/before-head.js";
import { inText } from "./modes/in-text.js";
import { OpenElement, OpenElements } from "./open-elements.js";
import type { StandardRepairs } from "./repairs.js";

/** `html` and `body` are always there, and do not count as nesting. */
const FRAME_DEPTH = 2;

/** The state of the standard's tree construction, and the steps that its insertion modes share. */
export class TreeBuilder {
  readonly scanner: Scanner;
  readonly stack: OpenElements;
  readonly formatting = new FormattingElements();
  readonly held = createHeld();
  readonly templateModes: Mode[] = [];
  /** The most elements that may be open. */
  readonly deepest: number;
  mode: Mode = initial;
  originalMode: Mode = initial;
  /** The kind of the current token; `None` at the end of the input. */
  token: TokenKind = TokenKind.None;
  /** The name of the element that the current token is the end tag of, or 0. */
  closing = 0;
  head: SinkNode = NO_NODE;
  form: OpenElement | null = null;
  /** The element in which a fragment is parsed. It is not on the stack. */
  context: OpenElement | null = null;
  dropsComments = false;
  isQuirks = false;
  framesetOk = true;
  fosterParenting = false;
  skipsNewline = false;
  /** Starts and ends of the text that waits in a table, as offsets into the input. */
  readonly tableText: number[] = [];
  tableTextHasInk = false;
  repairs: StandardRepairs | undefined;
  /** The second half of the appropriate place for inserting a node; `placeIn` returns the first. */
  private before: SinkNode = NO_NODE;
  private copies = 0;

  constructor(
    readonly sink: TreeSink,
    readonly scripting: boolean,
    private readonly limits: Limits,
  ) {
    this.scanner = new Scanner(sink.names, limits.pageSize);
    this.stack = new OpenElements(sink.root);
    this.deepest = limits.depth + FRAME_DEPTH;
  }

  get tokenStart(): number {
    return this.scanner.offset + this.scanner.start;
  }

  get tokenEnd(): number {
    return this.scanner.offset + this.scanner.end;
  }

  adjustedCurrent(): OpenElement {
    return this.stack.depth === 1 && this.context !== null ? this.context : this.stack.current;
  }

  hasOpenTemplate(): boolean {
    return this.stack.find(Tag.TEMPLATE) !== null;
  }

  /** Inside a template, forms nest freely. */
  isParsingTemplate(): boolean {
    return this.hasOpenTemplate() || this.context?.tag === Tag.TEMPLATE;
  }

  /** Switches mode, and returns the new one, in which the token is usually processed again. */
  switchTo(mode: Mode): Mode {
    this.mode = mode;
    return mode;
  }

  /** Puts a node in the appropriate place for `target`. */
  insertNode(node: SinkNode, target: OpenElement): void {
    this.sink.insert(this.placeIn(target), node, this.before);
  }

  /** Inserts and opens the HTML element of the current start tag. */
  open(name: number): OpenElement {
    const node = this.sink.createElement(name, Namespace.Html, this.scanner);
    if (this.scanner.selfClosing) this.repairs?.selfClosed();
    return this.openNode(node, name, Namespace.Html, CATEGORIES.of(name), this.tokenStart);
  }

  openImplied(name: number): OpenElement {
    const node = this.sink.createImpliedElement(name, this.tokenStart);
    return this.openNode(node, name, Namespace.Html, CATEGORIES.of(name), this.tokenStart);
  }

  openNode(node: SinkNode, name: number, namespace: Namespace, categories: number, offset: number): OpenElement {
    const { stack } = this;
    if (stack.depth >= this.deepest) throw new LimitError("depth", this.limits.depth);
    this.insertNode(node, stack.current);
    const element = new OpenElement(node, name, namespace, categories, offset);
    stack.push(element);
    return element;
  }

  /** Opens an element whose content is raw text. */
  openText(name: number): void {
    this.open(name);
    const mode = textModeOf(name, this.scripting);
    this.scanner.enterTextMode(mode, this.sink.names.text(name));
    if (mode === TextMode.Plaintext) return;
    this.originalMode = this.mode;
    this.mode = inText;
  }

  /** Inserts the element of the current start tag, which is closed at once. */
  insertEmpty(name: number): SinkNode {
    const node = this.sink.createElement(name, Namespace.Html, this.scanner);
    this.insertNode(node, this.stack.current);
    return node;
  }

  insertText(start: number, end: number, decoding: Decoding): void {
    const { offset } = this.scanner;
    this.sink.insertText(this.placeIn(this.stack.current), this.before, offset + start, offset + end, decoding);
  }

  /** Inserts the white space with which text begins, and returns where the rest starts. */
  insertLeadingBlank(start: number, end: number): number {
    const rest = skipBlank(this.scanner.source, start, end);
    if (rest > start) this.insertText(start, rest, Decoding.Body);
    return rest;
  }

  insertComment(): void {
    this.insertNode(this.sink.createLeaf(this.token, this.scanner), this.stack.current);
  }

  appendLeaf(parent: SinkNode): void {
    this.sink.insert(parent, this.sink.createLeaf(this.token, this.scanner), NO_NODE);
  }

  copy(element: OpenElement, offset: number): SinkNode {
    if (++this.copies > this.limits.repairElements) throw new LimitError("repairElements", this.limits.repairElements);
    return this.sink.copyElement(element.node, offset);
  }

  /** "Reconstruct the active formatting elements". */
  reopenFormatting(): void {
    for (let entry = this.formatting.firstToReopen(); entry !== null; entry = entry.next) {
      const closed = entry.element;
      entry.element = this.openNode(this.copy(closed, this.tokenStart), closed.name, Namespace.Html, 0, closed.offset);
      entry.element.formatting = entry;
      this.repairs?.reopened(closed);
    }
  }

  pop(): void {
    const element = this.stack.current;
    const hasEndTag = element.name === this.closing;
    this.sink.closeElement(element.node, hasEndTag ? this.tokenEnd : this.tokenStart);
    if (!hasEndTag && !element.is(Category.OptionalEnd)) this.repairs?.closedWithoutEndTag(element);
    this.stack.pop();
  }

  /** Closes an element, but not those that are open inside it. */
  removeFromStack(element: OpenElement): void {
    this.sink.closeElement(element.node, element.name === this.closing ? this.tokenEnd : this.tokenStart);
    this.stack.remove(element);
  }

  private popAbove(element: OpenElement): void {
    if (this.stack.current === element) return;
    const { closing } = this;
    this.closing = 0;
    while (this.stack.current !== element) this.pop();
    this.closing = closing;
  }

  popThrough(element: OpenElement): void {
    this.popAbove(element);
    this.pop();
  }

  /** Closes the element that the current end tag was found to match, or drops the tag. Returns whether it closed. */
  closeOrIgnore(element: OpenElement | null): boolean {
    if (element === null) this.ignore();
    else this.popThrough(element);
    return element !== null;
  }

  /** "Generate implied end tags". */
  popImplied(except = 0): void {
    while (this.stack.current.is(Category.ImpliedEnd) && this.stack.current.tag !== except) this.pop();
  }

  closeParagraph(): void {
    const paragraph = this.stack.inButtonScope(Tag.P);
    if (paragraph !== null) this.popThrough(paragraph);
  }

  /** Drops the current token. */
  ignore(): void {
    this.repairs?.ignored();
  }

  /** Whether text here goes by the rules for SVG and MathML. */
  isInForeignText(): boolean {
    const element = this.adjustedCurrent();
    return element.namespace !== Namespace.Html && element.integrationPoint === IntegrationPoint.None;
  }

  private placeIn(target: OpenElement): SinkNode {
    this.before = NO_NODE;
    if (this.fosterParenting && target.is(Category.TableFrame)) return this.fosterPlace();
    return target.tag === Tag.TEMPLATE ? this.sink.contentOf(target.node) : target.node;
  }

  private fosterPlace(): SinkNode {
    const holder = this.stack.findAny([Tag.TEMPLATE, Tag.TABLE, Tag.HTML]) as OpenElement;
    this.repairs?.movedOutOfTable();
    if (holder.tag === Tag.TEMPLATE) return this.sink.contentOf(holder.node);
    if (holder.tag === Tag.HTML) return holder.node;
    this.before = holder.node;
    return this.sink.parentOf(holder.node);
  }
}
