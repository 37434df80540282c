import { type ReactNode, useMemo, useState } from "react";
import { sourceEditor } from "../editor/source-editor.js";
import { useSource } from "../editor/use-source.js";
import { useTask } from "../engine/use-task.js";
import { Checkbox } from "../parts/controls.js";
import { counted } from "../parts/counted.js";
import { SourceList } from "../parts/source-list.js";
import { TagText } from "../parts/tag-text.js";
import { Empty, ViewFrame } from "../parts/view-frame.js";
import type { TokenRow } from "../tasks/tokens.js";

function tokenRow({ type, label, attributes, span }: TokenRow): ReactNode {
  const isTag = type === "startTag" || type === "endTag";
  return (
    <div className="line mono">
      <span className="token-type">
        <span className={`badge badge-${type}`}>{type}</span>
      </span>
      {isTag ? (
        <TagText name={label} attributes={attributes} isEnd={type === "endTag"} />
      ) : (
        <span className="clipped">{label}</span>
      )}
      <span className="spacer" />
      <span className="muted token-span wide-only">{span.join("–")}</span>
    </div>
  );
}

export function TokensView(): ReactNode {
  const [trim, setTrim] = useState(true);
  const settings = useMemo(() => ({ trim }), [trim]);
  const task = useTask("tokens", useSource(), settings);
  const tokens = task.result;
  const controls = (
    <>
      <Checkbox label="Trim white space" checked={trim} onChange={setTrim} />
      <span className="spacer" />
      <strong>{tokens && counted(tokens.length, "token")}</strong>
    </>
  );
  return (
    <ViewFrame
      about="The page as the tokenizer reads it, before any repair. Choose a token to mark it in the source."
      call={trim ? "tokenize(html, { trim: true })" : "tokenize(html)"}
      task={task}
      controls={controls}
    >
      {tokens?.length === 0 && <Empty title="No tokens">Type some HTML, or pick a sample.</Empty>}
      {tokens && tokens.length > 0 && (
        <SourceList label="Tokens" items={tokens} reveal={({ span }) => sourceEditor.reveal(span)} row={tokenRow} />
      )}
    </ViewFrame>
  );
}
