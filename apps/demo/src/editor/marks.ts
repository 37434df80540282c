import { type Extension, RangeSetBuilder, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

const TONES = ["chosen", "fault", "match", "kept", "record"] as const;

export type Tone = (typeof TONES)[number];
/** For each tone that is to change: starts and ends by turns, in order and without overlaps. */
export type Marks = Partial<Record<Tone, ArrayLike<number>>>;

export const setMarks = StateEffect.define<Marks>();

function decorate(tone: Tone, edges: ArrayLike<number>, length: number): DecorationSet {
  const mark = Decoration.mark({ class: `mark-${tone}` });
  const builder = new RangeSetBuilder<Decoration>();
  for (let at = 0; at < edges.length; at += 2) {
    const end = Math.min(edges[at + 1], length);
    if (edges[at] < end) builder.add(edges[at], end, mark);
  }
  return builder.finish();
}

/** Marks move with the text until new ones arrive. */
export const marking: Extension = TONES.map((tone) =>
  StateField.define<DecorationSet>({
    create: () => Decoration.none,
    update(marks, { effects, changes, newDoc }) {
      const edges = effects.findLast((effect) => effect.is(setMarks) && tone in effect.value)?.value[tone];
      return edges ? decorate(tone, edges, newDoc.length) : marks.map(changes);
    },
    provide: (field) => EditorView.decorations.from(field),
  }),
);
