import { knownName, Namespace } from "@tagmill/tokenizer/internal";
import { NodeType } from "@tagmill/tree";
import {
  Display,
  displayOf,
  idOf,
  keepsWhitespace,
  NONE,
  type NodeId,
  type NodeStore,
  type StoreVisitor,
  storeOf,
  traverse,
} from "@tagmill/tree/internal";
import { linkAddress } from "./addresses.js";
import { isCodeTable, readCode } from "./code.js";
import { classOf, collapseSpaces } from "./element-text.js";
import { Footnotes, looksLikeReference } from "./footnotes.js";
import { emojiOf, isVariant, readImage } from "./images.js";
import { writeLeaf } from "./leaves.js";
import { isPermalinkSign, usefulTitle } from "./links.js";
import { isFormulaDrawing, readFormula } from "./math.js";
import type { Job } from "./options.js";
import { isCopyButton, ROLES, Role, styleNamed } from "./roles.js";
import { isDataTable, isShortRow } from "./table-kind.js";
import type { Block, ContentWriter, Style } from "./writer.js";

const [HREF, STYLE, SCRIPT, TR] = ["href", "style", "script", "tr"].map(knownName);
/** An icon font draws a picture in place of the word, and a note's arrows lead nowhere once it has moved. */
const UNREAD_CLASS = /material-(?:icons|symbols)|cite-backlink|footnote-back/;
const PLAIN_WEIGHT = /font-weight: ?(?:normal|400)/;

/** What to undo on leaving an element. */
interface Open {
  keepsLines: boolean;
  isBlock: boolean;
  role: Role;
  name: string;
}

class ContentWalk implements StoreVisitor {
  private readonly store: NodeStore;
  private readonly open: Open[] = [];
  private readonly styles = new Set<Style>();
  private footnotes: Footnotes | null = null;
  private note: NodeId = NONE;
  private dataTable: NodeId = NONE;
  private shortRow: NodeId = NONE;
  /** The last image, if no text has come since. */
  private lastImage: { url: string; element: NodeId } | null = null;
  private isInLink = false;
  private isInHeading = false;

  constructor(
    private readonly job: Job,
    private readonly writer: ContentWriter,
  ) {
    this.store = storeOf(job.root);
  }

  run(): void {
    traverse(this.store, idOf(this.job.root), this);
    for (const [note, number] of this.footnotes?.numberOfNote ?? []) {
      this.note = note;
      this.writer.openNote(number);
      traverse(this.store, note, this);
      this.writer.closeNote();
    }
  }

  enter(node: NodeId): boolean {
    const { store } = this;
    const type = store.type(node);
    const keepsLines = this.open.at(-1)?.keepsLines ?? false;
    if (type === NodeType.Text) this.addText(node, keepsLines);
    if (type === NodeType.Document || type === NodeType.DocumentFragment) {
      this.open.push({ keepsLines, isBlock: false, role: Role.Plain, name: "" });
      return true;
    }
    if (type !== NodeType.Element) return false;
    if (node !== this.note && this.footnotes?.isMoved(node)) return false;
    const isRoot = node === idOf(this.job.root);
    const display = displayOf(store, node);
    const isScript = store.name(node) === SCRIPT;
    // Whoever converts a hidden element by itself wants its content, unless that is code for the browser.
    const isWanted = isRoot && store.tag(node) !== STYLE;
    if (display === Display.None && !isScript && !isWanted) return false;
    if (!this.isReadOn(node) || isScript) return false;
    const isBlock = display !== Display.Inline;
    const open = { keepsLines: keepsWhitespace(store, node) ?? keepsLines, isBlock, role: Role.Plain, name: "" };
    if (!this.begin(node, node === this.note ? Role.Plain : ROLES.of(store.tag(node)), open)) return false;
    if (open.isBlock && !this.endsItself(open.role)) this.boundary();
    this.open.push(open);
    return true;
  }

  leave(): void {
    const { role, name, isBlock } = this.open.pop() as Open;
    if (role === Role.Heading) this.isInHeading = false;
    if (role === Role.Table) this.dataTable = NONE;
    if (this.endsItself(role)) {
      this.writer.closeBlock(name as Block);
      return;
    }
    if (role === Role.Style) {
      this.styles.delete(name as Style);
      this.writer.closeStyle(name as Style);
    } else if (role === Role.Link) {
      this.isInLink = false;
      this.writer.closeLink();
    } else if (role === Role.Quotation) this.writer.text("”");
    else if (role === Role.Spaced) this.writer.text(" ");
    if (isBlock) this.boundary();
  }

  private endsItself(role: Role): boolean {
    return role === Role.Block || role === Role.Heading || role === Role.Table || role === Role.TablePart;
  }

  private boundary(): void {
    if (this.isInHeading) this.writer.text(" ");
    else this.writer.boundary();
  }

  private addText(node: NodeId, keepsLines: boolean): void {
    const layout = this.store.layouts?.[this.store.parent(node)];
    if (layout?.box && !layout.visible) return;
    const data = this.store.data(node);
    if (!keepsLines) {
      this.addWords(data);
      return;
    }
    data.split("\n").forEach((line, index) => {
      if (index > 0) this.lineBreak();
      this.addWords(line);
    });
  }

  private addWords(data: string): void {
    const text = collapseSpaces(data);
    if (text === "") return;
    if (text !== " ") this.lastImage = null;
    this.writer.text(text);
  }

  private lineBreak(): void {
    if (this.isInHeading) this.writer.text(" ");
    else this.writer.lineBreak();
  }

  /** Writes a formula and passes over drawings. Returns whether the element is still to be read. */
  private isReadOn(element: NodeId): boolean {
    const { store } = this;
    if (store.namespace(element) === Namespace.Svg) return false;
    const names = classOf(store, element);
    if (names !== "" && (UNREAD_CLASS.test(names) || isFormulaDrawing(store, element, names))) return false;
    // A part of a data table has to stay one, whatever it holds.
    const formula = ROLES.of(store.tag(element)) === Role.TablePart ? null : readFormula(store, element, names);
    if (formula !== null) this.writer.formula(this.isInHeading ? { ...formula, isBlock: false } : formula);
    return formula === null;
  }

  /** Tells the writer of an element, and notes in `open` what to close. Returns whether to go inside. */
  private begin(element: NodeId, role: Role, open: Open): boolean {
    const { store, writer } = this;
    switch (role) {
      case Role.Plain:
        return true;
      case Role.Block:
      case Role.Heading:
        return this.beginBlock(element, role, open);
      case Role.Table:
        if (isCodeTable(store, element)) return this.addCode(element);
        if (this.isInHeading || !isDataTable(store, element)) return true;
        this.dataTable = element;
        return this.beginBlock(element, role, open);
      case Role.TablePart:
        if (this.isPartOfDataTable(element)) return this.beginBlock(element, role, open);
        if (store.tag(element) === TR && isShortRow(store, element)) this.shortRow = element;
        if (store.parent(element) === this.shortRow) this.beginSpaced(open);
        return true;
      case Role.Spaced:
        this.beginSpaced(open);
        return !isCopyButton(store, element);
      case Role.Style:
        return this.beginStyle(element, open);
      case Role.Link:
        return this.beginLink(element, open);
      case Role.Quotation:
        writer.text("“");
        open.role = role;
        return true;
      case Role.Code:
        return this.addCode(element);
      default:
        this.addLeaf(element, role);
        return false;
    }
  }

  /** Sets an element apart from its neighbours without ending the line. */
  private beginSpaced(open: Open): void {
    this.writer.text(" ");
    open.role = Role.Spaced;
    open.isBlock = false;
  }

  private isPartOfDataTable(element: NodeId): boolean {
    const { store, dataTable } = this;
    const { role, name } = this.open.at(-1) ?? {};
    if (dataTable === NONE || (role !== Role.Table && role !== Role.TablePart)) return false;
    return (
      store.parent(element) === dataTable ||
      name === "tr" ||
      (store.tag(element) === TR && /^t(?:head|body|foot)/.test(name ?? ""))
    );
  }

  private beginBlock(element: NodeId, role: Role, open: Open): boolean {
    if (this.isInHeading) return true;
    const name = this.store.localName(element);
    if (role === Role.TablePart || name === "li") this.lastImage = null;
    open.role = role;
    open.name = name === "menu" || name === "dir" ? "ul" : name;
    this.isInHeading = role === Role.Heading;
    this.writer.openBlock(open.name as Block, element);
    return true;
  }

  private beginStyle(element: NodeId, open: Open): boolean {
    const style = styleNamed(this.store.localName(element));
    if (this.styles.has(style)) return true;
    // Word processors wrap a whole pasted text in a <b> that is not bold.
    if (style === "strong" && PLAIN_WEIGHT.test(this.store.attribute(element, STYLE) ?? "")) return true;
    this.styles.add(style);
    this.writer.openStyle(style);
    open.role = Role.Style;
    open.name = style;
    return true;
  }

  private beginLink(element: NodeId, open: Open): boolean {
    const { store, job } = this;
    const href = store.attribute(element, HREF)?.trim();
    if (href === undefined) return true;
    if (this.footnotes === null && looksLikeReference(store, element, href)) {
      this.footnotes = new Footnotes(store, idOf(job.root));
    }
    const note = this.footnotes?.numberOfReference.get(element);
    if (note !== undefined) this.writer.noteReference(note);
    if (note !== undefined || isPermalinkSign(store, element, href)) return false;
    if (this.note !== NONE && this.footnotes?.isBackLink(element, href)) return false;
    if (!job.links || this.isInLink || href === "#" || (this.isInHeading && href.startsWith("#"))) return true;
    const url = linkAddress(href, job.base);
    if (url === null) return true;
    this.isInLink = true;
    this.writer.openLink({ url, title: usefulTitle(store, element), element });
    open.role = Role.Link;
    return true;
  }

  private addCode(element: NodeId): false {
    const code = readCode(this.store, element);
    if (this.isInHeading) this.addWords(` ${code.text} `);
    else if (code.text === "") this.writer.boundary();
    else this.writer.code(code);
    return false;
  }

  private addImage(element: NodeId): void {
    const { store, job, lastImage } = this;
    const emoji = emojiOf(store, element);
    if (emoji !== null) this.addWords(emoji);
    const image = emoji === null && job.images ? readImage(store, element, job.base) : null;
    if (image === null || (lastImage?.url === image.url && isVariant(store, lastImage.element, element))) return;
    this.lastImage = { url: image.url, element };
    this.writer.image(image);
  }

  private addLeaf(element: NodeId, role: Role): void {
    if (role === Role.LineBreak || (role === Role.Rule && this.isInHeading)) this.lineBreak();
    else if (role === Role.Image) this.addImage(element);
    else if (role !== Role.Media || !this.isInLink) writeLeaf(this.job, this.writer, element, role);
  }
}

/** Tells a writer what a reader would see inside the job's root. */
export function walkContent(job: Job, writer: ContentWriter): void {
  new ContentWalk(job, writer).run();
}
