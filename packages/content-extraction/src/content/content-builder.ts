import { knownName, NameValues, noteShape } from "@tagmill/tokenizer/internal";
import {
  attributeStart,
  Display,
  keepsWhitespace,
  NONE,
  type NodeId,
  type NodeStore,
  type View,
} from "@tagmill/tree/internal";
import { isOwnAddress } from "../elements/addresses.js";
import { calloutTitle } from "../elements/callouts.js";
import { isCodeTable, readCode } from "../elements/code.js";
import { isBlockOfCode, isPastedCode } from "../elements/code-blocks.js";
import { oneLine, shortText } from "../elements/element-text.js";
import { Footnotes } from "../elements/footnotes.js";
import { headingAnchor, headingLevel, holdsHeading } from "../elements/headings.js";
import { isAnchorSign, isEditLink, isPermalinkIcon, isPermalinkSign } from "../elements/links.js";
import { countsDown, declaredNumber, firstNumber } from "../elements/lists.js";
import type { Formula } from "../elements/math.js";
import { bareLabel } from "../elements/note-labels.js";
import { type Player, readPlayer } from "../elements/players.js";
import { isAccordionButton, isCopyButton, ROLES, Role } from "../elements/roles.js";
import { TexInText } from "../elements/tex-in-text.js";
import { type ContentTree, type Group, Kind, Style } from "./content-tree.js";
import { Flow } from "./flow.js";
import { type ContentOptions, LinksAndMedia } from "./links-and-media.js";
import { type CitedNote, Notes } from "./notes.js";
import { OpenTable, TableBuilder } from "./tables.js";

const [CODE, OL, LI, HREF, STYLE, TYPE, CHECKED] = "code ol li href style type checked".split(" ").map(knownName);
const STYLES = new NameValues(
  [Style.Strong, "b strong"],
  [Style.Emphasis, "i em cite dfn var"],
  [Style.Deleted, "del s strike"],
  [Style.Code, "code tt samp"],
  [Style.Keyboard, "kbd"],
  [Style.Superscript, "sup"],
  [Style.Subscript, "sub"],
  [Style.Marked, "mark"],
  [Style.Inserted, "ins"],
  [Style.Underlined, "u"],
);
const GROUPS: Partial<Record<Role, Group["kind"]>> = {
  [Role.Quote]: Kind.Quote,
  [Role.Callout]: Kind.Quote,
  [Role.Term]: Kind.Term,
  [Role.Definition]: Kind.Definition,
  [Role.Figure]: Kind.Figure,
  [Role.Caption]: Kind.Caption,
};
/** Word processors wrap a whole pasted text in a <b> that is not bold. */
const PLAIN_WEIGHT = /font-weight: ?(?:normal|400)/;
/** A box with more is a wrapper of the page that happens to have such a class. */
const MOST_PARTS_IN_CALLOUT = 24;

/** What the builder asks about elements that it reads out of turn. */
export interface LeftOut {
  /** Whether an element is not seen, or was removed. */
  isLeftOut(element: NodeId): boolean;
  /** Whether the user left an element out. */
  isRemoved(element: NodeId): boolean;
}

/** An open element. One is kept for each depth and used again. */
class Frame {
  element: NodeId = NONE;
  /** What there is to end when it closes. */
  role = Role.Plain;
  isBlock = false;
  /** The size of the stack of parts when it opened. */
  start = 0;
  outerStyles = 0;
  outerKeepsLines = false;
}

/** Builds a content tree from the elements and texts that count, each told in order. */
export class ContentBuilder {
  readonly notes: Notes;
  keepsLines = false;
  private readonly store: NodeStore;
  private readonly tex: TexInText;
  private readonly footnotes: Footnotes;
  private readonly media: LinksAndMedia;
  private readonly tableBuilder: TableBuilder;
  private readonly frames: Frame[] = [];
  private depth = 0;
  private flow: Flow;
  private calloutTitle: NodeId = NONE;
  /** A sidenote may be a block to the choice of content, yet its sentence goes on after it. */
  private isAfterSidenote = false;

  constructor(
    private readonly view: View,
    root: NodeId,
    private readonly options: ContentOptions,
    private readonly leftOut: LeftOut,
  ) {
    const { store } = view;
    this.store = store;
    this.tex = new TexInText(view);
    this.notes = new Notes(store);
    this.footnotes = new Footnotes(view, root, options.base);
    this.media = new LinksAndMedia(store, options);
    this.tableBuilder = new TableBuilder(store);
    this.flow = new Flow(this.tex, null, null);
  }

  finish(): ContentTree {
    return { parts: this.flow.finish(), notes: this.notes.cited.map(({ note }) => note), limits: this.store.limits };
  }

  get isInSentence(): boolean {
    return this.flow.line.hasText;
  }

  addSpace(): void {
    this.flow.line.addSpace();
  }

  addText(data: string, isCaption: boolean): void {
    const { flow } = this;
    const { styles } = flow.line;
    if (isCaption) flow.line.styles |= Style.Illustration;
    if (this.keepsLines) flow.addLines(data);
    else flow.line.addText(data);
    flow.line.styles = styles;
    this.media.lastImage = null;
    this.isAfterSidenote = false;
  }

  startBlock(): void {
    if (this.flow.line.hasText && !this.isAfterSidenote) this.flow.boundary();
  }

  addTitle(text: string): void {
    const { flow } = this;
    const { styles } = flow.line;
    flow.boundary();
    flow.line.styles |= Style.Strong;
    flow.line.addText(text);
    flow.line.styles = styles;
    flow.boundary();
  }

  addFormula(formula: Formula): void {
    this.flow.addFormula(formula);
  }

  addPlayer(element: NodeId, player: Player | null): void {
    const isBlock = ROLES.of(this.store.tag(element)) !== Role.Player;
    if (isBlock) this.flow.boundary();
    this.media.addPlayer(this.flow, player);
    if (isBlock) this.flow.boundary();
  }

  /** Returns whether the element is to be entered, and closed later. */
  open(element: NodeId, usual: Role): boolean {
    const { store, flow } = this;
    const keepsLines = keepsWhitespace(store, element);
    const isBlock = this.view.display(element) !== Display.Inline;
    const outerStyles = flow.line.styles;
    let role = usual;
    if (usual === Role.Plain && keepsLines && isPastedCode(store, element)) role = Role.CodeBlock;
    else if (element === this.calloutTitle && (usual === Role.Plain || usual === Role.Paragraph)) role = Role.Title;
    else if (usual === Role.Plain && flow.heading !== null && isAnchorSign(store, element)) return false;
    if (isBlock && role !== Role.Sidenote) flow.boundary();
    if (role !== Role.Plain) role = this.begin(element, role);
    if (role === Role.Unread) return false;
    this.push(element, role, isBlock, outerStyles);
    this.keepsLines = keepsLines ?? this.keepsLines;
    return true;
  }

  /** As `open`, for the element of a note, which goes to the end. */
  openNote(element: NodeId, cited: CitedNote): void {
    const { flow } = this;
    if (this.store.tag(element) === LI) flow.stack.skipItem();
    if (this.view.display(element) !== Display.Inline) flow.boundary();
    flow.stack.dropRule();
    this.push(element, Role.Sidenote, false, flow.line.styles);
    this.beginNote(cited);
  }

  /** What is told from here up to `endNote` goes into a note. */
  beginNote(cited: CitedNote): void {
    cited.isRead = true;
    this.flow = new Flow(this.tex, cited, this.flow);
  }

  endNote(): void {
    const { note, outer } = this.flow;
    this.notes.fill(note as CitedNote, this.flow.finish());
    this.flow = outer as Flow;
    this.isAfterSidenote = note?.source.label === "";
  }

  close(): void {
    const frame = this.frames[--this.depth];
    if (frame.role !== Role.Plain) this.end(frame);
    if (frame.isBlock && frame.role !== Role.Sidenote) this.flow.boundary();
    this.flow.line.styles = frame.outerStyles;
    this.keepsLines = frame.outerKeepsLines;
  }

  private push(element: NodeId, role: Role, isBlock: boolean, outerStyles: number): void {
    if (this.depth === this.frames.length) this.frames.push(new Frame());
    const frame = this.frames[this.depth++];
    frame.element = element;
    frame.role = role;
    frame.isBlock = isBlock;
    frame.start = this.flow.stack.size;
    frame.outerStyles = outerStyles;
    frame.outerKeepsLines = this.keepsLines;
  }

  /** Starts what an element stands for. Returns the role to end: Plain for none, and Unread if nothing inside counts. */
  private begin(element: NodeId, role: Role): Role {
    const { store, flow } = this;
    switch (role) {
      case Role.Paragraph:
        flow.beginPart();
        return Role.Plain;
      case Role.Link:
        return this.beginLink(element);
      case Role.Styled:
        return this.beginStyle(element);
      case Role.Heading:
        if (!flow.beginPart()) return Role.Plain;
        flow.heading = { level: headingLevel(store, element), anchor: headingAnchor(store, element) };
        flow.line.link ??= flow.linkForHeading;
        flow.linkForHeading = null;
        flow.headingElement = element;
        return role;
      case Role.Button:
        if (isCopyButton(store, element)) return Role.Unread;
        if (!flow.line.hasText && isAccordionButton(store, element)) return this.begin(element, Role.Title);
        flow.line.addSpace();
        return role;
      case Role.Title:
        flow.boundary();
        if (!holdsHeading(store, element)) flow.line.styles |= Style.Strong;
        return role;
      case Role.Quotation:
        flow.line.addText("“");
        return role;
      case Role.Sidenote:
        return this.beginSidenote(element);
      case Role.Table:
        if (isCodeTable(store, element)) return this.addCode(element);
        return this.beginPart(element, role);
      case Role.CodeBlock:
        return this.addCode(element);
      case Role.Unread:
      case Role.Image:
      case Role.LineBreak:
      case Role.Rule:
      case Role.Reading:
      case Role.Input:
      case Role.Player:
        this.addLeaf(element, role);
        return Role.Unread;
      default:
        return this.beginPart(element, role);
    }
  }

  private end({ role, element, start }: Frame): void {
    const { flow } = this;
    switch (role) {
      case Role.Link:
        flow.isInLink = false;
        flow.line.link = flow.linkForHeading = null;
        return;
      case Role.Button:
        flow.line.addSpace();
        return;
      case Role.Title:
        flow.boundary();
        return;
      case Role.Quotation:
        flow.line.addText("”");
        return;
      case Role.Sidenote:
        this.endNote();
        return;
    }
    flow.endLine();
    const table = flow.tables.at(-1) as OpenTable;
    if (role === Role.Cell) table.cells.push({ element, start, end: flow.stack.size });
    else if (role === Role.TableCaption) table.caption ??= { element, start, end: flow.stack.size };
    else if (role === Role.Table) this.tableBuilder.close(flow.tables.pop() as OpenTable, flow.stack);
    else if (role !== Role.Heading) flow.stack.closeGroup(role === Role.Callout ? MOST_PARTS_IN_CALLOUT : undefined);
    if (role === Role.Cell) flow.stack.separate();
  }

  /** Opens a list, a table, a quote or the like, or a piece of one. */
  private beginPart(element: NodeId, role: Role): Role {
    const { store, flow } = this;
    const { stack } = flow;
    if (!flow.beginPart()) return Role.Plain;
    const table = flow.tables.at(-1);
    const isJustInTable = table?.depth === stack.depth;
    let isOpen = true;
    if (role === Role.Table) {
      if (table !== undefined) table.holdsTable = true;
      flow.tables.push(noteShape(new OpenTable(element, stack.size, stack.depth)));
      stack.separate();
    } else if (role === Role.Cell || role === Role.TableCaption) {
      isOpen = isJustInTable;
      this.media.lastImage = null;
    } else if (role === Role.List) {
      isOpen = stack.openList(
        store.tag(element) === OL ? firstNumber(store, element) : null,
        countsDown(store, element) ? -1 : 1,
      );
    } else if (role === Role.Item) {
      isOpen = stack.openItem(declaredNumber(store, element), !isJustInTable);
      this.media.lastImage = null;
    } else {
      if (role === Role.Callout) this.calloutTitle = calloutTitle(store, element);
      isOpen = stack.openGroup(GROUPS[role] as Group["kind"]);
    }
    return isOpen ? role : Role.Plain;
  }

  private beginStyle(element: NodeId): Role {
    const { store } = this;
    const tag = store.tag(element);
    if (tag === CODE && this.flow.heading === null && isBlockOfCode(store, element)) return this.addCode(element);
    const style = STYLES.of(tag);
    if (style !== Style.Strong || !PLAIN_WEIGHT.test(attributeStart(store, element, STYLE)))
      this.flow.line.styles |= style;
    return Role.Plain;
  }

  private beginLink(element: NodeId): Role {
    const { store, flow } = this;
    const href = store.attribute(element, HREF)?.trim();
    if (
      flow.heading !== null &&
      isEditLink(store, element) &&
      shortText(store, flow.headingElement) !== shortText(store, element)
    ) {
      flow.hadEditLink = true;
      return Role.Unread;
    }
    if (href === undefined) return Role.Plain;
    const role = href.includes("#") ? this.readFragmentLink(element, href) : Role.Link;
    if (role !== Role.Link) return role;
    const link = flow.isInLink ? null : this.media.link(element, href);
    if (link === null) return Role.Plain;
    flow.isInLink = true;
    if (flow.heading === null && holdsHeading(store, element)) flow.linkForHeading = link;
    else flow.line.link = link;
    return Role.Link;
  }

  /** Deals with a citation, a way back from a note or a permalink; any other keeps the role of a link. */
  private readFragmentLink(element: NodeId, href: string): Role {
    const { store, flow, footnotes, notes } = this;
    const source = footnotes.citedBy(element, href);
    if (source !== null && !this.leftOut.isRemoved(source.nodes[0]) && notes.cite(flow, source)) return Role.Unread;
    if (flow.note !== null && footnotes.isWayBack(element, href, flow.note.source)) {
      // A label that leads back is still the label, which the note sheds when it is complete.
      const isLabel = bareLabel(shortText(store, element)?.replace(/\.$/, "") ?? "") === flow.note.source.label;
      const isFirst = flow.stack.size === 0 && flow.line.isEmpty;
      return isLabel && isFirst && notes.opensWithLabel(flow.note.source) ? Role.Plain : Role.Unread;
    }
    if (isPermalinkSign(store, element)) return Role.Unread;
    if (flow.heading === null || !isOwnAddress(href, this.options.base)) return Role.Link;
    return flow.line.hasText && isPermalinkIcon(store, element) ? Role.Unread : Role.Plain;
  }

  private beginSidenote(element: NodeId): Role {
    if (this.flow.line.isEmpty || this.flow.note !== null) return Role.Plain;
    const cited = this.notes.citeInPlace(this.flow, element);
    if (cited === null) return Role.Unread;
    this.beginNote(cited);
    return Role.Sidenote;
  }

  private addCode(element: NodeId): Role {
    const { flow } = this;
    const code = readCode(this.view, element, (inner) => this.leftOut.isLeftOut(inner));
    if (!flow.beginPart()) flow.line.addText(` ${code.text} `);
    else if (code.text !== "") flow.stack.add({ kind: Kind.Code, code });
    return Role.Unread;
  }

  private addLeaf(element: NodeId, role: Role): void {
    const { store, flow } = this;
    const { line } = flow;
    if (role === Role.LineBreak) flow.lineBreak();
    else if (role === Role.Image) this.media.addImage(flow, element);
    else if (role === Role.Player && !flow.isInLink)
      this.addPlayer(element, readPlayer(store, element, this.options.base));
    else if (role === Role.Rule && flow.beginPart()) flow.stack.add({ kind: Kind.Rule });
    else if (role === Role.Reading) {
      const reading = oneLine(store.descendantText(element));
      const { styles } = line;
      line.styles |= Style.Reading;
      if (reading !== "") line.addText(`(${reading})`);
      line.styles = styles;
    } else if (role === Role.Input && attributeStart(store, element, TYPE).toLowerCase() === "checkbox") {
      const isChecked = store.attributeIndex(element, CHECKED) >= 0;
      if (flow.tables.at(-1)?.depth === flow.stack.depth && this.frames[this.depth - 1].role === Role.Cell)
        line.addText(isChecked ? "☑" : "☐");
      else if (line.isEmpty) flow.stack.markTask(isChecked);
    }
  }
}
