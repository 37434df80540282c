import type { ReactNode } from "react";
import { useTask } from "../engine/use-task.js";
import { Segments } from "../parts/controls.js";
import { counted } from "../parts/counted.js";
import { NodeTree } from "../parts/node-tree.js";
import { ViewFrame } from "../parts/view-frame.js";
import { useSettings, useSource } from "../workspace/store.js";
import { POLICY_NAMES, POLICY_RULES } from "./policies.js";

export function TreeView(): ReactNode {
  const [settings, change] = useSettings("tree");
  const { policy } = settings;
  const task = useTask("tree", useSource(), settings);
  const controls = (
    <>
      <Segments label="Repair policy" options={POLICY_NAMES} value={policy} onChange={(policy) => change({ policy })} />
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
