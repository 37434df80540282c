import { type ReactNode, useMemo } from "react";
import { LANGUAGES } from "../editor/look.js";
import { QueryEditor } from "../editor/query-editor.js";
import { useSource, useSourceMarks } from "../editor/use-source.js";
import { fileRunner } from "../engine/runner.js";
import { useTask } from "../engine/use-task.js";
import { Segments } from "../parts/controls.js";
import { counted } from "../parts/counted.js";
import { DownloadButton } from "../parts/exports.js";
import { GridTable } from "../parts/grid-table.js";
import { Empty, ViewFrame, Warnings } from "../parts/view-frame.js";
import type { Answer, QueryKind } from "../tasks/query.js";

/** A text is kept for each kind, so that switching loses none. */
export type Queries = Record<QueryKind, string> & { kind: QueryKind };

export const QUERY_KINDS: Record<QueryKind, string> = {
  selector: "Selector",
  expression: "Expression",
  recipe: "Recipe",
};

const HELP: Record<QueryKind, { hint: string; call: string }> = {
  selector: {
    hint: "Any CSS selector, such as li:has(> a[href]) or :is(h2, h3) + p.",
    call: "elements(document, selector)",
  },
  expression: {
    hint: "Find with element, elements, attrVal or content. Shape with text, match or join. Type with integer, decimal, date or anyURI. Fall back with orelse.",
    call: "evaluate(document, expression)",
  },
  recipe: {
    hint: "YAML or JSON: each selects the records, and every field is an expression inside one.",
    call: "records(document, recipe)",
  },
};

function Results({ answer }: { answer: Answer | null }): ReactNode {
  if (answer === null) return <Empty title="Ask something">Results follow as you type.</Empty>;
  if (answer.grid.rows.length === 0)
    return <Empty title="Nothing matches">The query is valid, but finds nothing here.</Empty>;
  return (
    <>
      <Warnings warnings={answer.warnings} />
      <GridTable label="Results of the query" grid={answer.grid} />
    </>
  );
}

export function QueryView({
  queries,
  onChange,
}: {
  queries: Queries;
  onChange(change: Partial<Queries>): void;
}): ReactNode {
  const { kind } = queries;
  const text = queries[kind];
  const source = useSource();
  const settings = useMemo(() => ({ kind, text }), [kind, text]);
  const task = useTask("query", source, settings);
  const answer = task.result;
  useSourceMarks("match", answer?.matchSpans);
  useSourceMarks("record", answer?.recordSpans);

  const controls = (
    <>
      <Segments label="Kind of query" options={QUERY_KINDS} value={kind} onChange={(kind) => onChange({ kind })} />
      <span className="spacer" />
      <strong role="status">{answer && counted(answer.grid.rows.length, answer.noun)}</strong>
      {answer &&
        (["csv", "json"] as const).map((format) => (
          <DownloadButton
            key={format}
            label={format.toUpperCase()}
            fileName={`results.${format}`}
            make={() => fileRunner.run("queryFile", { ...settings, html: source.toString(), format })}
          />
        ))}
    </>
  );
  const input = (
    <div className="query-input">
      <QueryEditor
        key={kind}
        label={QUERY_KINDS[kind]}
        language={kind === "recipe" ? LANGUAGES.yaml : LANGUAGES.plain}
        text={text}
        faultOffset={task.isBusy ? undefined : task.failure?.queryOffset}
        onChange={(typed) => onChange({ [kind]: typed })}
      />
      <p className="hint">{HELP[kind].hint}</p>
    </div>
  );
  return (
    <ViewFrame
      about="Pull out elements, one typed value, or a table of records. Matches are marked in the source."
      call={HELP[kind].call}
      task={task}
      controls={controls}
      input={input}
    >
      {answer !== undefined && <Results answer={answer} />}
    </ViewFrame>
  );
}
