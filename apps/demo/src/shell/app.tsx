import { X } from "lucide-react";
import type { ReactNode } from "react";
import { EncodingDialog } from "../opening/encoding-dialog.js";
import { isDragging } from "../opening/paste-and-drop.js";
import { WholeValueDialog } from "../parts/whole-value.js";
import { notice } from "../workspace/notices.js";
import { SAMPLES } from "../workspace/samples.js";
import { useSignal } from "../workspace/signal.js";
import { chooseSample, useWorkspace } from "../workspace/store.js";
import { originOf } from "../workspace/workspace.js";
import { Masthead } from "./masthead.js";
import { ResultsPane } from "./results-pane.js";
import { SourcePane } from "./source-pane.js";

function SampleBar(): ReactNode {
  const current = useWorkspace(({ page }) => originOf(page).sample);
  return (
    <nav className="samples" aria-label="Samples">
      <span>
        <span className="wide-only">Paste a page, drop a file, or try</span>
        <span className="narrow-only">Try</span>
      </span>
      {SAMPLES.map((sample) => (
        <button type="button" key={sample.id} aria-current={sample === current} onClick={() => chooseSample(sample)}>
          {sample.name}
        </button>
      ))}
    </nav>
  );
}

function Toast(): ReactNode {
  const shown = useSignal(notice);
  return (
    <div className="toast-holder" role="status">
      {shown && (
        <div className="toast" data-error={shown.isError}>
          <span>{shown.message}</span>
          {shown.action && (
            <button type="button" className="toast-action" onClick={shown.action.perform}>
              {shown.action.label}
            </button>
          )}
          <button type="button" aria-label="Dismiss" onClick={() => notice.set(null)}>
            <X />
          </button>
        </div>
      )}
    </div>
  );
}

function DropTarget(): ReactNode {
  return useSignal(isDragging) && <div className="drop-target">Drop a page, a saved workspace or a snapshot</div>;
}

export function App(): ReactNode {
  return (
    <>
      <Masthead />
      <SampleBar />
      <main>
        <SourcePane />
        <ResultsPane />
        <DropTarget />
        <EncodingDialog />
        <WholeValueDialog />
        <Toast />
      </main>
    </>
  );
}
