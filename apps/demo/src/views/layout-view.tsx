import { type CSSProperties, type MouseEvent, type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import { runErrand } from "../engine/runner.js";
import { useTask } from "../engine/use-task.js";
import { openFiles } from "../opening/open-files.js";
import { ChoiceList } from "../parts/choice-list.js";
import { Checkbox } from "../parts/controls.js";
import { counted } from "../parts/counted.js";
import { FileButton } from "../parts/file-button.js";
import { ViewFrame } from "../parts/view-frame.js";
import { excerpt } from "../tasks/excerpt.js";
import type { PageLayout, VisualBlock } from "../tasks/layout.js";
import { complain } from "../workspace/notices.js";
import { currentWorkspace, replaceWorkspace, useSettings } from "../workspace/store.js";
import { pageOf, withPage, withSettings } from "../workspace/workspace.js";

function useAddress(blob: Blob): string | undefined {
  const [address, setAddress] = useState<string>();
  useEffect(() => {
    const made = URL.createObjectURL(blob);
    setAddress(made);
    return () => URL.revokeObjectURL(made);
  }, [blob]);
  return address;
}

function blockRow({ id, depth, box, coherence, text }: VisualBlock): ReactNode {
  return (
    <div className="line">
      <span className="indent" style={{ "--level": depth } as CSSProperties} />
      <strong className="mono">{id}</strong>
      <span className="clipped">{excerpt(text)}</span>
      <span className="spacer" />
      <span className="mono muted token-span wide-only">{`${box.width}×${box.height}`}</span>
      <span className="badge wide-only">coherence {coherence}</span>
    </div>
  );
}

interface DrawingProps {
  layout: PageLayout;
  showsBoxes: boolean;
  children: ReactNode;
}

function Drawing({
  layout: { url, box, picture, elementBoxes, blocks },
  showsBoxes,
  children,
}: DrawingProps): ReactNode {
  const [chosenId, setChosenId] = useState<string>();
  const chosen = blocks.findIndex(({ id }) => id === chosenId);
  const outline = useRef<SVGRectElement>(null);
  useEffect(() => {
    if (chosenId) outline.current?.scrollIntoView({ block: "nearest" });
  }, [chosenId]);

  const chooseAt = ({ currentTarget, clientX, clientY }: MouseEvent<SVGSVGElement>): void => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());
    const holds = ({ box }: VisualBlock): boolean =>
      x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;
    setChosenId(blocks.findLast(holds)?.id);
  };
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <section className="scrolling drawing" aria-label="Drawing of the page" tabIndex={0}>
        <svg viewBox={`${box.x} ${box.y} ${box.width} ${box.height}`} role="img" onPointerUp={chooseAt}>
          <title>{`The boxes and visual blocks of ${url}`}</title>
          <image href={useAddress(picture)} {...box} />
          {showsBoxes && <path className="element-boxes" d={elementBoxes} />}
          {chosen >= 0 && <rect ref={outline} className="chosen-block" {...blocks[chosen].box} />}
        </svg>
      </section>
      <div className="log">
        <div className="toolbar band">
          <strong>{counted(blocks.length, "visual block")}</strong>
          <span className="clipped muted wide-only">{url}</span>
          <span className="spacer" />
          {children}
        </div>
        <ChoiceList
          label="Visual blocks"
          count={blocks.length}
          chosen={chosen}
          onChoose={(index) => setChosenId(blocks[index].id)}
          row={(index) => blockRow(blocks[index])}
          wholeText={(index) => blocks[index].text}
        />
      </div>
    </>
  );
}

function closeSnapshot(): void {
  replaceWorkspace(withSettings(currentWorkspace(), "layout", { snapshot: null }), "Closed the snapshot.");
}

async function editHtml(json: string | null): Promise<void> {
  const { result, failure } = await runErrand("snapshotHtml", { json });
  if (failure) return complain(failure.message);
  const next = withPage(currentWorkspace(), pageOf(result, { name: "Snapshot" }));
  replaceWorkspace({ ...next, view: "layout" }, "Put the snapshot's HTML in the editor.");
}

export function LayoutView(): ReactNode {
  const [{ granularity, showsBoxes, snapshot }, change] = useSettings("layout");
  const json = snapshot?.json ?? null;
  const settings = useMemo(() => ({ json, granularity }), [json, granularity]);
  const task = useTask("layout", null, settings);
  const controls = (
    <>
      <label className="field">
        Granularity
        <input
          type="range"
          min={1}
          max={10}
          value={granularity}
          onChange={({ target }) => change({ granularity: target.valueAsNumber })}
        />
        <strong className="mono">{granularity}</strong>
      </label>
      <Checkbox label="Element boxes" checked={showsBoxes} onChange={(showsBoxes) => change({ showsBoxes })} />
      <span className="spacer" />
      {snapshot && (
        <button type="button" className="button" onClick={closeSnapshot}>
          Back to the sample
        </button>
      )}
      <FileButton label="Open snapshot" onOpen={(file) => openFiles([file])} />
    </>
  );
  return (
    <ViewFrame
      about="A page as Chromium laid it out, cut into the blocks that a reader sees. This view draws a snapshot saved by “tagmill render --format json”, not the source in the editor."
      call={`segment(loadSnapshot(json), { granularity: ${granularity} })`}
      task={task}
      controls={controls}
    >
      {task.result && (
        <Drawing layout={task.result} showsBoxes={showsBoxes}>
          <button type="button" className="link-button" onClick={() => editHtml(json)}>
            Put its HTML in the editor
          </button>
        </Drawing>
      )}
    </ViewFrame>
  );
}
