import { type ReactNode, useEffect, useState } from "react";
import { sourceEditor } from "../editor/source-editor.js";
import type { Failure } from "../engine/protocol.js";
import { viewRunner } from "../engine/runner.js";
import type { Task } from "../engine/use-task.js";

const SLOW_MS = 1000;

interface Props {
  /** What the view shows, in a sentence. */
  about: string;
  /** The call that a program makes for the same result. */
  call: string;
  task: Task<unknown>;
  controls?: ReactNode;
  /** Stays in place while the task fails. */
  input?: ReactNode;
  children: ReactNode;
}

function Progress({ isBusy }: { isBusy: boolean }): ReactNode {
  const [isSlow, setIsSlow] = useState(false);
  useEffect(() => {
    setIsSlow(false);
    const timer = isBusy ? setTimeout(setIsSlow, SLOW_MS, true) : undefined;
    return () => clearTimeout(timer);
  }, [isBusy]);
  if (!isBusy || !isSlow) return null;
  return (
    <span className="field">
      <span role="status">Working…</span>
      <button type="button" className="link-button" onClick={() => viewRunner.stop()}>
        Stop
      </button>
    </span>
  );
}

function FailureNote({ failure: { message, sourceOffset } }: { failure: Failure }): ReactNode {
  return (
    <div className="failure" role="alert">
      <pre>{message}</pre>
      {sourceOffset !== undefined && (
        <button type="button" className="button" onClick={() => sourceEditor.revealLine(sourceOffset)}>
          Show it in the source
        </button>
      )}
    </div>
  );
}

export function Empty({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  return (
    <div className="empty">
      <strong>{title}</strong>
      <p>{children}</p>
    </div>
  );
}

export function Warnings({ warnings }: { warnings: string[] }): ReactNode {
  return warnings.length > 0 && <p className="warnings">{warnings.join("\n")}</p>;
}

export function ViewFrame({ about, call, task, controls, input, children }: Props): ReactNode {
  useEffect(() => () => sourceEditor.reveal(null), []);
  return (
    <>
      <div className="view" aria-busy={task.isBusy}>
        <p className="about">{about}</p>
        {controls && <div className="toolbar">{controls}</div>}
        {input}
        <div className="view-body">
          {task.failure ? <FailureNote failure={task.failure} /> : children}
          {task.isBusy && task.result === undefined && !task.failure && <div className="waiting" />}
        </div>
      </div>
      <div className="pane-foot">
        <code>{call}</code>
        <Progress isBusy={task.isBusy} />
      </div>
    </>
  );
}
