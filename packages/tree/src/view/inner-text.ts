import { knownName, NameValues } from "@tagmill/tokenizer/internal";
import type { NodeId, NodeStore } from "../store/node-store.js";
import { Display, displayOf } from "./display.js";
import { Gap, TextWalker } from "./text-walker.js";

const [P, BR] = ["p", "br"].map(knownName);
/** A browser draws these in place of their content. */
const REPLACED = new NameValues([1, "audio canvas iframe meter progress textarea video"]);
const SEPARATORS = ["", "", " ", "", "", "\n", "\n\n"];

/** Here every line break and every cell counts, even one beside an empty line or cell. */
class InnerText extends TextWalker {
  private readonly rows: NodeId[] = [];
  private readonly rowHasCell = [false];

  of(root: NodeId): string {
    return this.readInside(root);
  }

  protected enter(element: NodeId): Gap | null {
    const { store, rowHasCell } = this;
    const display = displayOf(store, element);
    const tag = store.tag(element);
    if (display === Display.None || REPLACED.of(tag)) return null;
    if (tag === BR) this.add(Gap.Edge, "\n", Gap.Edge);
    if (display === Display.Row) {
      this.rows.push(element);
      rowHasCell.push(false);
    } else if (display === Display.Cell) {
      if (rowHasCell[this.rows.length]) this.add(Gap.Edge, "\t", Gap.Edge);
      rowHasCell[this.rows.length] = true;
      return Gap.Edge;
    }
    return display === Display.Inline ? Gap.None : tag === P ? Gap.Paragraph : Gap.Line;
  }

  protected leave(element: NodeId, text: string): string {
    if (this.rows.length > 0 && this.rows[this.rows.length - 1] === element) {
      this.rows.pop();
      this.rowHasCell.pop();
    }
    return text;
  }

  protected draws(text: NodeId): boolean {
    const layout = this.store.layouts?.[this.store.parent(text)];
    return !layout?.box || layout.visible;
  }
}

/** The standard's "rendered text", for a page without its style sheets. */
export function innerText(store: NodeStore, root: NodeId): string {
  if (store.isElement(root) && displayOf(store, root) === Display.None) return store.descendantText(root);
  return new InnerText(store, SEPARATORS).of(root);
}
