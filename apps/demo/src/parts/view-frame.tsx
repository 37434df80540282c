import { type ReactNode, use, useEffect, useState } from "react";
import type { Task } from "../engine/use-task.js";
import type { Failure } from "../tasks/failure.js";
import { forgetChoice, ResultSource, useReveal } from "./choosing.js";

const SLOW_MS = 1000;
const LONGEST_MARK = 200;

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

function Progress({ task: { isBusy, stop } }: { task: Task<unknown> }): ReactNode {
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
      <button type="button" className="link-button" onClick={stop}>
        Stop
      </button>
    </span>
  );
}

export function FailureNote({ failure, onRetry }: { failure: Failure; onRetry?(): void }): ReactNode {
  const { message, sourceOffset, isPassing } = failure;
  const source = use(ResultSource);
  const reveal = useReveal();
  return (
    <div className="failure" role="alert">
      <pre>{message}</pre>
      {source && sourceOffset !== undefined && (
        <button
          type="button"
          className="button"
          onClick={() => reveal([sourceOffset, Math.min(source.lineAt(sourceOffset).to, sourceOffset + LONGEST_MARK)])}
        >
          Show it in the source
        </button>
      )}
      {isPassing && onRetry && (
        <button type="button" className="button" onClick={onRetry}>
          Run again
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
  useEffect(() => forgetChoice, []);
  return (
    <ResultSource value={task.source}>
      <div className="view" aria-busy={task.isBusy}>
        <p className="about">{about}</p>
        {controls && <div className="toolbar">{controls}</div>}
        {input}
        <div className="view-body">
          {task.failure ? <FailureNote failure={task.failure} onRetry={task.runAgain} /> : children}
          {task.isBusy && task.result === undefined && !task.failure && <div className="waiting" />}
        </div>
      </div>
      <div className="pane-foot">
        <code>{call}</code>
        <Progress task={task} />
      </div>
    </ResultSource>
  );
}
