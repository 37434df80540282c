import { TextMode } from "@tagmill/tokenizer";
import { isVoid, KNOWN_NAMES, Namespace, type NameTable, TokenKind } from "@tagmill/tokenizer/internal";
import { Category, isIn } from "../categories.js";
import { missingEnding } from "../nesting/endings.js";
import { NestingReader, type PolicyOptions } from "../nesting/nesting-reader.js";
import { ROOT, type Scope } from "../nesting/scope.js";
import { IS_CLOSABLE, pairingName, Trait, traitsOf } from "../nesting/traits.js";
import * as Tag from "../tags.js";
import { type Link, LinkStack, Mark, NO_LINK, TokenChain } from "./token-chain.js";

/**
 * `<table/>` is read as open if a `</table>` is ahead, which may turn out to be another's or to stand in a script. The
 * page is then read again, and after this many attempts with every such tag as empty.
 */
const MOST_ATTEMPTS = 3;

/** The first pass of `split`: reads the page into a chain of tokens, and pairs its tags. */
export function pairTags(source: string, names: NameTable, options: PolicyOptions): TokenChain {
  const unpaired = new Set<number>();
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    const pairer = new TagPairer(source, names, options, (offset) => !unpaired.has(offset));
    const chain = pairer.read();
    const misread = pairer.openedEdges.filter((tag) => chain.partner(tag) === NO_LINK);
    if (misread.length === 0) return chain;
    for (const tag of misread) unpaired.add(chain.start(tag));
  }
  return new TagPairer(source, names, options, () => false).read();
}

/** Only structural elements become scopes here. Others may cross anything, so they just wait for their end tags. */
class TagPairer extends NestingReader {
  /** The self-closed tables, cells and their like that were read as open. */
  readonly openedEdges: Link[] = [];
  private readonly chain: TokenChain;
  /** Start tags that may be waiting: all of them, and by name. Those that no longer wait leave when they surface. */
  private readonly waiting = new LinkStack();
  private readonly lastByName: Link[] = new Array(KNOWN_NAMES.length).fill(NO_LINK);
  /** The open elements if no end were implied, which is how `<p><div></div></p>` keeps its pair. */
  private readonly written = new LinkStack();
  private readonly nextEndTags = new Map<number, number>();
  private readonly hasForeignRoot = this.current.namespace !== Namespace.Html;

  constructor(
    source: string,
    names: NameTable,
    options: PolicyOptions,
    private readonly mayOpenEdge: (offset: number) => boolean,
  ) {
    super(names, options);
    this.chain = new TokenChain(source, names);
  }

  read(): TokenChain {
    const { scanner, chain } = this;
    scanner.write(chain.source, true);
    for (let kind = scanner.next(); kind !== TokenKind.None; kind = scanner.next()) {
      if (kind === TokenKind.Text) chain.add(kind, scanner.start, 0, this.makeWayForText());
      else if (kind === TokenKind.StartTag) this.startTag(scanner.name);
      else if (kind === TokenKind.EndTag) this.endTag(scanner.name);
      else this.other(kind);
    }
    chain.add(TokenKind.None, chain.source.length, 0, 0);
    chain.mode = this.mode;
    return chain;
  }

  protected closeImplied(): void {
    this.chain.impliedEnds.push(this.chain.length, this.current.id);
    this.closeScope();
  }

  private startTag(name: number): void {
    const { scanner, chain } = this;
    const namespace = this.makeWayForTag(name);
    const isHtml = namespace === Namespace.Html;
    if (!isHtml) this.keepOutOfIsland();
    const tag = chain.add(TokenKind.StartTag, scanner.start, name, namespace);
    if (isHtml ? isVoid(name) : scanner.selfClosing) {
      chain.mark(tag, Mark.Complete);
      return;
    }
    const mode = isHtml ? this.textModeOf(name) : TextMode.Data;
    const isSelfClosing = scanner.selfClosing && mode !== TextMode.Plaintext;
    if (isSelfClosing) chain.mark(tag, Mark.SelfClosing);
    // `<script/>` and `<table/>` change how the rest is read, which is right only if an end tag can pair with them.
    const traits = traitsOf(name);
    if (isSelfClosing && (mode !== TextMode.Data || traits & Trait.Edge) && !this.hasEndTagAhead(name)) return;
    if (isSelfClosing && isHtml && traits & Trait.Edge) {
      if (!this.mayOpenEdge(scanner.start)) return;
      this.openedEdges.push(tag);
    }
    this.written.push(tag);
    if (mode !== TextMode.Data) {
      chain.mark(tag, Mark.RawText);
      this.enterText(name, mode);
    }
    // In an integration point, whether an HTML element is open decides how `<![CDATA[` and `<mglyph>` are read.
    const isInIsland = this.isInIsland();
    if (isSelfClosing && isInIsland && mode === TextMode.Data) return;
    chain.mark(tag, Mark.Waiting);
    this.waiting.push(tag);
    chain.setNamesake(tag, this.nearestWaiting(pairingName(name)));
    this.lastByName[pairingName(name)] = tag;
    const isStructural = isSelfClosing ? IS_CLOSABLE.of(name) || traits & Trait.Edge : traits & Trait.Structural;
    if (isStructural || !isHtml || isInIsland) this.push(tag, name, namespace);
  }

  private endTag(name: number): void {
    const { chain, written } = this;
    const leavesForeign = name === Tag.P && this.current.holdsForeign;
    if (name === Tag.BR) this.makeWayForTag(name);
    else if (leavesForeign) this.leaveForeignContent();
    const tag = chain.add(TokenKind.EndTag, this.scanner.start, name, 0);
    const key = pairingName(name);
    let element = written.top;
    const waiting = this.nearestWaiting(key);
    if (element === NO_LINK || waiting > element || pairingName(chain.name(element)) !== key) {
      element = waiting;
      if (element === NO_LINK || !this.current.reaches(element, name, chain.variant(element))) {
        // This tag will be dropped, so the SVG that it ended must get its end tag here and not further on.
        if (leavesForeign) while (written.top > this.current.id) written.pop();
        return;
      }
    } else if (!chain.has(element, Mark.Waiting)) chain.mark(element, Mark.Overdue);
    chain.pair(element, tag);
    chain.unmark(element, Mark.Waiting);
    if (this.waiting.top === element) this.waiting.pop();
    while (written.top >= element) written.pop();

    const traits = chain.variant(element) === Namespace.Html ? traitsOf(name) : Trait.Structural;
    while (this.current.edge > element) this.closeScope();
    if (this.isInIsland()) while (this.current.id >= element) this.closeScope();
    else if (traits & Trait.Structural)
      while (this.current.id >= element && !this.mayHoldCopyOf(element)) this.closeScope();
    const wasEdge =
      traits & Trait.Edge || (chain.variant(element) !== Namespace.Html && chain.has(element, Mark.Overdue));
    if (wasEdge) this.stopWaiting(element);
  }

  private other(kind: TokenKind): void {
    const { scanner, chain } = this;
    const token = chain.add(kind, scanner.start, 0, 0);
    if (kind === TokenKind.Doctype && !this.acceptDoctype()) chain.mark(token, Mark.Misplaced);
    if (kind === TokenKind.Cdata) this.keepOutOfIsland();
    chain.ending = missingEnding(scanner, kind);
  }

  /** In `<li><div>1<li>2</div>3`, the `div` is opened again inside the second item, so its end does not end that. */
  private mayHoldCopyOf(element: Link): boolean {
    const { id, name, parent } = this.current;
    return id > element && (parent as Scope).id < element && isIn(Category.OptionalEnd, name);
  }

  private nearestWaiting(name: number): Link {
    const { chain, lastByName } = this;
    while (lastByName.length <= name) lastByName.push(NO_LINK);
    let tag = lastByName[name];
    while (tag !== NO_LINK && !chain.has(tag, Mark.Waiting)) tag = chain.namesake(tag);
    lastByName[name] = tag;
    return tag;
  }

  private isInIsland(): boolean {
    return this.current.island !== ROOT || this.hasForeignRoot;
  }

  /** What was read as a direct child of an integration point must not end up in an HTML element opened again. */
  private keepOutOfIsland(): void {
    if (this.current.namespace !== Namespace.Html && !this.current.holdsForeign) this.stopWaiting(this.current.id + 1);
  }

  private closeScope(): void {
    const { id, name, namespace, traits } = this.pop();
    if (traits & Trait.Edge) this.stopWaiting(id);
    else if (namespace === Namespace.Html && isIn(Category.OptionalEnd, name)) this.chain.unmark(id, Mark.Waiting);
  }

  private stopWaiting(from: Link): void {
    while (this.waiting.top >= from) this.chain.unmark(this.waiting.pop(), Mark.Waiting);
  }

  private hasEndTagAhead(name: number): boolean {
    const { end } = this.scanner;
    let offset = this.nextEndTags.get(name) ?? -1;
    if (offset < end) {
      const endTag = new RegExp(`</${KNOWN_NAMES[name]}[\\t\\n\\f\\r />]`, "gi");
      endTag.lastIndex = end;
      offset = endTag.exec(this.chain.source)?.index ?? Number.POSITIVE_INFINITY;
      this.nextEndTags.set(name, offset);
    }
    return offset !== Number.POSITIVE_INFINITY;
  }
}
