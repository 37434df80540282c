import { X } from "lucide-react";
import type { ReactNode } from "react";
import { useSource } from "../editor/use-source.js";
import { setNotice, useNotice } from "../parts/notices.js";
import { EncodingDialog } from "./encoding-dialog.js";
import { Masthead } from "./masthead.js";
import { ResultsPane } from "./results-pane.js";
import { SAMPLES } from "./samples.js";
import { SourcePane } from "./source-pane.js";
import { useFileOpening } from "./use-file-opening.js";
import { useWorkspace, type Workspace } from "./use-workspace.js";

function SampleBar({ workspace: { origin, loadSample } }: { workspace: Workspace }): ReactNode {
  const current = useSource() === origin?.text ? origin.sample : undefined;
  return (
    <nav className="samples" aria-label="Samples">
      <span>
        <span className="wide-only">Paste a page, drop a file, or try</span>
        <span className="narrow-only">Try</span>
      </span>
      {SAMPLES.map((sample) => (
        <button type="button" key={sample.id} aria-current={sample === current} onClick={() => loadSample(sample)}>
          {sample.name}
        </button>
      ))}
    </nav>
  );
}

function Toast(): ReactNode {
  const notice = useNotice();
  return (
    <div className="toast-holder" role="status">
      {notice && (
        <div className="toast" data-error={notice.isError}>
          {notice.message}
          <button type="button" aria-label="Dismiss" onClick={() => setNotice(null)}>
            <X />
          </button>
        </div>
      )}
    </div>
  );
}

export function App(): ReactNode {
  const workspace = useWorkspace();
  const files = useFileOpening(workspace);
  return (
    <>
      <Masthead onCopyLink={workspace.copyLink} />
      <SampleBar workspace={workspace} />
      <main>
        <SourcePane workspace={workspace} files={files} />
        <ResultsPane workspace={workspace} files={files} />
        {files.isDragging && <div className="drop-target">Drop a page in any encoding, or a saved snapshot</div>}
        {files.question && <EncodingDialog question={files.question} onAnswer={files.answer} />}
        <Toast />
      </main>
    </>
  );
}
