import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import type { Extension } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { type ReactNode, useEffect, useEffectEvent, useRef } from "react";
import { look } from "./look.js";
import { marking, setMarks } from "./marks.js";

interface Props {
  label: string;
  /** Must be memoized. */
  extension?: Extension;
  text: string;
  faultOffset?: number;
  onChange(text: string): void;
}

export function QueryEditor({ label, extension, text, faultOffset, onChange }: Props): ReactNode {
  const holder = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null);
  const currentText = useEffectEvent(() => text);
  const report = useEffectEvent(onChange);

  useEffect(() => {
    const view = new EditorView({
      parent: holder.current ?? undefined,
      doc: currentText(),
      extensions: [
        look(label),
        extension ?? [],
        history(),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        marking,
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged && state.doc.toString() !== currentText()) report(state.doc.toString());
        }),
      ],
    });
    editor.current = view;
    return () => view.destroy();
  }, [label, extension]);

  useEffect(() => {
    const view = editor.current;
    if (!view || view.state.doc.toString() === text) return;
    view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text } });
  }, [text]);

  useEffect(() => {
    const view = editor.current;
    const start = view && faultOffset !== undefined ? Math.min(faultOffset, view.state.doc.length - 1) : -1;
    view?.dispatch({ effects: setMarks("fault", start < 0 ? [] : [start, start + 1]) });
  }, [faultOffset]);

  return <div className="editor query-editor" ref={holder} />;
}
