import { EditorView, lineNumbers } from "@codemirror/view";
import { type ReactNode, useMemo } from "react";
import type { Diff } from "../tasks/diff.js";
import type { Span } from "../tasks/spans.js";
import { HTML } from "./look.js";
import { decorate } from "./marks.js";
import { TextView } from "./text-view.js";

export function DiffView({ diff, chosen }: { diff: Diff; chosen?: Span }): ReactNode {
  const extension = useMemo(() => {
    const numbers = diff.lineNumbers;
    const widest = "9".repeat(String(numbers.findLast(Boolean)).length);
    return [
      HTML,
      // The gutter is measured with a number past the last line.
      lineNumbers({ formatNumber: (line) => (line > numbers.length ? widest : String(numbers[line - 1] || "")) }),
      (["added", "dropped", "gaps"] as const).map((kind) =>
        EditorView.decorations.of(decorate(`diff-${kind}`, diff[kind])),
      ),
    ];
  }, [diff]);
  return <TextView label="Mended text, as a diff" text={diff.text} extension={extension} chosen={chosen} />;
}
