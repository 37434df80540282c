import { type ChangeDesc, type Extension, RangeSetBuilder, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

export const TONES = ["chosen", "fault", "match", "kept", "record"] as const;

export type Tone = (typeof TONES)[number];

const marksEffect = StateEffect.define<{ tone: Tone; marks: DecorationSet }>();

/** `edges` are starts and ends by turns, in order and without overlaps. */
export function decorate(className: string, edges: ArrayLike<number>): DecorationSet {
  const mark = Decoration.mark({ class: className });
  const builder = new RangeSetBuilder<Decoration>();
  for (let at = 0; at < edges.length; at += 2)
    if (edges[at] < edges[at + 1]) builder.add(edges[at], edges[at + 1], mark);
  return builder.finish();
}

/** Replaces the marks of one tone. `since` are the edits that came after the text that `edges` are in. */
export function setMarks(tone: Tone, edges: ArrayLike<number>, since: ChangeDesc[] = []): StateEffect<unknown> {
  const marks = since.reduce((moved, changes) => moved.map(changes), decorate(`mark-${tone}`, edges));
  return marksEffect.of({ tone, marks });
}

/** Marks move with the text until new ones arrive. */
export const marking: Extension = TONES.map((tone) =>
  StateField.define<DecorationSet>({
    create: () => Decoration.none,
    update: (marks, { effects, changes }) =>
      effects.findLast((effect) => effect.is(marksEffect) && effect.value.tone === tone)?.value.marks ??
      marks.map(changes),
    provide: (field) => EditorView.decorations.from(field),
  }),
);
