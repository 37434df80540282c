import type { ReactNode } from "react";
import { useMemo } from "react";
import { QueryEditor } from "../editor/query-editor.js";
import { RECIPE_EDITING } from "../editor/recipe-editing.js";
import { runErrand } from "../engine/runner.js";
import { type Task, useTask } from "../engine/use-task.js";
import { useSourceMarks } from "../parts/choosing.js";
import { counted } from "../parts/counted.js";
import { DownloadButton, RecordDownloads } from "../parts/exports.js";
import { GridTable } from "../parts/grid-table.js";
import { Empty, Warnings } from "../parts/view-frame.js";
import type { Answer, QueryKind } from "../tasks/query.js";
import { useSource } from "../workspace/store.js";

/** A query with its answer, as the Query and Pick views both show one. */
export interface Asked {
  kind: QueryKind;
  text: string;
  task: Task<Answer | null>;
}

export const QUERY_KINDS: Record<QueryKind, string> = {
  selector: "Selector",
  xpath: "XPath",
  expression: "Expression",
  recipe: "Recipe",
};

/** Runs a query, and marks its matches in the source. */
export function useQuery(kind: QueryKind, text: string): Asked {
  const settings = useMemo(() => ({ kind, text }), [kind, text]);
  const task = useTask("query", useSource(), settings);
  useSourceMarks("match", task.result?.matchSpans, task.source);
  useSourceMarks("record", task.result?.recordSpans, task.source);
  return { kind, text, task };
}

export function QueryBox({
  asked: { kind, text, task },
  onChange,
}: {
  asked: Asked;
  onChange(text: string): void;
}): ReactNode {
  return (
    <QueryEditor
      key={kind}
      label={QUERY_KINDS[kind]}
      extension={kind === "recipe" ? RECIPE_EDITING : undefined}
      text={text}
      faultOffset={task.isBusy ? undefined : task.failure?.queryOffset}
      onChange={onChange}
    />
  );
}

/** How much was found, and the downloads. */
export function QueryYield({ asked: { kind, text, task } }: { asked: Asked }): ReactNode {
  const source = useSource();
  const answer = task.result;
  return (
    <>
      <strong role="status">{answer && counted(answer.grid.rows.length, answer.noun)}</strong>
      {answer && (
        <RecordDownloads
          name="results"
          make={(format) => runErrand("queryFile", { kind, text, html: source.toString(), format })}
        />
      )}
      {kind === "recipe" && text.trim() !== "" && (
        <DownloadButton
          label="Recipe"
          fileName="recipe.yaml"
          make={() => ({ result: new Blob([text], { type: "application/yaml" }) })}
        />
      )}
    </>
  );
}

export function QueryResults({ answer }: { answer: Answer }): ReactNode {
  if (answer.grid.rows.length === 0)
    return <Empty title="Nothing matches">The query is valid, but finds nothing here.</Empty>;
  return (
    <>
      <Warnings warnings={answer.warnings} />
      <GridTable label="Results of the query" grid={answer.grid} />
    </>
  );
}
