import { knownName, NameValues, trimWhitespace } from "@tagmill/tokenizer/internal";
import { NONE, type NodeId, type NodeStore } from "../store/node-store.js";
import { childHolder, type StoreVisitor } from "../store/traverse.js";
import { Display, displayOf, inheritsKeptWhitespace, keepsWhitespace } from "../view/display.js";
import type { HtmlWriter } from "./html-writer.js";

/** Deeper indentation helps nobody, and would make the output quadratic. */
const DEEPEST_INDENT = 40;
const HEAD = knownName("head");
const TABLE_COLUMNS = new NameValues([1, "col colgroup"]);

interface Level {
  /** Whether each child gets a line of its own. */
  isSpread: boolean;
  keepsWhitespace: boolean;
}

/** Puts children on their own lines where all of them are blocks, since white space between blocks is not drawn. */
export class PrettyPrinter implements StoreVisitor {
  private readonly store: NodeStore;
  private readonly levels: Level[];
  private indent = 0;

  constructor(
    private readonly writer: HtmlWriter,
    root: NodeId,
  ) {
    this.store = writer.store;
    this.levels = [{ isSpread: false, keepsWhitespace: inheritsKeptWhitespace(this.store, this.store.parent(root)) }];
  }

  enter(node: NodeId): boolean {
    const { store, levels } = this;
    const parent = levels[levels.length - 1];
    if (parent.isSpread) {
      if (store.isText(node)) return false;
      this.startLine();
    }
    if (!this.writer.enter(node)) return false;
    const isElement = store.isElement(node);
    const keeps = (isElement ? keepsWhitespace(store, node) : undefined) ?? parent.keepsWhitespace;
    levels.push({ isSpread: !keeps && this.holdsOnlyBlocks(node), keepsWhitespace: keeps });
    if (isElement) this.indent++;
    return true;
  }

  leave(node: NodeId): void {
    const isElement = this.store.isElement(node);
    if (isElement) this.indent--;
    if (this.levels.pop()?.isSpread && isElement) this.startLine();
    this.writer.leave(node);
  }

  private startLine(): void {
    if (this.writer.html !== "") this.writer.html += `\n${"  ".repeat(Math.min(this.indent, DEEPEST_INDENT))}`;
  }

  private holdsOnlyBlocks(parent: NodeId): boolean {
    const { store } = this;
    let hasBlock = false;
    for (let at = store.firstChild(childHolder(store, parent)); at !== NONE; at = store.nextSibling(at)) {
      if (store.isText(at) && trimWhitespace(store.data(at)) !== "") return false;
      if (!store.isElement(at)) continue;
      const display =
        store.tag(parent) === HEAD || TABLE_COLUMNS.of(store.tag(at)) ? Display.Block : displayOf(store, at);
      if (display === Display.Inline) return false;
      hasBlock ||= display !== Display.None;
    }
    return hasBlock;
  }
}
