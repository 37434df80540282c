import { X } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { previewRunner } from "../../engine/runner.js";
import { useTask } from "../../engine/use-task.js";
import { ResultSource, useReveal } from "../../parts/choosing.js";
import { Checkbox } from "../../parts/controls.js";
import { FailureNote, ViewFrame, Warnings } from "../../parts/view-frame.js";
import { excerpt } from "../../tasks/excerpt.js";
import type { PickedValue, PlacedValue } from "../../tasks/learn.js";
import { notice } from "../../workspace/notices.js";
import { moveSpan } from "../../workspace/positions.js";
import { useSettings, useSource } from "../../workspace/store.js";
import { type Asked, QueryBox, QueryResults, QueryYield, useQuery } from "../asking.js";
import { NamingForm } from "./naming-form.js";
import { type Clicked, PagePreview } from "./page-preview.js";
import { startOver, teach } from "./teaching.js";

const NO_SETTINGS = {};
const CUT_SHORT = "This page is too large to draw whole, so only its start is shown. The recipe reads all of it.";

function Fields({ values, isList }: { values: PickedValue[]; isList: boolean }): ReactNode {
  const reveal = useReveal();
  return (
    <>
      {values.map((value) => (
        <span key={value.name} className="picked">
          <button type="button" className="mono clipped" title={excerpt(value.text)} onClick={() => reveal(value.span)}>
            {value.name}
          </button>
          <button
            type="button"
            className="icon-button"
            aria-label={`Remove the field ${value.name}`}
            onClick={() => teach(values.filter((other) => other !== value))}
          >
            <X />
          </button>
        </span>
      ))}
      {values.length > 0 && (
        <Checkbox label="Every entry of the list" checked={isList} onChange={(checked) => teach(values, checked)} />
      )}
    </>
  );
}

function Picking({ asked }: { asked: Asked }): ReactNode {
  const [{ values, isList, recipe }] = useSettings("pick");
  const source = useSource();
  const task = useTask("preview", source, NO_SETTINGS, previewRunner);
  const [clicked, setClicked] = useState<Clicked | null>(null);
  const [isLearning, setIsLearning] = useState(false);
  const previewBox = useRef<HTMLDivElement>(null);

  const close = (): void => {
    setClicked(null);
    if (notice.get()?.isError) notice.set(null);
    previewBox.current?.focus({ preventScroll: true });
  };
  const add = async (value: PlacedValue): Promise<void> => {
    const moved = { ...value, span: (task.source && moveSpan(value.span, task.source, source)) ?? value.span };
    const isTaken = values.some(({ name }) => name === value.name);
    setIsLearning(true);
    if (await teach(isTaken ? values.map((old) => (old.name === value.name ? moved : old)) : [...values, moved]))
      close();
    setIsLearning(false);
  };
  return (
    <>
      <div className="picking" aria-busy={task.isBusy || isLearning}>
        <Warnings warnings={task.result?.isCutShort ? [CUT_SHORT] : []} />
        {task.failure && <FailureNote failure={task.failure} onRetry={task.runAgain} />}
        {task.result && (
          <PagePreview
            ref={previewBox}
            preview={task.result}
            answer={asked.task.source === task.source ? asked.task.result : null}
            clicked={clicked}
            onClick={setClicked}
          />
        )}
        {!task.result && !task.failure && <div className="waiting" />}
      </div>
      {clicked ? (
        <NamingForm
          clicked={clicked}
          takenNames={values.map(({ name }) => name)}
          isBusy={isLearning}
          onClick={(next) => (next ? setClicked(next) : close())}
          onName={add}
        />
      ) : (
        <div className="naming">
          <ResultSource value={source}>
            <Fields values={values} isList={isList} />
          </ResultSource>
          {values.length === 0 && (
            <strong>
              {recipe === ""
                ? "Click a value above, such as a title or a price."
                : "The recipe below is tried on this page. Click a value to begin a new one."}
            </strong>
          )}
          <span className="spacer" />
          {recipe !== "" && (
            <button type="button" className="link-button" onClick={startOver}>
              Start over
            </button>
          )}
        </div>
      )}
    </>
  );
}

export function PickView(): ReactNode {
  const [{ values, recipe }, change] = useSettings("pick");
  const asked = useQuery("recipe", recipe);
  const answer = asked.task.result;
  const hasRecipe = recipe !== "" || values.length > 0;
  const input = (
    <>
      <Picking asked={asked} />
      {hasRecipe && (
        <>
          <div className="toolbar band">
            <span className="muted roomy-only">The recipe, which you can edit, and its records.</span>
            <span className="spacer" />
            <QueryYield asked={asked} />
          </div>
          <div className="picked-recipe">
            <QueryBox asked={asked} onChange={(typed) => change({ recipe: typed })} />
          </div>
        </>
      )}
    </>
  );
  return (
    <ViewFrame
      about="Click a value and name it, and a recipe is written for you. The preview runs nothing and loads nothing."
      call={
        hasRecipe ? "tagmill scrape page.html --recipe recipe.yaml" : "learnRecipe([{ html, values, at }], { each })"
      }
      task={asked.task}
      input={input}
    >
      {answer && <QueryResults answer={answer} />}
    </ViewFrame>
  );
}
