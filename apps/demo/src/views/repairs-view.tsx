import type { Repair, RepairPolicy } from "@tagmill/tree";
import { type ReactNode, useMemo, useState } from "react";
import { DiffView } from "../editor/diff-view.js";
import { sourceEditor } from "../editor/source-editor.js";
import { useSource } from "../editor/use-source.js";
import { fileRunner } from "../engine/runner.js";
import { useTask } from "../engine/use-task.js";
import { Pager, Segments, Select } from "../parts/controls.js";
import { counted } from "../parts/counted.js";
import { DownloadButton } from "../parts/exports.js";
import { NodeTree } from "../parts/node-tree.js";
import { SourceList } from "../parts/source-list.js";
import { Empty, ViewFrame } from "../parts/view-frame.js";
import type { DiffPart } from "../tasks/diff-parts.js";
import { itemAt, type PackedList } from "../tasks/packed-list.js";
import type { PolicyResult, Repairs } from "../tasks/repairs.js";
import { POLICY_NAMES, POLICY_RULES } from "./policies.js";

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

function Log({ log, children }: { log: PackedList<Repair>; children?: ReactNode }): ReactNode {
  return (
    <div className={log.length > 0 ? "log" : undefined}>
      <div className="toolbar band">
        <strong>{counted(log.length, "repair")}</strong>
        {log.length > 0 && <span className="muted wide-only">Choose one to go to its line.</span>}
        <span className="spacer" />
        {children}
      </div>
      {log.length > 0 && (
        <SourceList
          label="Repair log"
          items={log}
          reveal={({ offset }) => sourceEditor.revealLine(offset)}
          row={logRow}
        />
      )}
    </div>
  );
}

function Mended({ parts, log }: { parts: PackedList<DiffPart>; log: PackedList<Repair> }): ReactNode {
  const [wanted, setWanted] = useState(0);
  const index = wanted < parts.length ? wanted : 0;
  const part = itemAt(parts, index);
  if (!part) {
    return <Empty title="Nothing to mend">Every tag is paired and well nested. Try the “Crossed tags” sample.</Empty>;
  }
  return (
    <>
      <DiffView key={index} part={part} />
      <Log log={log}>
        <Pager noun="diff part" index={index} count={parts.length} onChange={setWanted} />
      </Log>
    </>
  );
}

function Policies({ policies }: { policies: Record<RepairPolicy, PolicyResult> }): ReactNode {
  const [logged, setLogged] = useState<RepairPolicy>("standard");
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
        <Select label="Log of" options={POLICY_NAMES} value={logged} onChange={setLogged} />
      </Log>
    </>
  );
}

export function RepairsView(): ReactNode {
  const [shown, setShown] = useState<Repairs["shown"]>("diff");
  const source = useSource();
  const settings = useMemo(() => ({ shown }), [shown]);
  const task = useTask("repairs", source, settings);
  const { result } = task;
  const controls = (
    <>
      <Segments label="Form of the repairs" options={SHOWN} value={shown} onChange={setShown} />
      <span className="spacer" />
      <DownloadButton
        label="HTML"
        fileName="mended.html"
        make={() => fileRunner.run("mendedFile", { html: source.toString() })}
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
      {result?.shown === "diff" && <Mended parts={result.parts} log={result.log} />}
      {result?.shown === "policies" && <Policies policies={result.policies} />}
    </ViewFrame>
  );
}
