import { searchKeymap } from "@codemirror/search";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { type ReactNode, useEffect, useRef } from "react";
import { look } from "./look.js";

interface Props {
  label: string;
  text: string;
  /** Must be memoized. */
  extension?: Extension;
}

/** Text of any length, to read, search and copy. */
export function TextView({ label, text, extension }: Props): ReactNode {
  const holder = useRef<HTMLDivElement>(null);
  const scrollTop = useRef(0);
  useEffect(() => {
    const view = new EditorView({
      parent: holder.current ?? undefined,
      doc: text,
      extensions: [look(label), EditorState.readOnly.of(true), keymap.of(searchKeymap), extension ?? []],
    });
    view.scrollDOM.scrollTop = scrollTop.current;
    return () => {
      scrollTop.current = view.scrollDOM.scrollTop;
      view.destroy();
    };
  }, [label, text, extension]);
  return <div className="editor text-view" ref={holder} />;
}
