import { Change, unifiedMergeView } from "@codemirror/merge";
import { lineNumbers } from "@codemirror/view";
import { type ReactNode, useMemo } from "react";
import type { DiffPart } from "../tasks/diff-parts.js";
import { LANGUAGES } from "./look.js";
import { TextView } from "./text-view.js";

export function DiffView({ part }: { part: DiffPart }): ReactNode {
  const extension = useMemo(
    () => [
      LANGUAGES.html,
      lineNumbers({ formatNumber: (line) => String(line + part.firstLine - 1) }),
      unifiedMergeView({
        original: part.before,
        mergeControls: false,
        allowInlineDiffs: true,
        collapseUnchanged: { margin: 3, minSize: 8 },
        diffConfig: { override: () => part.changes.map((change) => new Change(...change)) },
      }),
    ],
    [part],
  );
  return <TextView label="Mended text, as a diff" text={part.after} extension={extension} />;
}
