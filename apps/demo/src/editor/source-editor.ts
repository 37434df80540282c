import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { searchKeymap } from "@codemirror/search";
import type { Text } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers, placeholder } from "@codemirror/view";
import type { Span } from "../tasks/spans.js";
import { LANGUAGES, look } from "./look.js";
import { type Marks, marking, setMarks } from "./marks.js";

/** The editor holds the only copy of the page. Its line ends are LF, so that every offset agrees with the worker's. */
export class SourceEditor {
  readonly view: EditorView;
  private readonly listeners = new Set<() => void>();

  constructor() {
    this.view = new EditorView({
      extensions: [
        look("HTML source"),
        LANGUAGES.html,
        lineNumbers(),
        highlightSpecialChars(),
        history(),
        keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap]),
        placeholder("Paste HTML here, or drop a file."),
        marking,
        // The editor would insert a dropped file as UTF-8; the page opens it instead.
        EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
        EditorView.updateListener.of(({ docChanged }) => {
          if (docChanged) for (const listener of this.listeners) listener();
        }),
      ],
    });
  }

  readonly text = (): Text => this.view.state.doc;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Undo brings the old text back. */
  replace(html: string): void {
    const { length } = this.text();
    this.view.dispatch({
      changes: { from: 0, to: length, insert: html },
      selection: { anchor: 0 },
      effects: [setMarks.of({ chosen: [], kept: [], match: [], record: [] }), EditorView.scrollIntoView(0)],
      annotations: isolateHistory.of("full"),
    });
  }

  mark(marks: Marks): void {
    this.view.dispatch({ effects: setMarks.of(marks) });
  }

  /** Marks a span and scrolls to it, leaving the focus where it is. */
  reveal(span: Span | null): void {
    if (span === null) {
      this.mark({ chosen: [] });
      return;
    }
    const anchor = Math.min(span[0], this.text().length);
    this.view.dispatch({
      selection: { anchor },
      effects: [setMarks.of({ chosen: span }), EditorView.scrollIntoView(anchor, { y: "center" })],
    });
  }

  /** Marks from an offset to the end of its line. */
  revealLine(offset: number): void {
    const line = this.text().lineAt(Math.min(offset, this.text().length));
    this.reveal([offset < line.to ? offset : line.from, line.to]);
  }

  lineAt(offset: number): number {
    return this.text().lineAt(Math.min(offset, this.text().length)).number;
  }
}

export const sourceEditor: SourceEditor = new SourceEditor();
