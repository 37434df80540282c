import { LimitError } from "@tagmill/tokenizer";
import { knownName } from "@tagmill/tokenizer/internal";
import { attributeStart, NONE, type NodeId, type NodeStore, Visibility, viewOf } from "@tagmill/tree/internal";
import { childElementsOf } from "../facts/relations.js";
import { factsOf, type TreeFacts } from "../facts/tree-facts.js";

const STYLE = /* @__PURE__ */ knownName("style");
const MOST_COLUMNS_SPANNED = 1000;
const MOST_ROWS_SPANNED = 65_534;

/** The slots of one table. */
export interface TableGrid {
  /** The cell that covers each slot, or NONE. All rows are equally long. */
  rows: NodeId[][];
  /** How many rows at the top come from a `thead`. */
  headRows: number;
}

interface RowGroup {
  name: string;
  rows: NodeId[];
}

/** What is only made invisible still takes its place. */
function takesPlace({ store }: TreeFacts, element: NodeId): boolean {
  const isHidden = viewOf(store).visibility(element) === Visibility.Hidden;
  return !isHidden || /^(?![\s\S]*display)[\s\S]*(?:visibility|indent)/i.test(attributeStart(store, element, STYLE));
}

function shownChildren(facts: TreeFacts, parent: NodeId, names: RegExp): NodeId[] {
  return childElementsOf(viewOf(facts.store).store, parent).filter(
    (child) => names.test(facts.tagName(child)) && takesPlace(facts, child),
  );
}

/** As a browser shows them: the first `thead` on top and the first `tfoot` last. Rows outside any group form one. */
function rowGroups(facts: TreeFacts, table: NodeId): RowGroup[] {
  const groups: RowGroup[] = [];
  for (const child of shownChildren(facts, table, /^(?:thead|tbody|tfoot|tr)$/)) {
    const name = facts.tagName(child);
    if (name !== "tr") groups.push({ name, rows: shownChildren(facts, child, /^tr$/) });
    else if (groups.at(-1)?.name === "tr") groups[groups.length - 1].rows.push(child);
    else groups.push({ name, rows: [child] });
  }
  const [head, foot] = ["thead", "tfoot"].map((wanted) => groups.find(({ name }) => name === wanted));
  return [head ?? [], groups.filter((group) => group !== head && group !== foot), foot ?? []].flat();
}

/** By the standard's rules for non-negative integers; 1 if the attribute is missing or malformed. */
function span(facts: TreeFacts, cell: NodeId, name: string, most: number): number {
  const digits = /^[\t\n\f\r ]*\+?(\d+)/.exec(facts.attribute(cell, name) ?? "")?.[1];
  return digits === undefined ? 1 : Math.min(Number(digits), most);
}

/**
 * The HTML standard's table model. As in a browser, a span ends with its row group and a hidden cell takes no slot.
 * `slotsUsed` is the count for the page's earlier tables; the sum is held to the `tableSlots` limit.
 */
export function tableGrid(store: NodeStore, table: NodeId, slotsUsed = 0): TableGrid {
  const facts = factsOf(store);
  const groups = rowGroups(facts, table);
  const height = groups.reduce((sum, group) => sum + group.rows.length, 0);
  const rows: NodeId[][] = [];
  let headRows = 0;
  let width = 0;
  for (const group of groups) {
    if (group.name === "thead" && headRows === rows.length) headRows += group.rows.length;
    /** By column: the first row that the cell above no longer covers. */
    const coveredUntil: number[] = [];
    for (const rowElement of group.rows) {
      const y = rows.length;
      const row = coveredUntil.map((until, x) => (until > y ? rows[y - 1][x] : NONE));
      let x = 0;
      for (const cell of shownChildren(facts, rowElement, /^t[dh]$/)) {
        while (row[x]) x++;
        const end = x + (span(facts, cell, "colspan", MOST_COLUMNS_SPANNED) || 1);
        const until = y + (span(facts, cell, "rowspan", MOST_ROWS_SPANNED) || height);
        width = Math.max(width, end);
        if (slotsUsed + width * height > store.limits.tableSlots)
          throw new LimitError("tableSlots", store.limits.tableSlots);
        for (; x < end; x++) {
          // Where two cells overlap, the earlier keeps the slot.
          if (row[x]) continue;
          row[x] = cell;
          coveredUntil[x] = until;
        }
      }
      rows.push(row);
    }
  }
  for (const row of rows) while (row.length < width) row.push(NONE);
  return { rows, headRows };
}
