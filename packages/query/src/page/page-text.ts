import { NONE, type NodeId } from "@tagmill/tree";
import { documentOrder, lowerBound } from "./document-order.js";
import type { Page, Test } from "./page.js";

/** All the text of a store, in which each node's `textContent` is a range. */
function joinedText(page: Page): { text: string; offsets: Int32Array } {
  const { store } = page;
  const { nodes } = page.once(documentOrder);
  const offsets = new Int32Array(nodes.length + 1);
  let text = "";
  for (let index = 0; index < nodes.length; index++) {
    if (store.isText(nodes[index])) text += store.data(nodes[index]);
    offsets[index + 1] = text.length;
  }
  return { text, offsets };
}

/** Reads `textContent`. When nested elements have been read again and again, it cuts it from the joined text instead. */
export class PageText {
  private spent = 0;

  constructor(private readonly page: Page) {}

  of(node: NodeId): string {
    const { store } = this.page;
    const range = this.rangeOf(node);
    if (range) return this.page.once(joinedText).text.slice(range[0], range[1]);
    let text = "";
    for (let at = store.firstChild(node); at !== NONE; at = store.following(at, node)) {
      if (store.isText(at)) text += store.data(at);
      this.spent += 16;
    }
    this.spent += text.length;
    return text;
  }

  containing(wanted: string): Test {
    let starts: number[] | undefined;
    return (element) => {
      const range = wanted === "" ? null : this.rangeOf(element);
      if (!range) return this.of(element).includes(wanted);
      if (starts === undefined) {
        const { text } = this.page.once(joinedText);
        starts = [];
        for (let at = text.indexOf(wanted); at >= 0; at = text.indexOf(wanted, at + 1)) starts.push(at);
      }
      return starts[lowerBound(starts, range[0])] + wanted.length <= range[1];
    };
  }

  /** Null while walking is still the cheaper way. */
  private rangeOf(node: NodeId): [number, number] | null {
    const { page } = this;
    if (this.spent <= 32 * page.store.size + page.store.source.length) return null;
    const { place, end } = page.once(documentOrder);
    if (node >= place.length) return null;
    const { offsets } = page.once(joinedText);
    return [offsets[place[node]], offsets[end[node]]];
  }
}

export function pageText(page: Page): PageText {
  return new PageText(page);
}
