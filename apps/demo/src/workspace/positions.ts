import type { ChangeDesc, Text } from "@codemirror/state";
import type { Span } from "../tasks/spans.js";

/** Each text points to the next, so none is kept longer than the results that were made from it. */
const edits = new WeakMap<Text, { changes: ChangeDesc; next: Text }>();

export function noteEdit(text: Text, changes: ChangeDesc, next: Text): void {
  edits.set(text, { changes, next });
}

/** The edits that lead from one text to a later one; null if the later one is another page. */
export function editsBetween(from: Text, to: Text): ChangeDesc[] | null {
  const found: ChangeDesc[] = [];
  for (let text = from; text !== to; ) {
    const edit = edits.get(text);
    if (!edit) return null;
    found.push(edit.changes);
    text = edit.next;
  }
  return found;
}

/** Where a span is after an edit; null if all of it was deleted. */
export function spanAfter([start, end]: Span, changes: ChangeDesc): Span | null {
  if (end > changes.length) return null;
  const moved: Span = [changes.mapPos(start, 1), changes.mapPos(end, start === end ? 1 : -1)];
  return moved[0] < moved[1] || start === end ? moved : null;
}

/** Where a span of one text is in a later one, if it is still there. */
export function moveSpan(span: Span, from: Text, to: Text): Span | null {
  const found = editsBetween(from, to);
  return found?.reduce<Span | null>((moved, changes) => moved && spanAfter(moved, changes), span) ?? null;
}
