import { type MouseEvent, type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import { fileRunner } from "../engine/runner.js";
import { useTask } from "../engine/use-task.js";
import { ChoiceList } from "../parts/choice-list.js";
import { Checkbox } from "../parts/controls.js";
import { counted } from "../parts/counted.js";
import { FileButton } from "../parts/file-button.js";
import { complain } from "../parts/notices.js";
import { ViewFrame } from "../parts/view-frame.js";
import type { PageLayout, VisualBlock } from "../tasks/layout.js";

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
      <span className="indent" style={{ width: `${Math.min(depth, 8) * 14}px` }} />
      <strong className="mono">{id}</strong>
      <span className="clipped">{text}</span>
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
        />
      </div>
    </>
  );
}

interface Props {
  /** Null for the sample. */
  file: File | null;
  onOpen(file: File | null): void;
  onEdit(html: string): void;
}

export function LayoutView({ file, onOpen, onEdit }: Props): ReactNode {
  const [granularity, setGranularity] = useState(6);
  const [showsBoxes, setShowsBoxes] = useState(true);
  const settings = useMemo(() => ({ file, granularity }), [file, granularity]);
  const task = useTask("layout", null, settings);
  const edit = async (): Promise<void> => {
    const outcome = await fileRunner.run("snapshotHtml", { file });
    if (outcome?.failure) complain(outcome.failure.message);
    else if (outcome) onEdit(outcome.result);
  };
  const controls = (
    <>
      <label className="field">
        Granularity
        <input
          type="range"
          min={1}
          max={10}
          value={granularity}
          onChange={({ target }) => setGranularity(target.valueAsNumber)}
        />
      </label>
      <Checkbox label="Element boxes" checked={showsBoxes} onChange={setShowsBoxes} />
      <span className="spacer" />
      {file && (
        <button type="button" className="button" onClick={() => onOpen(null)}>
          Back to the sample
        </button>
      )}
      <FileButton label="Open snapshot" onOpen={onOpen} />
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
          <button type="button" className="link-button" onClick={edit}>
            Put its HTML in the editor
          </button>
        </Drawing>
      )}
    </ViewFrame>
  );
}
