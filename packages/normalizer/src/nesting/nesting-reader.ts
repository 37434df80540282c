import { LimitError, type Limits, TextMode } from "@tagmill/tokenizer";
import {
  Decoding,
  decodingOf,
  IntegrationPoint,
  integrationPointOf,
  isHtmlInside,
  KNOWN_NAMES,
  leavesForeignContent,
  Namespace,
  type NameTable,
  readDoctype,
  Scanner,
  textModeOf,
} from "@tagmill/tokenizer/internal";
import type { DocumentMode } from "../sink.js";
import { skipBlank } from "../standard/blank-text.js";
import { documentModeOf } from "../standard/quirks.js";
import type { FragmentContext } from "../standard/standard-parser.js";
import * as Tag from "../tags.js";
import { ROOT, Scope } from "./scope.js";
import { CLOSES, Closable, Trait, traitsOf } from "./traits.js";

export interface PolicyOptions {
  scripting?: boolean;
  context?: FragmentContext;
  dropComments?: boolean;
  limits: Readonly<Limits>;
}

/** What `split` and `nearest` share: the open elements, the ends that the standard implies, and how text is read. */
export abstract class NestingReader {
  readonly scanner: Scanner;
  mode: DocumentMode;
  protected current: Scope;
  private awaitsDoctype: boolean;

  constructor(
    names: NameTable,
    protected readonly options: PolicyOptions,
  ) {
    const { context, scripting = false, limits } = options;
    const name = context ? names.intern(context.name) : 0;
    const namespace = context?.namespace ?? Namespace.Html;
    this.scanner = new Scanner(names, limits.pageSize);
    let point = IntegrationPoint.None;
    if (namespace === Namespace.Html) this.scanner.enterTextMode(textModeOf(name, scripting), "");
    else point = context?.holdsHtml ? IntegrationPoint.Html : integrationPointOf(name, namespace);
    this.current = new Scope(null, ROOT, name, namespace, point);
    this.scanner.allowsCdata = namespace !== Namespace.Html;
    this.awaitsDoctype = context === undefined;
    this.mode = context && !context.isQuirks ? "no-quirks" : "quirks";
  }

  /** Closes the current element, whose end the current token implies. */
  protected abstract closeImplied(): void;

  /** Closes what the current start tag ends, and returns the namespace of its element. */
  protected makeWayForTag(name: number): Namespace {
    this.awaitsDoctype = false;
    if (this.current.namespace !== Namespace.Html && !isHtmlInside(this.current, name)) {
      if (name !== Tag.BR && !leavesForeignContent(this.scanner)) return this.current.namespace;
      this.leaveForeignContent();
    }
    if (this.current.closable !== 0) {
      const closes = this.closedBy(name);
      while (this.current.closable & closes) this.closeImplied();
    }
    return name === Tag.SVG ? Namespace.Svg : name === Tag.MATH ? Namespace.MathMl : Namespace.Html;
  }

  protected leaveForeignContent(): void {
    while (this.current.holdsForeign && this.current.id !== ROOT) this.closeImplied();
  }

  /** Closes the head before text that shows, and returns how the current text is decoded. */
  protected makeWayForText(): Decoding {
    const { source, start, end, textMode } = this.scanner;
    if (textMode !== TextMode.Data) return decodingOf(textMode);
    const isInHead = (this.current.closable & Closable.Head) !== 0;
    if ((isInHead || this.awaitsDoctype) && skipBlank(source, start, end) < end) {
      this.awaitsDoctype = false;
      if (isInHead) this.closeImplied();
    }
    return this.current.holdsForeign ? Decoding.Rcdata : Decoding.Body;
  }

  /** Returns whether the current doctype is the page's own, which sets its mode. */
  protected acceptDoctype(): boolean {
    if (!this.awaitsDoctype) return false;
    const { source, start, end } = this.scanner;
    this.awaitsDoctype = false;
    this.mode = documentModeOf(readDoctype(source.slice(start, end)));
    return true;
  }

  protected textModeOf(name: number): TextMode {
    return textModeOf(name, this.options.scripting ?? false);
  }

  protected enterText(name: number, mode: TextMode): void {
    if (mode !== TextMode.Data) this.scanner.enterTextMode(mode, KNOWN_NAMES[name]);
  }

  protected push(id: number, name: number, namespace: Namespace): Scope {
    const isHtml = namespace === Namespace.Html;
    const point = isHtml ? IntegrationPoint.None : integrationPointOf(name, namespace, this.scanner);
    const scope = new Scope(this.current, id, name, namespace, point, this.scanner.selfClosing);
    if (scope.depth > this.options.limits.depth) throw new LimitError("depth", this.options.limits.depth);
    this.current = scope;
    this.scanner.allowsCdata = !isHtml;
    return scope;
  }

  protected pop(): Scope {
    const closed = this.current;
    this.current = closed.parent as Scope;
    this.scanner.allowsCdata = this.current.namespace !== Namespace.Html;
    return closed;
  }

  private closedBy(name: number): number {
    let closes = CLOSES.of(name);
    if (name === Tag.TABLE && this.mode !== "quirks") closes |= Closable.Paragraph;
    if (closes & Closable.Cell && this.current.table !== ROOT) closes |= Closable.OutsideTables;
    return traitsOf(name) & Trait.StaysInHead ? closes : closes | Closable.Head;
  }
}
