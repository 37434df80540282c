import { keepShapes, knownName, Namespace, NameValues, noteShape, skipWhitespace } from "@tagmill/tokenizer/internal";
import { parse } from "@tagmill/tree";
import {
  idOf,
  NONE,
  type NodeId,
  type NodeStore,
  type StoreVisitor,
  storeOf,
  traverse,
  type View,
  Visibility,
  viewOf,
} from "@tagmill/tree/internal";
import { isPastedCode } from "../elements/code-blocks.js";
import { isWords, shortText } from "../elements/element-text.js";
import { Marking, Markings } from "../elements/markings.js";
import { isFormulaDrawing, readFormula } from "../elements/math.js";
import { readPlayerStandIn } from "../elements/players.js";
import { markedRole, ROLES, Role } from "../elements/roles.js";
import { isSidenote } from "../elements/sidenotes.js";
import { labelledPanels } from "../elements/tabs.js";
import { ContentBuilder, type LeftOut } from "./content-builder.js";
import type { ContentTree } from "./content-tree.js";
import type { ContentOptions } from "./links-and-media.js";
import type { CitedNote } from "./notes.js";
import { type Selection, Verdict } from "./selection.js";

const [MATH, SCRIPT, STYLE, LABEL, ASIDE, NAV] = "math script style label aside nav".split(" ").map(knownName);
/** Converted by itself, each of these is a table. */
const ROWS = new NameValues([1, "tr thead tbody tfoot"]);
const HOLDS_PLAYER = [Role.Plain, Role.Paragraph, Role.Figure, Role.Button];
const PLAY_LABEL = /^(?:(?:play|watch|load)(?: (?:the )?video)?|[▶►]\ufe0f?)?$/i;
/** How far into a dropped element a formula, a player or a strip of tabs is looked for. */
const MOST_NODES_IN_GAP = 16;

/** Goes through a page in reading order, settles which nodes count and as what, and tells the builder. */
class ContentWalk implements StoreVisitor, LeftOut {
  private readonly store: NodeStore;
  private readonly builder: ContentBuilder;
  private readonly markings: Markings;
  private readonly verdicts: Uint8Array | null;
  private readonly tabLabels = new Map<NodeId, string>();
  /** The open element in which all that shows is kept, whatever the verdicts; NONE outside any. */
  private whole: NodeId = NONE;
  private start: NodeId = NONE;
  private isAmongText = false;
  /** The note that is being read after the main text. */
  private lateNote: CitedNote | null = null;

  constructor(
    private readonly view: View,
    private readonly root: NodeId,
    private readonly options: ContentOptions,
    private readonly selection: Selection | null,
  ) {
    this.store = view.store;
    this.verdicts = selection?.verdicts ?? null;
    this.markings = new Markings(this.store);
    this.builder = new ContentBuilder(view, root, options, this);
  }

  run(): ContentTree {
    const { builder, store } = this;
    this.start = this.root;
    this.whole = this.selection === null ? this.root : NONE;
    traverse(store, this.root, this);
    // Notes that were hidden, lay in what was dropped, or share their block.
    builder.notes.takesNew = false;
    for (const cited of builder.notes.cited) {
      if (cited.isRead) continue;
      this.lateNote = cited;
      this.noteVerdict(cited);
      builder.beginNote(cited);
      for (const node of cited.source.nodes) {
        this.whole = node;
        this.start = cited.source.nodes.length === 1 ? node : NONE;
        traverse(store, node, this);
      }
      builder.endNote();
    }
    return builder.finish();
  }

  enter(node: NodeId): boolean {
    const { store, builder } = this;
    const verdict = this.verdicts === null ? 0 : this.verdicts[node];
    if (verdict & Verdict.Removed) return false;
    const cited = builder.notes.at(node);
    if (cited !== undefined && cited !== this.lateNote) return this.enterNote(node, cited);
    if (!store.isElement(node)) {
      if (store.isText(node) && (verdict !== 0 || this.whole !== NONE)) this.addText(node, verdict);
      return node === this.root && store.firstChild(node) !== NONE;
    }
    if (verdict === 0 && this.whole === NONE && !this.adopts(node)) return false;
    if (verdict & Verdict.StartsBlock) builder.startBlock();
    if (!this.enterElement(node, verdict)) return false;
    if ((verdict === 0 || verdict & Verdict.Whole) && this.whole === NONE) this.whole = node;
    return true;
  }

  leave(node: NodeId): void {
    if (node === this.whole) this.whole = NONE;
    if (this.store.isElement(node)) this.builder.close();
  }

  private enterNote(node: NodeId, cited: CitedNote): boolean {
    const { nodes } = cited.source;
    if (cited.isRead || nodes.length > 1 || nodes[0] !== node) return false;
    this.noteVerdict(cited);
    this.builder.openNote(node, cited);
    if (this.whole === NONE) this.whole = node;
    return true;
  }

  private noteVerdict({ note, source }: CitedNote): void {
    const { verdicts } = this;
    note.isAppended = verdicts !== null && source.nodes.every((node) => verdicts[node] === 0);
  }

  private addText(node: NodeId, verdict: number): void {
    const { store, builder } = this;
    if (verdict !== 0) {
      if (verdict & Verdict.StartsBlock && this.whole === NONE) builder.startBlock();
      if (verdict & Verdict.StartsBlock) this.isAmongText = node !== this.selection?.lastText;
    } else if (!this.view.drawsText(node)) return;
    const end = store.end(node);
    // Half of a page's text nodes only indent its markup, and need no string.
    if (!builder.keepsLines && store.isSpan(node) && skipWhitespace(store.source, store.start(node), end) === end) {
      builder.addSpace();
    } else builder.addText(store.data(node), (verdict & Verdict.Caption) !== 0 && this.whole === NONE);
  }

  private enterElement(element: NodeId, verdict: number): boolean {
    const { store, builder } = this;
    const tag = store.tag(element);
    const label = this.tabLabels.size > 0 ? this.tabLabels.get(element) : undefined;
    // Whoever converts a hidden element by itself wants its content, unless that is code for the browser.
    const isWanted = verdict !== 0 || label !== undefined || (element === this.start && tag !== STYLE);
    if (!isWanted && tag !== SCRIPT && !this.isSeen(element) && !isSidenote(store, element)) return false;
    const markings = this.markings.of(element);
    let role: Role = element === this.root && ROWS.of(tag) ? Role.Table : ROLES.of(tag);
    if (markings !== 0 || tag === 0 || tag === SCRIPT || tag === LABEL) {
      if (role !== Role.Cell && this.readsWhole(element, markings)) return false;
      if (tag === 0 && store.namespace(element) === Namespace.Svg) return false;
      role = markedRole(store, element, markings, role);
    }
    if (element === this.start && this.lateNote !== null) role = Role.Plain;
    if (label !== undefined) builder.addTitle(label);
    if (verdict & Verdict.Quotation && role !== Role.Cell && !ROWS.of(tag)) role = Role.Quote;
    return builder.open(element, role);
  }

  private isSeen(element: NodeId): boolean {
    const { store } = this;
    const visibility = this.view.visibility(element);
    if (visibility !== Visibility.Spoken) return visibility !== Visibility.Hidden;
    // What only a screen reader gives is an aside, unless it is all that a link, a cell or a heading says.
    const role: Role = ROLES.of(store.tag(store.parent(element)));
    if (role !== Role.Link && role !== Role.Cell) return ROLES.of(store.tag(element)) === Role.Heading;
    return shortText(store, store.parent(element)) === shortText(store, element);
  }

  isRemoved(element: NodeId): boolean {
    const verdict = this.verdicts?.[element] ?? 0;
    return verdict === 0 ? (this.selection?.isExact ?? false) : (verdict & Verdict.Removed) !== 0;
  }

  isLeftOut(element: NodeId): boolean {
    const verdict = this.verdicts?.[element] ?? 0;
    return verdict === 0 ? this.view.visibility(element) >= Visibility.Spoken : (verdict & Verdict.Removed) !== 0;
  }

  /** Deals with a formula, the stand-in for a player or a strip of tabs. Returns whether nothing of it is left to read. */
  private readsWhole(element: NodeId, markings: number, takesPlayer = true): boolean {
    const { store, builder } = this;
    const name = store.name(element);
    if (markings & Marking.Formula || name === MATH || name === SCRIPT) {
      if (isFormulaDrawing(store, element)) return true;
      const formula = readFormula(store, element);
      if (formula !== null) builder.addFormula(formula);
      if (formula !== null || name === MATH) return true;
    }
    if ((markings & Marking.Tabs || name === LABEL) && element !== this.root) {
      const panels = labelledPanels(store, element);
      for (const [panel, label] of panels) this.tabLabels.set(panel, label);
      if (panels.length > 0) return true;
    }
    if (!(markings & Marking.Player) || !takesPlayer || !HOLDS_PLAYER.includes(ROLES.of(store.tag(element))))
      return false;
    const player = readPlayerStandIn(store, element, this.options.base);
    if (player === null) return false;
    builder.addPlayer(element, player);
    return PLAY_LABEL.test(shortText(store, element, 40) ?? "more");
  }

  /**
   * The choice goes by blocks of text, so even in the middle of the content it drops what has none, or only labels, and
   * cannot tell a listing or a sidenote by its markup. Returns whether a dropped element is to be read after all.
   */
  private adopts(gap: NodeId): boolean {
    const { store } = this;
    if (this.selection?.isExact) return false;
    const usual: Role = ROLES.of(store.tag(gap));
    const role = markedRole(store, gap, this.markings.of(gap), usual);
    if (role === Role.Input || (role === Role.Sidenote && this.builder.isInSentence)) return true;
    const isListing = role === Role.CodeBlock ? role !== usual : role === Role.Plain && isPastedCode(store, gap);
    if (isListing && this.isAmongText) return true;
    for (let at = gap, left = MOST_NODES_IN_GAP; at !== NONE && left > 0 && !isWords(store, at); left--) {
      const tag = store.tag(at);
      const isOpen = store.isElement(at) && tag !== ASIDE && tag !== NAV && tag !== SCRIPT && !this.isLeftOut(at);
      if (isOpen && this.readsWhole(at, this.markings.of(at), this.isAmongText)) break;
      at = isOpen ? store.following(at, gap) : store.followingOutside(at, gap);
    }
    return false;
  }
}

function specimens(): unknown {
  const page =
    parse(`<style>.a{display:none}</style><h2>A</h2><ul><li><a href=/ class=b><img src=/c><b>D</b></a></ul><pre>e</pre>
    <table><tr><th>F<th>G<tr><td>h<td>i</table>`);
  return buildContent(storeOf(page), idOf(page), { base: "about:blank" }, null);
}

/** The content of what is inside `root`: all that a reader sees of it, or what a selection keeps. */
export function buildContent(
  store: NodeStore,
  root: NodeId,
  options: ContentOptions,
  selection: Selection | null,
): ContentTree {
  keepShapes(specimens);
  return noteShape(new ContentWalk(noteShape(viewOf(store)), root, options, selection)).run();
}
