import { knownName, NameValues } from "@tagmill/tokenizer/internal";
import { Display, displayOf, inheritsKeptWhitespace, keepsWhitespace } from "../display.js";
import type { NodeId, NodeStore } from "../store/node-store.js";
import { type StoreVisitor, traverse } from "../store/traverse.js";

const [P, BR] = ["p", "br"].map(knownName);
/** A browser draws these in place of their content. */
const REPLACED = new NameValues([1, "audio canvas iframe meter progress textarea video"]);
const COLLAPSIBLE = /[\t\n\f\r][\t\n\f\r ]*| [\t\n\f\r ]+/g;

class TextCollector implements StoreVisitor {
  text = "";
  private breaks = 0;
  private hasSpace = false;
  private isAtLineStart = true;

  private readonly open: { display: Display; keepsWhitespace: boolean }[] = [];
  private readonly rowHasCell: boolean[] = [false];

  constructor(
    private readonly store: NodeStore,
    private readonly root: NodeId,
  ) {}

  enter(node: NodeId): boolean {
    const { store, open } = this;
    if (node === this.root) {
      open.push({ display: Display.Inline, keepsWhitespace: inheritsKeptWhitespace(store, node) });
      return true;
    }
    if (store.isText(node)) this.addText(node);
    if (!store.isElement(node)) return false;
    const display = displayOf(store, node);
    const tag = store.tag(node);
    if (display === Display.None || REPLACED.of(tag)) return false;
    if (tag === BR) this.addSeparator("\n");
    if (display === Display.Row) this.rowHasCell.push(false);
    if (display === Display.Cell) {
      const row = this.rowHasCell.length - 1;
      if (this.rowHasCell[row]) this.addSeparator("\t");
      this.rowHasCell[row] = true;
    }
    this.addBreaks(node, display);
    open.push({ display, keepsWhitespace: keepsWhitespace(store, node) ?? open[open.length - 1].keepsWhitespace });
    return true;
  }

  leave(node: NodeId): void {
    const display = this.open.pop()?.display ?? Display.Inline;
    if (display === Display.Row) this.rowHasCell.pop();
    this.addBreaks(node, display);
  }

  private addBreaks(element: NodeId, display: Display): void {
    if (display === Display.Inline) return;
    if (display !== Display.Cell) this.breaks = Math.max(this.breaks, this.store.tag(element) === P ? 2 : 1);
    this.hasSpace = false;
    this.isAtLineStart = true;
  }

  private addText(node: NodeId): void {
    const data = this.store.data(node);
    const layout = this.store.layouts?.[this.store.parent(node)];
    if (layout?.box && !layout.visible) return;
    if (this.open[this.open.length - 1].keepsWhitespace) {
      if (data !== "") this.add(data);
      return;
    }
    const collapsed = data.replace(COLLAPSIBLE, " ");
    const words = collapsed.slice(collapsed.startsWith(" ") ? 1 : 0, collapsed.endsWith(" ") ? -1 : undefined);
    this.hasSpace ||= collapsed.startsWith(" ");
    if (words === "") return;
    this.add(words);
    this.hasSpace = collapsed.endsWith(" ");
  }

  private addSeparator(separator: string): void {
    this.hasSpace = false;
    this.add(separator);
    this.isAtLineStart = true;
  }

  private add(text: string): void {
    if (this.breaks > 0 && this.text !== "") this.text += this.breaks === 1 ? "\n" : "\n\n";
    else if (this.hasSpace && !this.isAtLineStart) this.text += " ";
    this.text += text;
    this.breaks = 0;
    this.hasSpace = false;
    this.isAtLineStart = text.endsWith("\n");
  }
}

/** The standard's "rendered text", for a page without its style sheets. */
export function innerText(store: NodeStore, root: NodeId): string {
  if (store.isElement(root) && displayOf(store, root) === Display.None) return store.descendantText(root);
  const collector = new TextCollector(store, root);
  traverse(store, root, collector);
  return collector.text;
}
