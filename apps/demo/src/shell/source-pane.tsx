import { ChevronsDownUp, ChevronsUpDown, Eraser, Redo2, Undo2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { sourceEditor } from "../editor/source-editor.js";
import { openBytes, openFiles } from "../opening/open-files.js";
import { counted } from "../parts/counted.js";
import { FileButton } from "../parts/file-button.js";
import { isKept } from "../workspace/keeping.js";
import { useSignal } from "../workspace/signal.js";
import { replacePage, timeline } from "../workspace/store.js";
import { OWN_PAGE, originOf } from "../workspace/workspace.js";

function mountEditor(holder: HTMLDivElement | null): void {
  holder?.append(sourceEditor.view.dom);
}

function clear(): void {
  replacePage("", { name: OWN_PAGE }, "Cleared the page.");
  sourceEditor.view.focus();
}

export function SourcePane(): ReactNode {
  const { page } = useSignal(timeline).present;
  const [isFolded, setIsFolded] = useState(false);
  const { name, file } = originOf(page);
  const isAtRisk = !useSignal(isKept);
  return (
    <section className="pane source-pane" aria-label="Input" data-folded={isFolded}>
      <div className="pane-head">
        <h2 className="clipped">
          HTML<span className="roomy-only"> source</span>
        </h2>
        <span className="spacer" />
        <button
          type="button"
          className="button"
          aria-label="Undo"
          title="Undo"
          disabled={!sourceEditor.canUndo()}
          onClick={() => sourceEditor.undo()}
        >
          <Undo2 />
        </button>
        <button
          type="button"
          className="button"
          aria-label="Redo"
          title="Redo"
          disabled={!sourceEditor.canRedo()}
          onClick={() => sourceEditor.redo()}
        >
          <Redo2 />
        </button>
        <FileButton label="Open file" onOpen={(opened) => openFiles([opened])} />
        <button type="button" className="button" aria-label="Clear" onClick={clear}>
          <Eraser />
          <span className="wide-only">Clear</span>
        </button>
        <button
          type="button"
          className="button stacked-only"
          aria-label="Show the editor"
          aria-expanded={!isFolded}
          onClick={() => setIsFolded(!isFolded)}
        >
          {isFolded ? <ChevronsUpDown /> : <ChevronsDownUp />}
        </button>
      </div>
      <div className="editor source-editor" ref={mountEditor} />
      {isAtRisk && (
        <p className="warnings" role="alert">
          This browser does not let the page keep your work. Use Save before you leave.
        </p>
      )}
      <div className="pane-foot">
        <span className="clipped">{name}</span>
        {file && (
          <button
            type="button"
            className="link-button"
            aria-label={`Read as ${file.encoding}. Change the encoding`}
            onClick={() => openBytes(name, file.bytes, { asks: true })}
          >
            {file.encoding}
          </button>
        )}
        <span className="spacer" />
        <span>{`${counted(page.text.lines, "line")} · ${counted(page.text.length, "character")}`}</span>
      </div>
    </section>
  );
}
