import type { Text } from "@codemirror/state";
import { createContext, use, useEffect, useMemo } from "react";
import type { Tone } from "../editor/marks.js";
import { sourceEditor } from "../editor/source-editor.js";
import { indexAt, type PlacedList, spanAt } from "../tasks/packed-list.js";
import type { Span } from "../tasks/spans.js";
import { moveSpan } from "../workspace/positions.js";
import { Signal, useSignal } from "../workspace/signal.js";

/** The text that the shown result was made from. The editor may be some edits ahead of it. */
export const ResultSource = createContext<Text | null>(null);

/** A place in the source. Which row shows it is worked out from that, for each new result. */
interface Choice {
  source: Text | null;
  span: Span | null;
  /** The list in which it was chosen, by its label and as it was then. */
  row?: { label: string; list: PlacedList<unknown>; index: number };
}

const choice = new Signal<Choice | null>(null);

function mark(chosen: Choice | null): void {
  choice.set(chosen);
  sourceEditor.mark("chosen", chosen?.span ?? [], chosen?.source ?? null);
}

function choose(chosen: Choice): void {
  mark(chosen);
  if (chosen.span && chosen.source) sourceEditor.scrollTo(chosen.span, chosen.source);
}

export function forgetChoice(): void {
  mark(null);
}

/** Marks a span of the shown result in the source, and scrolls to it. */
export function useReveal(): (span: Span | null) => void {
  const source = use(ResultSource);
  return (span) => choose({ source, span });
}

/** The row of a list that holds the chosen place, or -1, and a way to choose another. */
export function useChosenRow(label: string, list: PlacedList<unknown>): [number, (index: number) => void] {
  const source = use(ResultSource);
  const latest = useSignal(choice);
  const own = latest?.row?.label === label ? latest : null;
  const index = useMemo(() => {
    if (!own?.row) return -1;
    if (own.row.list === list) return own.row.index;
    const span = own.span && own.source && source && moveSpan(own.span, own.source, source);
    return span ? indexAt(list, span, own.row.index) : -1;
  }, [own, list, source]);

  // In a new result the row may cover more or less than before, or be gone.
  useEffect(() => {
    if (own && own.row?.list !== list)
      mark(index < 0 ? null : { source, span: spanAt(list, index), row: { label, list, index } });
  }, [own, label, list, source, index]);
  useEffect(() => () => void (choice.get()?.row?.label === label && forgetChoice()), [label]);
  return [index, (at) => choose({ source, span: spanAt(list, at), row: { label, list, index: at } })];
}

/** Marks spans of a result's source for as long as the caller is shown. */
export function useSourceMarks(tone: Tone, edges: Int32Array | undefined, source: Text | null): void {
  useEffect(() => {
    sourceEditor.mark(tone, edges ?? [], source);
    return () => sourceEditor.mark(tone, [], null);
  }, [tone, edges, source]);
}
