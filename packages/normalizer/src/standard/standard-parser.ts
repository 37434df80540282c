import { DEFAULT_LIMITS, type Limits } from "@tagmill/tokenizer";
import {
  Decoding,
  IntegrationPoint,
  integrationPointOf,
  isHtmlInside,
  Namespace,
  TokenKind,
  textModeOf,
} from "@tagmill/tokenizer/internal";
import { NO_NODE, type SinkNode, type TreeSink } from "../sink.js";
import * as Tag from "../tags.js";
import { hasInk, skipOneNewline } from "./blank-text.js";
import { canTakeShortcuts, takeShortcuts } from "./body-shortcuts.js";
import { endTagInForeignContent, insertCdata, startTagInForeignContent } from "./foreign-content.js";
import { initial, processDoctype } from "./modes/before-head.js";
import { flushTableText } from "./modes/in-table.js";
import { inTemplate } from "./modes/in-template.js";
import { OpenElement } from "./open-elements.js";
import type { StandardRepairs } from "./repairs.js";
import { resetMode } from "./reset-mode.js";
import { TreeBuilder } from "./tree-builder.js";

/** The element in which a fragment is parsed. */
export interface FragmentContext {
  /** In lower case. */
  name: string;
  namespace: Namespace;
  /** Whether it is, or is inside, a `form`. */
  isInForm?: boolean;
  /** Whether it is an `annotation-xml` whose encoding is HTML. */
  holdsHtml?: boolean;
  isQuirks?: boolean;
}

export interface StandardOptions {
  scripting?: boolean;
  context?: FragmentContext;
  dropsComments?: boolean;
  /** What `reportingTo` gives. */
  report?: (builder: TreeBuilder) => StandardRepairs;
  limits?: Limits;
}

/** The HTML standard's tree construction: reads HTML, whole or in chunks, and drives a sink. */
export class StandardParser {
  private readonly builder: TreeBuilder;
  private fragmentHolder: SinkNode = NO_NODE;

  constructor(sink: TreeSink, options: StandardOptions = {}) {
    this.builder = new TreeBuilder(sink, options.scripting ?? false, options.limits ?? DEFAULT_LIMITS);
    this.builder.repairs = options.report?.(this.builder);
    this.builder.dropsComments = options.dropsComments ?? false;
    if (options.context) this.startFragment(options.context);
  }

  write(chunk: string): void {
    this.builder.scanner.write(chunk);
    this.processTokens();
  }

  end(lastChunk = ""): void {
    const { builder } = this;
    const { scanner, sink } = builder;
    scanner.write(lastChunk, true);
    this.processTokens();
    if (builder.tableText.length > 0) flushTableText(builder);
    builder.token = TokenKind.None;
    builder.closing = 0;
    scanner.start = scanner.end;
    while (builder.mode.endOfInput(builder));
    while (builder.stack.depth > 0) builder.pop();
    if (this.fragmentHolder === NO_NODE) return;
    sink.remove(this.fragmentHolder);
    sink.moveChildren(this.fragmentHolder, sink.root);
  }

  private startFragment({ name: spelling, namespace, isInForm, holdsHtml, isQuirks }: FragmentContext): void {
    const { builder } = this;
    const name = builder.sink.names.intern(spelling);
    const context = new OpenElement(NO_NODE, name, namespace, 0, 0);
    context.isOpen = false;
    if (namespace === Namespace.Html) builder.scanner.enterTextMode(textModeOf(name, builder.scripting), "");
    else context.integrationPoint = holdsHtml ? IntegrationPoint.Html : integrationPointOf(name, namespace);
    builder.context = context;
    builder.isQuirks = isQuirks ?? false;
    builder.scanner.allowsCdata = namespace !== Namespace.Html;
    if (isInForm || context.tag === Tag.FORM) builder.form = context;
    if (context.tag === Tag.TEMPLATE) builder.templateModes.push(inTemplate);
    this.fragmentHolder = builder.openImplied(Tag.HTML).node;
    resetMode(builder);
  }

  private processTokens(): void {
    const { builder } = this;
    for (;;) {
      const kind = canTakeShortcuts(builder) ? takeShortcuts(builder) : builder.scanner.next();
      if (kind === TokenKind.None) return;
      this.processToken(kind);
    }
  }

  private processToken(kind: TokenKind): void {
    const { builder } = this;
    const { scanner } = builder;
    // The standard has no token for invalid markup, so it interrupts nothing.
    if (kind !== TokenKind.Text && kind !== TokenKind.Invalid) {
      if (builder.tableText.length > 0) flushTableText(builder);
      builder.skipsNewline = false;
    }
    builder.token = kind;
    builder.closing = kind === TokenKind.EndTag ? scanner.name : 0;
    if (kind === TokenKind.Text) this.processText();
    else if (kind === TokenKind.StartTag) this.processStartTag(scanner.name);
    else if (kind === TokenKind.EndTag) this.processEndTag(scanner.name);
    else this.processOther(kind);
    scanner.allowsCdata = builder.adjustedCurrent().namespace !== Namespace.Html;
  }

  private processText(): void {
    const { builder } = this;
    const { source, end, allowsCdata } = builder.scanner;
    let start = builder.scanner.start;
    if (builder.skipsNewline) {
      builder.skipsNewline = false;
      start = skipOneNewline(source, start);
      if (start === end) return;
    }
    if (allowsCdata && builder.isInForeignText()) {
      if (builder.framesetOk && hasInk(source, start, end)) builder.framesetOk = false;
      builder.insertText(start, end, Decoding.Rcdata);
    } else builder.mode.text(builder, start, end);
  }

  private processStartTag(name: number): void {
    const { builder } = this;
    if (builder.scanner.allowsCdata && !isHtmlInside(builder.adjustedCurrent(), name)) {
      startTagInForeignContent(builder, name);
    } else builder.mode.startTag(builder, name);
  }

  private processEndTag(name: number): void {
    const { builder } = this;
    if (builder.scanner.allowsCdata) endTagInForeignContent(builder, name);
    else builder.mode.endTag(builder, name);
  }

  private processOther(kind: TokenKind): void {
    const { builder } = this;
    const { scanner } = builder;
    if (kind === TokenKind.Cdata) insertCdata(builder);
    else if (kind === TokenKind.Doctype && builder.mode === initial) processDoctype(builder);
    else if (kind === TokenKind.Doctype || kind === TokenKind.Invalid) builder.ignore();
    else {
      if (builder.repairs && scanner.isUnfinishedComment()) builder.repairs.unfinishedComment();
      if (kind === TokenKind.Comment && builder.dropsComments) return;
      if (scanner.allowsCdata) builder.insertComment();
      else builder.mode.comment(builder);
    }
  }
}
