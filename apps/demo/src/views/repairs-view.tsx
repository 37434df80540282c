import type { Repair, RepairPolicy } from "@tagmill/tree";
import { type ReactNode, useMemo } from "react";
import { DiffView } from "../editor/diff-view.js";
import { runErrand } from "../engine/runner.js";
import { useTask } from "../engine/use-task.js";
import { useChosenRow } from "../parts/choosing.js";
import { Segments, Select } from "../parts/controls.js";
import { counted } from "../parts/counted.js";
import { DownloadButton } from "../parts/exports.js";
import { NodeTree } from "../parts/node-tree.js";
import { SourceList } from "../parts/source-list.js";
import { Empty, ViewFrame } from "../parts/view-frame.js";
import type { Diff } from "../tasks/diff.js";
import { itemAt, type PlacedList } from "../tasks/packed-list.js";
import type { LogRow, PolicyResult, Repairs } from "../tasks/repairs.js";
import { useSettings, useSource } from "../workspace/store.js";
import { POLICY_NAMES, POLICY_RULES } from "./policies.js";

const LOG = "Repair log";
const SHOWN: Record<Repairs["shown"], string> = { diff: "Mended text", policies: "Policies side by side" };

function logRow({ line, column, code, message }: Repair): ReactNode {
  // A message has its tags in backquotes.
  const phrases = message.split("`").map((text, place) => ({ text, place }));
  return (
    <div className="line log-entry">
      <span className="mono log-place">{`${line}:${column}`}</span>
      <span>{phrases.map(({ text, place }) => (place % 2 === 1 ? <code key={place}>{text}</code> : text))}</span>
      <span className="badge">{code}</span>
    </div>
  );
}

function Log({ log, children }: { log: PlacedList<LogRow>; children?: ReactNode }): ReactNode {
  return (
    <div className={log.length > 0 ? "log" : undefined}>
      <div className="toolbar band">
        <strong>{counted(log.length, "repair")}</strong>
        {log.length > 0 && <span className="muted wide-only">Choose one to go to its place.</span>}
        <span className="spacer" />
        {children}
      </div>
      {log.length > 0 && <SourceList label={LOG} items={log} row={logRow} />}
    </div>
  );
}

function Mended({ diff, log }: { diff: Diff; log: PlacedList<LogRow> }): ReactNode {
  const [chosen] = useChosenRow(LOG, log);
  if (diff.text === "") {
    return <Empty title="Nothing to mend">Every tag is paired and well nested. Try the “Crossed tags” sample.</Empty>;
  }
  return (
    <>
      <DiffView diff={diff} chosen={chosen < 0 ? undefined : itemAt(log, chosen)?.diffSpan} />
      <Log log={log} />
    </>
  );
}

function Policies({ policies }: { policies: Record<RepairPolicy, PolicyResult> }): ReactNode {
  const [{ logged }, change] = useSettings("repairs");
  return (
    <>
      <div className="policies">
        {(Object.keys(policies) as RepairPolicy[]).map((policy) => (
          <div key={policy}>
            <p className="band">
              <strong className="mono">{policy}</strong>
              <span className="clipped muted">{POLICY_RULES[policy]}</span>
            </p>
            <NodeTree label={`Tree under ${policy}`} tree={policies[policy].tree} />
          </div>
        ))}
      </div>
      <Log log={policies[logged].log}>
        <Select label="Log of" options={POLICY_NAMES} value={logged} onChange={(logged) => change({ logged })} />
      </Log>
    </>
  );
}

export function RepairsView(): ReactNode {
  const [{ shown }, change] = useSettings("repairs");
  const source = useSource();
  const settings = useMemo(() => ({ shown }), [shown]);
  const task = useTask("repairs", source, settings);
  const { result } = task;
  const controls = (
    <>
      <Segments label="Form of the repairs" options={SHOWN} value={shown} onChange={(shown) => change({ shown })} />
      <span className="spacer" />
      <DownloadButton
        label="HTML"
        fileName="mended.html"
        make={() => runErrand("mendedFile", { html: source.toString() })}
      />
    </>
  );
  return (
    <ViewFrame
      about="Broken HTML, mended with the rest left as it was written, and the tree that each repair policy builds."
      call={shown === "diff" ? "normalize(html)" : "parse(html, { repair, onRepair })"}
      task={task}
      controls={controls}
    >
      {result?.shown === "diff" && <Mended diff={result.diff} log={result.log} />}
      {result?.shown === "policies" && <Policies policies={result.policies} />}
    </ViewFrame>
  );
}
