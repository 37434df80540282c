import type { ReactNode } from "react";
import { useTask } from "../engine/use-task.js";
import { Checkbox } from "../parts/controls.js";
import { counted } from "../parts/counted.js";
import { SourceList } from "../parts/source-list.js";
import { TagText, wholeTag } from "../parts/tag-text.js";
import { Empty, ViewFrame } from "../parts/view-frame.js";
import { clip } from "../tasks/excerpt.js";
import type { Span } from "../tasks/spans.js";
import type { TokenRow } from "../tasks/tokens.js";
import { useSettings, useSource } from "../workspace/store.js";

function tokenRow({ type, label, attributes, selfClosing }: TokenRow, span: Span | null): ReactNode {
  const isTag = type === "startTag" || type === "endTag";
  return (
    <div className="line mono">
      <span className="token-type">
        <span className={`badge badge-${type}`}>{type}</span>
      </span>
      {isTag ? (
        <TagText name={label} attributes={attributes} isEnd={type === "endTag"} selfClosing={selfClosing} />
      ) : (
        <span className="clipped">{type === "text" ? JSON.stringify(clip(label)) : clip(label)}</span>
      )}
      <span className="spacer" />
      <span className="muted token-span wide-only">{span?.join("–")}</span>
    </div>
  );
}

function wholeToken({ type, label, ...tag }: TokenRow): string {
  return type === "startTag" ? wholeTag({ name: label, ...tag }) : label;
}

export function TokensView(): ReactNode {
  const [settings, change] = useSettings("tokens");
  const { trim } = settings;
  const task = useTask("tokens", useSource(), settings);
  const tokens = task.result;
  const controls = (
    <>
      <Checkbox label="Trim white space" checked={trim} onChange={(trim) => change({ trim })} />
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
        <SourceList label="Tokens" items={tokens} row={tokenRow} wholeText={wholeToken} />
      )}
    </ViewFrame>
  );
}
