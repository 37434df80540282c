import type { RepairPolicy } from "@tagmill/tree";
import { type ReactNode, useMemo, useState } from "react";
import { useSource } from "../editor/use-source.js";
import { useTask } from "../engine/use-task.js";
import { Segments } from "../parts/controls.js";
import { counted } from "../parts/counted.js";
import { NodeTree } from "../parts/node-tree.js";
import { ViewFrame } from "../parts/view-frame.js";
import { POLICY_NAMES, POLICY_RULES } from "./policies.js";

export function TreeView(): ReactNode {
  const [policy, setPolicy] = useState<RepairPolicy>("standard");
  const settings = useMemo(() => ({ policy }), [policy]);
  const task = useTask("tree", useSource(), settings);
  const controls = (
    <>
      <Segments label="Repair policy" options={POLICY_NAMES} value={policy} onChange={setPolicy} />
      <span className="muted wide-only">{POLICY_RULES[policy]}</span>
      <span className="spacer" />
      <strong>{task.result && counted(task.result.rows.length, "node")}</strong>
    </>
  );
  return (
    <ViewFrame
      about="The document, without its blank text. Choose a node to mark the source that it came from."
      call={policy === "standard" ? "parse(html)" : `parse(html, { repair: "${policy}" })`}
      task={task}
      controls={controls}
    >
      {task.result && <NodeTree label="Document tree" tree={task.result} />}
    </ViewFrame>
  );
}
