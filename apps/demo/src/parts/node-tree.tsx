import { ChevronDown, ChevronRight } from "lucide-react";
import { type CSSProperties, type KeyboardEvent, type ReactNode, useMemo, useState } from "react";
import type { ListRange } from "react-virtuoso";
import { excerpt } from "../tasks/excerpt.js";
import { itemAt } from "../tasks/packed-list.js";
import type { NodeRow, TreeRows } from "../tasks/tree.js";
import { ChoiceList } from "./choice-list.js";
import { useChosenRow } from "./choosing.js";
import { TagText, wholeTag } from "./tag-text.js";
import { Empty } from "./view-frame.js";

/** The indent is counted from a multiple of this, so that it does not shift with every row that scrolls in. */
const LEVEL_STEP = 4;

/** Real pages are too deep to indent from the root: the room is shared among the levels that are in view. */
function indentOf(depth: number, depthsInView: number[]): CSSProperties {
  const shallowest = Math.floor(Math.min(depth, ...depthsInView) / LEVEL_STEP) * LEVEL_STEP;
  const deepest = Math.ceil((Math.max(depth, ...depthsInView) + 1) / LEVEL_STEP) * LEVEL_STEP;
  return { "--level": depth - shallowest, "--levels": deepest - shallowest } as CSSProperties;
}

function unfoldedNodes(depths: Int32Array, folded: ReadonlySet<number>): Int32Array {
  const shown = new Int32Array(depths.length);
  let count = 0;
  for (let node = 0; node < depths.length; node++) {
    shown[count++] = node;
    if (!folded.has(node)) continue;
    const depth = depths[node];
    while (depths[node + 1] > depth) node++;
  }
  return shown.subarray(0, count);
}

function NodeLabel({ row: { kind, label, attributes, isImplied } }: { row: NodeRow }): ReactNode {
  if (kind !== "element")
    return <span className={kind === "text" ? "clipped" : "clipped muted"}>{excerpt(label)}</span>;
  return (
    <>
      <TagText name={label} attributes={attributes} />
      {isImplied && <span className="badge">added</span>}
    </>
  );
}

export function NodeTree({ label, tree: { rows, depths } }: { label: string; tree: TreeRows }): ReactNode {
  const [chosen, choose] = useChosenRow(label, rows);
  const [folds, setFolds] = useState({ depths, nodes: new Set<number>() });
  // Folds are places in one tree, and mean nothing in the next.
  if (folds.depths !== depths) setFolds({ depths, nodes: new Set() });
  const folded = folds.nodes;
  const shown = useMemo(() => unfoldedNodes(depths, folded), [depths, folded]);

  const hasChildren = (node: number): boolean => depths[node + 1] > depths[node];
  const toggle = (node: number): void => {
    const nodes = new Set(folded);
    if (!nodes.delete(node)) nodes.add(node);
    setFolds({ depths, nodes });
  };
  const onKey = ({ key }: KeyboardEvent): void => {
    const isOpen = hasChildren(chosen) && !folded.has(chosen);
    if (key === "ArrowRight" && hasChildren(chosen)) isOpen ? choose(chosen + 1) : toggle(chosen);
    else if (key === "ArrowLeft" && isOpen) toggle(chosen);
    else if (key === "ArrowLeft" && depths[chosen] > 0) choose(depths.lastIndexOf(depths[chosen] - 1, chosen));
  };
  const wholeText = (index: number): string => {
    const { kind, label: name, attributes } = itemAt(rows, shown[index]) as NodeRow;
    return kind === "element" ? wholeTag({ name, attributes }) : name;
  };
  const row = (index: number, { startIndex, endIndex }: ListRange): ReactNode => {
    const node = shown[index];
    const depthsInView = Array.from(shown.subarray(startIndex, endIndex + 1), (drawn) => depths[drawn]);
    const Twisty = folded.has(node) ? ChevronRight : ChevronDown;
    return (
      <div className="line mono node">
        <span className="depth" aria-hidden>
          {depths[node] + 1}
        </span>
        <span className="indent" style={indentOf(depths[node], depthsInView)} />
        {hasChildren(node) ? <Twisty className="twisty" onClick={() => toggle(node)} /> : <span className="twisty" />}
        <NodeLabel row={itemAt(rows, node) as NodeRow} />
      </div>
    );
  };

  if (shown.length === 0) return <Empty title="No nodes">This policy adds nothing to an empty page.</Empty>;
  return (
    <ChoiceList
      label={label}
      role="tree"
      count={shown.length}
      chosen={shown.indexOf(chosen)}
      onChoose={(index) => choose(shown[index])}
      onKey={onKey}
      row={row}
      wholeText={wholeText}
      rowState={(index) => ({
        "aria-level": depths[shown[index]] + 1 || 1,
        "aria-expanded": hasChildren(shown[index]) ? !folded.has(shown[index]) : undefined,
      })}
    />
  );
}
