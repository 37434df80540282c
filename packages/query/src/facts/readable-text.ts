import { knownName } from "@tagmill/tokenizer/internal";
import { type NodeId, type NodeStore, type TextOptions, TextReader, viewOf } from "@tagmill/tree/internal";
import { Apart, keepDigitsApart, markApart } from "../values/numbers/digits-apart.js";
import type { TreeFacts } from "./tree-facts.js";

const SUB = /* @__PURE__ */ knownName("sub");
const STARTS_WITH_NUMBER = /^(?:\0.)?[-−+.,]?\d/;

/** How an element that starts with a number is set apart from the text before it. */
export function apartnessOf(store: NodeStore, element: NodeId): Apart {
  const view = viewOf(store);
  if (view.isNoteMark(element)) return Apart.Note;
  return view.isRaised(element) ? Apart.Raised : store.tag(element) === SUB ? Apart.Lowered : Apart.Tag;
}

/** The text that a reader sees, in which an exponent, a footnote's mark and a price's cents do not join the number before. */
export class ReadableText extends TextReader {
  override of(node: NodeId): string {
    return keepDigitsApart(super.of(node));
  }

  protected override leave(element: NodeId, inner: string): string {
    const text = super.leave(element, inner);
    // Looking into a long text would flatten it once for each level.
    return text.length < 200 && STARTS_WITH_NUMBER.test(text)
      ? markApart(text, apartnessOf(this.store, element))
      : text;
  }
}

/** With blocks on their own lines, an empty line around paragraphs, and a tab between cells. */
export function readableText({ store }: TreeFacts): ReadableText {
  return new ReadableText(store);
}

/** A table's cell has no empty lines, tabs or footnote marks. What is struck out or a picture counts only by itself. */
export function cellText({ store }: TreeFacts): (cell: NodeId) => string {
  const options: TextOptions = { separators: { cell: " ", paragraph: "\n" }, noteMarks: "skip" };
  const standing = new ReadableText(store, { ...options, struck: "skip" });
  const whole = new ReadableText(store, { ...options, images: "alt", noteMarks: undefined });
  return (cell) => standing.of(cell) || whole.of(cell);
}
