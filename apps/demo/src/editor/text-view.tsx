import { searchKeymap } from "@codemirror/search";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { type ReactNode, useEffect, useRef } from "react";
import type { Span } from "../tasks/spans.js";
import { scrollTo } from "./long-lines.js";
import { look } from "./look.js";
import { marking, setMarks } from "./marks.js";

interface Props {
  label: string;
  text: string;
  /** Must be memoized. */
  extension?: Extension;
  /** To mark and scroll to. */
  chosen?: Span;
}

/** For text in a human language, each line of which runs its own way. */
export const PROSE: Extension = [
  EditorView.perLineTextDirection.of(true),
  EditorView.editorAttributes.of({ class: "prose" }),
];

/** Text of any length, to read, search and copy. */
export function TextView({ label, text, extension, chosen }: Props): ReactNode {
  const holder = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null);
  const topOffset = useRef(0);
  useEffect(() => {
    const view = new EditorView({
      parent: holder.current ?? undefined,
      // Only LF ends a line, so that offsets into the text hold.
      doc: text,
      extensions: [
        look(label),
        EditorState.lineSeparator.of("\n"),
        EditorState.readOnly.of(true),
        keymap.of(searchKeymap),
        marking,
        extension ?? [],
      ],
      scrollTo:
        topOffset.current > 0
          ? EditorView.scrollIntoView(Math.min(topOffset.current, text.length), { y: "start" })
          : undefined,
    });
    editor.current = view;
    return () => {
      topOffset.current = view.lineBlockAtHeight(view.scrollDOM.scrollTop).from;
      view.destroy();
    };
  }, [label, text, extension]);

  useEffect(() => {
    const view = editor.current;
    view?.dispatch({ effects: setMarks("chosen", chosen ?? []) });
    if (view && chosen) scrollTo(view, chosen[0]);
  }, [chosen]);
  return <div className="editor text-view" ref={holder} />;
}
