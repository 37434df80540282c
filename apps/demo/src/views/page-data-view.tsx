import { type ReactNode, useMemo, useState } from "react";
import { LANGUAGES } from "../editor/look.js";
import { sourceEditor } from "../editor/source-editor.js";
import { TextView } from "../editor/text-view.js";
import { useSource } from "../editor/use-source.js";
import { fileRunner } from "../engine/runner.js";
import { useTask } from "../engine/use-task.js";
import { Pager, Segments } from "../parts/controls.js";
import { CopyButton, DownloadButton } from "../parts/exports.js";
import { GridTable, LineButton } from "../parts/grid-table.js";
import { Empty, ViewFrame, Warnings } from "../parts/view-frame.js";
import type { PageData, Vocabulary } from "../tasks/data.js";

type Kind = Vocabulary | "tables";

const NAMES: Record<Kind, string> = {
  microformats: "Microformats",
  jsonLd: "JSON-LD",
  microdata: "Microdata",
  openGraph: "Open Graph",
  tables: "Tables",
};
const KINDS = Object.keys(NAMES) as Kind[];

function Tables({ data: { table, counts }, onTurn }: { data: PageData; onTurn(index: number): void }): ReactNode {
  if (!table) return <Empty title="No tables">The “Table with spans” sample has some.</Empty>;
  const { index, caption, grid, span } = table;
  return (
    <>
      <div className="toolbar band">
        <strong>{caption ?? "Table without a caption"}</strong>
        {span && <LineButton span={span} />}
        <span className="spacer" />
        <Pager noun="table" index={index} count={counts.tables} onChange={onTurn} />
        {(["csv", "json"] as const).map((format) => (
          <DownloadButton
            key={format}
            label={format.toUpperCase()}
            fileName={`table-${index + 1}.${format}`}
            make={() =>
              fileRunner.run("tableFile", { html: sourceEditor.text().toString(), tableIndex: index, format })
            }
          />
        ))}
      </div>
      <GridTable key={index} label="Rows of the table" grid={grid} />
    </>
  );
}

function Declared({ data, kind }: { data: PageData; kind: Vocabulary }): ReactNode {
  const json = data.json[kind];
  if (data.counts[kind] === 0)
    return <Empty title={`No ${NAMES[kind]}`}>The “hCard and event” sample has every kind.</Empty>;
  if (json === null) return <Empty title="Too deep to show">This data nests further than JSON can be written.</Empty>;
  return <TextView key={kind} label={`${NAMES[kind]} as JSON`} text={json} extension={LANGUAGES.json} />;
}

export function PageDataView(): ReactNode {
  const [picked, setPicked] = useState<Kind>();
  const [tableIndex, setTableIndex] = useState(0);
  const settings = useMemo(() => ({ tableIndex }), [tableIndex]);
  const task = useTask("data", useSource(), settings);
  const data = task.result;
  const kind = picked ?? KINDS.find((kind) => data?.counts[kind]) ?? KINDS[0];
  const json = kind !== "tables" && data?.counts[kind] ? data.json[kind] : null;
  const options = KINDS.map((kind) => [
    kind,
    <span key={kind}>
      {NAMES[kind]} <small>{data?.counts[kind] ?? 0}</small>
    </span>,
  ]);
  const controls = (
    <>
      <Segments<Kind> label="Kind of data" options={Object.fromEntries(options)} value={kind} onChange={setPicked} />
      <span className="spacer" />
      {json && <CopyButton text={json} />}
    </>
  );
  return (
    <ViewFrame
      about="What the page declares about itself, and its tables with every spanned cell filled in."
      call={`${kind}(document)`}
      task={task}
      controls={controls}
    >
      {data && <Warnings warnings={data.problems.map(({ line, message }) => `line ${line}: ${message}`)} />}
      {data &&
        (kind === "tables" ? <Tables data={data} onTurn={setTableIndex} /> : <Declared data={data} kind={kind} />)}
    </ViewFrame>
  );
}
