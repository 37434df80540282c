import type { Text } from "@codemirror/state";
import { useEffect, useSyncExternalStore } from "react";
import type { Tone } from "./marks.js";
import { sourceEditor } from "./source-editor.js";

export function useSource(): Text {
  return useSyncExternalStore(sourceEditor.subscribe, sourceEditor.text);
}

/** Marks spans of the source for as long as the caller is shown. */
export function useSourceMarks(tone: Tone, edges: Int32Array | undefined): void {
  useEffect(() => {
    sourceEditor.mark({ [tone]: edges ?? [] });
    return () => sourceEditor.mark({ [tone]: [] });
  }, [tone, edges]);
}
