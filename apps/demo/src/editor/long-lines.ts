import { type Extension, RangeSetBuilder } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, ViewPlugin } from "@codemirror/view";

const LONG = 5000;
const LONG_LINE = Decoration.line({ class: "long-line" });
const MOST_CORRECTIONS = 20;

/**
 * CodeMirror draws only part of a very long line, and finds that part by taking all of its rows to be equally full.
 * Such a line is therefore broken at any character, and not between words.
 */
const evenRows = EditorView.decorations.compute(["doc"], ({ doc }): DecorationSet => {
  const builder = new RangeSetBuilder<Decoration>();
  // A long line holds at least one of these offsets.
  for (let at = 0; at < doc.length; at += LONG) {
    const { from, to, length } = doc.lineAt(at);
    if (length > LONG) builder.add(from, from, LONG_LINE);
    at = to;
  }
  return builder.finish();
});

/** The part of CodeMirror's own state that `steadyGaps` needs. */
interface ViewState {
  heightOracle: { lineLength: number; lineHeight: number };
  gapSize(line: unknown, from: number, to: number): number;
}

/**
 * CodeMirror 6.44 works out the height of what it leaves undrawn from the piece that it drew. Past the end of a line
 * that is 0 / 0, whereupon it draws all the megabytes. Even rows can simply be counted. It has no option for this.
 */
const steadyGaps = ViewPlugin.define((view) => {
  const { viewState } = view as unknown as { viewState: ViewState };
  viewState.gapSize = (_, from, to) => {
    const { lineLength, lineHeight } = viewState.heightOracle;
    return Math.ceil((to - from) / lineLength) * lineHeight;
  };
  return {};
});

export const longLines: Extension = [evenRows, steadyGaps];

const corrections = new WeakMap<EditorView, number>();

/** Scrolls an offset into view. The heights of what was not drawn are guesses, so it looks again as they are measured. */
export function scrollTo(view: EditorView, offset: number): void {
  const { doc } = view.state;
  const scroll = (): void => view.dispatch({ effects: EditorView.scrollIntoView(offset, { y: "center" }) });
  const correct = (left: number, calm: number): void => {
    if (view.state.doc !== doc || !view.dom.isConnected) return;
    const [place, frame] = [view.coordsAtPos(offset), view.scrollDOM.getBoundingClientRect()];
    const isShown = place !== null && place.top >= frame.top && place.bottom <= frame.bottom;
    if (!isShown) scroll();
    if (left > 0 && calm < 3)
      corrections.set(
        view,
        requestAnimationFrame(() => correct(left - 1, isShown ? calm + 1 : 0)),
      );
  };
  cancelAnimationFrame(corrections.get(view) ?? 0);
  view.dispatch({ selection: { anchor: offset } });
  scroll();
  if (view.inView)
    corrections.set(
      view,
      requestAnimationFrame(() => correct(MOST_CORRECTIONS, 0)),
    );
}
