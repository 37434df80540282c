import type { Text } from "@codemirror/state";
import { ChevronsDownUp, ChevronsUpDown, Eraser } from "lucide-react";
import { type ReactNode, useState } from "react";
import { sourceEditor } from "../editor/source-editor.js";
import { useSource } from "../editor/use-source.js";
import { counted } from "../parts/counted.js";
import { FileButton } from "../parts/file-button.js";
import type { FileOpening } from "./use-file-opening.js";
import type { Origin, Workspace } from "./use-workspace.js";

function mountEditor(holder: HTMLDivElement | null): void {
  holder?.append(sourceEditor.view.dom);
}

function nameOf({ text, name, file }: Origin, source: Text): string {
  if (text === source) return name;
  return file ? `${name} (edited)` : "Your page";
}

export function SourcePane({ workspace, files }: { workspace: Workspace; files: FileOpening }): ReactNode {
  const source = useSource();
  const [isFolded, setIsFolded] = useState(false);
  const { origin } = workspace;
  const opened = origin?.file;
  const clear = (): void => {
    workspace.load("", { name: "Your page" });
    sourceEditor.view.focus();
  };
  return (
    <section className="pane source-pane" aria-label="Input" data-folded={isFolded}>
      <div className="pane-head">
        <h2>HTML source</h2>
        <span className="spacer" />
        <FileButton label="Open file" onOpen={files.open} />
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
      <div className="pane-foot">
        <span className="clipped">{origin && nameOf(origin, source)}</span>
        {opened && (
          <button
            type="button"
            className="link-button"
            aria-label={`Read as ${opened.encoding}. Change the encoding`}
            onClick={() => files.open(opened.file, { asks: true })}
          >
            {opened.encoding}
          </button>
        )}
        <span className="spacer" />
        <span>{`${counted(source.lines, "line")} · ${counted(source.length, "character")}`}</span>
      </div>
    </section>
  );
}
