import { json } from "@codemirror/lang-json";
import { type ReactNode, useMemo } from "react";
import { TextView } from "../editor/text-view.js";
import { runErrand } from "../engine/runner.js";
import { useTask } from "../engine/use-task.js";
import { useSourceMarks } from "../parts/choosing.js";
import { Pager, Segments } from "../parts/controls.js";
import { counted } from "../parts/counted.js";
import { CopyButton, DownloadButton, RecordDownloads } from "../parts/exports.js";
import { GridTable, LineButton, Value } from "../parts/grid-table.js";
import { SourceList } from "../parts/source-list.js";
import { Empty, FailureNote, ViewFrame } from "../parts/view-frame.js";
import type { Declared, PageData, PageTable, Vocabulary } from "../tasks/data.js";
import type { Found, FoundKind } from "../tasks/found.js";
import { changeSettings, currentWorkspace, replaceWorkspace, useSettings, useSource } from "../workspace/store.js";
import { withSettings } from "../workspace/workspace.js";

type Kind = FoundKind | Vocabulary | "tables";

const DECLARING = "hCard and event";
const KINDS: Record<Kind, { name: string; call: string; sample: string }> = {
  product: { name: "Product", call: "readProduct(html, { explain: true })", sample: "Shop product" },
  thread: { name: "Thread", call: "readThread(html, { explain: true })", sample: "Forum thread" },
  list: { name: "List", call: "readList(html, { explain: true })", sample: "Shop listing" },
  microformats: { name: "Microformats", call: "microformats(document)", sample: DECLARING },
  jsonLd: { name: "JSON-LD", call: "jsonLd(document)", sample: DECLARING },
  microdata: { name: "Microdata", call: "microdata(document)", sample: DECLARING },
  openGraph: { name: "Open Graph", call: "openGraph(document)", sample: DECLARING },
  tables: { name: "Tables", call: "tables(document)", sample: "Table with spans" },
};
const KIND_NAMES = Object.keys(KINDS) as Kind[];
const JSON_COLOURS = json();

function Downloads({ kind, tableIndex = 0 }: { kind: FoundKind | "tables"; tableIndex?: number }): ReactNode {
  const source = useSource();
  return (
    <RecordDownloads
      name={kind === "tables" ? `table-${tableIndex + 1}` : kind}
      make={(format) => runErrand("dataFile", { html: source.toString(), kind, tableIndex, format })}
    />
  );
}

function editRecipe(recipe: string): void {
  const next = withSettings(currentWorkspace(), "query", { kind: "recipe", recipe });
  replaceWorkspace({ ...next, view: "query" }, "Put the list's recipe in place of the earlier one.");
}

function FoundValues({ kind, found: { grid, notes, recipe } }: { kind: FoundKind; found: Found }): ReactNode {
  return (
    <>
      <div className="toolbar band">
        {notes.length === 0 && <span className="muted">Choose a value to see its source.</span>}
        {notes.map((note) => (
          <span key={note.name} className="note">
            <span className="mono muted">{note.name}</span> <Value {...note} />
          </span>
        ))}
        <span className="spacer" />
        {recipe && (
          <button type="button" className="link-button" onClick={() => editRecipe(recipe)}>
            Edit its recipe
          </button>
        )}
        <Downloads kind={kind} />
      </div>
      <GridTable key={kind} label={`Values of the ${kind}`} grid={grid} />
    </>
  );
}

function Tables({ table: { count, index, span, content } }: { table: PageTable }): ReactNode {
  return (
    <>
      <div className="toolbar band">
        <strong dir="auto">{content.result?.caption ?? `Table ${index + 1}`}</strong>
        {span && <LineButton span={span} />}
        <span className="spacer" />
        <Pager
          noun="table"
          index={index}
          count={count}
          onChange={(tableIndex) => changeSettings("data", { tableIndex })}
        />
        {content.result && <Downloads kind="tables" tableIndex={index} />}
      </div>
      {content.failure ? (
        <FailureNote failure={content.failure} />
      ) : (
        <GridTable key={index} label="Rows of the table" grid={content.result.grid} />
      )}
    </>
  );
}

function DeclaredJson({ kind, declared: { json: text } }: { kind: Kind; declared: Declared }): ReactNode {
  if (text === null) return <Empty title="Too deep to show">This data nests further than JSON can be written.</Empty>;
  return (
    <>
      <div className="toolbar band">
        <span className="muted">As the page declares it.</span>
        <span className="spacer" />
        <CopyButton text={text} />
        <DownloadButton
          label="JSON"
          fileName={`${kind}.json`}
          make={() => ({ result: new Blob([text, "\n"], { type: "application/json" }) })}
        />
      </div>
      <TextView key={kind} label={`${KINDS[kind].name} as JSON`} text={text} extension={JSON_COLOURS} />
    </>
  );
}

function Content({ data, kind }: { data: PageData; kind: Kind }): ReactNode {
  const { result, failure } = data[kind];
  const { name, sample } = KINDS[kind];
  if (failure) return <FailureNote failure={failure} />;
  if (!result) return <Empty title={`${name}: none on this page`}>{`Try the “${sample}” sample.`}</Empty>;
  if ("json" in result) return <DeclaredJson kind={kind} declared={result} />;
  return "grid" in result ? <FoundValues kind={kind as FoundKind} found={result} /> : <Tables table={result} />;
}

function Problems({ problems, isOpen }: Pick<PageData, "problems"> & { isOpen: boolean }): ReactNode {
  if (problems.length === 0) return null;
  const title = counted(problems.length, "broken JSON-LD block");
  if (!isOpen) {
    return (
      <p className="warnings">
        <button type="button" className="link-button" onClick={() => changeSettings("data", { kind: "jsonLd" })}>
          Show {title}
        </button>
      </p>
    );
  }
  return (
    <div className="log">
      <strong className="band">{title}</strong>
      <SourceList
        label="Broken JSON-LD blocks"
        items={problems}
        row={({ line, column, message }) => (
          <div className="line log-entry">
            <span className="mono log-place">{`${line}:${column}`}</span>
            {message}
          </div>
        )}
      />
    </div>
  );
}

export function PageDataView(): ReactNode {
  const [{ kind: picked, tableIndex }, change] = useSettings("data");
  const settings = useMemo(() => ({ tableIndex }), [tableIndex]);
  const task = useTask("data", useSource(), settings);
  const data = task.result;
  const kind = picked ?? KIND_NAMES.find((kind) => data?.[kind].result) ?? KIND_NAMES[0];
  const shown = data?.[kind].result;
  useSourceMarks("match", shown && "sourceSpans" in shown ? shown.sourceSpans : undefined, task.source);

  const options = KIND_NAMES.map((kind) => [
    kind,
    <span key={kind}>
      {KINDS[kind].name} <small>{data?.[kind].failure ? "!" : (data?.[kind].result?.count ?? 0)}</small>
    </span>,
  ]);
  return (
    <ViewFrame
      about="The product, thread or list that the page shows, found without selectors; what it declares about itself; and its tables."
      call={KINDS[kind].call}
      task={task}
      controls={
        <Segments<Kind>
          label="Kind of data"
          options={Object.fromEntries(options)}
          value={kind}
          onChange={(kind) => change({ kind })}
        />
      }
    >
      {data && <Content data={data} kind={kind} />}
      {data && <Problems problems={data.problems} isOpen={kind === "jsonLd"} />}
    </ViewFrame>
  );
}
