import { defaultKeymap, history, historyKeymap, redo, redoDepth, undo, undoDepth } from "@codemirror/commands";
import { searchKeymap } from "@codemirror/search";
import { EditorState, type Extension, type Text } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers, placeholder } from "@codemirror/view";
import type { Span } from "../tasks/spans.js";
import { editsBetween, moveSpan } from "../workspace/positions.js";
import { currentWorkspace, editPage, redoReplacement, timeline, undoReplacement } from "../workspace/store.js";
import { scrollTo } from "./long-lines.js";
import { HTML, look } from "./look.js";
import { marking, setMarks, TONES, type Tone } from "./marks.js";

/** Shows the workspace's page, and reports its edits. */
export class SourceEditor {
  readonly view: EditorView;
  private readonly extensions: Extension;
  /** A page that Undo brings back still has the history of its typing. */
  private readonly states = new WeakMap<Text, EditorState>();

  constructor() {
    const always = (action: () => void) => (): boolean => {
      action();
      return true;
    };
    this.extensions = [
      look("HTML source"),
      HTML,
      lineNumbers(),
      highlightSpecialChars(),
      history(),
      keymap.of([
        { key: "Mod-z", run: always(() => this.undo()), shift: always(() => this.redo()) },
        { key: "Mod-y", run: always(() => this.redo()) },
        ...defaultKeymap,
        ...historyKeymap,
        ...searchKeymap,
      ]),
      placeholder("Paste HTML here, or drop a file."),
      marking,
      EditorView.updateListener.of(({ docChanged, changes, state }) => docChanged && editPage(state.doc, changes.desc)),
    ];
    this.view = new EditorView({ doc: currentWorkspace().page.text, extensions: this.extensions });
    timeline.subscribe(() => this.show(currentWorkspace().page.text));
  }

  /** Another page gets a state of its own: as an edit, it would be drawn by the old page's scroll and heights. */
  private show(doc: Text): void {
    const { view } = this;
    if (doc === view.state.doc) return;
    this.states.set(view.state.doc, view.state.update({ effects: TONES.map((tone) => setMarks(tone, [])) }).state);
    view.scrollDOM.scrollTop = 0;
    view.setState(this.states.get(doc) ?? EditorState.create({ doc, extensions: this.extensions }));
  }

  canUndo(): boolean {
    return undoDepth(this.view.state) > 0 || timeline.get().past.length > 0;
  }

  canRedo(): boolean {
    return redoDepth(this.view.state) > 0 || timeline.get().future.length > 0;
  }

  /** Takes back the typing since the workspace was last replaced, and then the replacement. */
  undo(): void {
    const isTypedSince = !timeline.get().past.at(-1)?.page.text.eq(this.view.state.doc);
    if (!isTypedSince || !undo(this.view)) undoReplacement();
  }

  redo(): void {
    if (!redo(this.view)) redoReplacement();
  }

  /** Marks spans of `source`, wherever they are by now. */
  mark(tone: Tone, edges: ArrayLike<number>, source: Text | null): void {
    const since = source && editsBetween(source, this.view.state.doc);
    this.view.dispatch({ effects: since ? setMarks(tone, edges, since) : setMarks(tone, []) });
  }

  /** Scrolls to a span of `source`, leaving the focus where it is. */
  scrollTo(span: Span, source: Text): void {
    const moved = moveSpan(span, source, this.view.state.doc);
    if (moved) scrollTo(this.view, moved[0]);
  }
}

export const sourceEditor: SourceEditor = new SourceEditor();
