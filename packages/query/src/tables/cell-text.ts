import { Display, displayOf, keepsWhitespace, type NodeId, type StoreVisitor, traverse } from "@tagmill/tree";
import type { Page } from "../page/page.js";
import { wordsOf } from "../page/references.js";

const INVISIBLE = /(?:^|[;\s])visibility\s*:\s*(?:hidden|collapse)/i;

/** Besides `display: none`, these are the ways in which pages hide a sort key or padding. */
function isSortKey(page: Page, element: NodeId): boolean {
  if (page.store.attributeCount(element) === 0) return false;
  return (
    INVISIBLE.test(page.attribute(element, "style") ?? "") ||
    wordsOf(page.attribute(element, "class")).includes("sortkey")
  );
}

class CellReader implements StoreVisitor {
  text = "";
  /** What stands between the text so far and any more: nothing, a space or a line break. */
  private gap = "";
  private readonly open: { gap: string; keepsWhitespace: boolean }[] = [];

  constructor(
    private readonly page: Page,
    private readonly known: Map<NodeId, string>,
  ) {}

  enter(node: NodeId): boolean {
    const { page, open } = this;
    const { store } = page;
    const isKept = open.at(-1)?.keepsWhitespace ?? false;
    if (store.isText(node)) this.addText(store.data(node), isKept);
    if (!store.isElement(node)) return false;
    const display = displayOf(store, node);
    if (open.length > 0 && (display === Display.None || isSortKey(page, node))) return false;
    const isInline = display === Display.Inline && page.tagName(node) !== "br";
    const gap = isInline ? "" : display === Display.Cell ? " " : "\n";
    this.widenGap(gap);
    const known = this.known.get(node);
    if (known !== undefined) {
      this.add(known);
      this.widenGap(gap);
      return false;
    }
    open.push({ gap, keepsWhitespace: keepsWhitespace(store, node) ?? isKept });
    return true;
  }

  leave(): void {
    this.widenGap(this.open.pop()?.gap ?? "");
  }

  private addText(data: string, isKept: boolean): void {
    const text = isKept ? data : data.replace(/[\t\n\f\r ]+/g, " ");
    const startsWithSpace = !isKept && text.startsWith(" ");
    const endsWithSpace = !isKept && text.endsWith(" ");
    if (startsWithSpace) this.widenGap(" ");
    this.add(text.slice(startsWithSpace ? 1 : 0, endsWithSpace ? -1 : undefined));
    if (endsWithSpace) this.widenGap(" ");
  }

  private widenGap(gap: string): void {
    if (gap !== "" && this.gap !== "\n") this.gap = gap;
  }

  private add(text: string): void {
    if (text === "") return;
    this.text += this.gap + text;
    this.gap = "";
  }
}

/** What a reader sees in a cell. The cells of a table inside it are taken from `known` if they are there. */
export function cellText(page: Page, cell: NodeId, known: Map<NodeId, string>): string {
  const reader = new CellReader(page, known);
  traverse(page.store, cell, reader);
  return reader.text.trim();
}
