import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import type { Extension } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { type ReactNode, useEffect, useEffectEvent, useRef } from "react";
import { look } from "./look.js";
import { marking, setMarks } from "./marks.js";

interface Props {
  label: string;
  language: Extension;
  text: string;
  faultOffset?: number;
  onChange(text: string): void;
}

export function QueryEditor({ label, language, text, faultOffset, onChange }: Props): ReactNode {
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
        language,
        history(),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        marking,
        EditorView.updateListener.of(({ docChanged, state }) => docChanged && report(state.doc.toString())),
      ],
    });
    editor.current = view;
    return () => view.destroy();
  }, [label, language]);

  useEffect(() => {
    const view = editor.current;
    // While it has the focus, the editor is ahead of `text`.
    if (!view || view.hasFocus || view.state.doc.toString() === text) return;
    view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text } });
  }, [text]);

  useEffect(() => {
    const view = editor.current;
    const start = view && faultOffset !== undefined ? Math.min(faultOffset, view.state.doc.length - 1) : -1;
    view?.dispatch({ effects: setMarks.of({ fault: start < 0 ? [] : [start, start + 1] }) });
  }, [faultOffset]);

  return <div className="editor query-editor" ref={holder} />;
}
