import { NONE, type NodeId } from "@tagmill/tree/internal";
import type { OutputBudget } from "../facts/output-budget.js";
import type { TreeFacts } from "../facts/tree-facts.js";
import type { TableGrid } from "./grid.js";

/** The rows of the `thead`; without one, the rows at the top that hold only `th` and empty cells. */
export function countHeaderRows(facts: TreeFacts, { rows, headRows }: TableGrid, texts: string[][]): number {
  if (headRows > 0) return headRows;
  const isHeading = (cell: NodeId): boolean =>
    facts.tagName(cell) === "th" && !/^row/i.test(facts.attribute(cell, "scope") ?? "");
  const isHeader = (row: NodeId[], y: number): boolean => {
    // One cell across the table, below the column names, heads a section of the body.
    if (y > 0 && row.length > 1 && row[0] === row[row.length - 1]) return false;
    // An empty cell beside one heading is a missing value, unless it is the corner.
    const lastHeading = row.findLastIndex(isHeading);
    if (lastHeading < 0 || (lastHeading === 0 && row.length > 1)) return false;
    return row.every((cell, x) => isHeading(cell) || texts[y][x] === "");
  };
  const count = rows.findIndex((row, y) => !isHeader(row, y));
  return count < 0 ? Math.min(rows.length, 1) : count;
}

/** A name for each column, none empty and no two alike. Stacked headers are joined from the top down. */
export function columnNames(grid: TableGrid, texts: string[][], headerRows: number, budget: OutputBudget): string[] {
  const { rows } = grid;
  const names = (rows[0] ?? []).map((_, x) => {
    const parts: string[] = [];
    for (let y = 0; y < headerRows; y++) {
      const isNewCell = rows[y][x] !== NONE && rows[y][x] !== rows[y - 1]?.[x];
      if (isNewCell && texts[y][x] !== "") parts.push(texts[y][x].replaceAll("\n", " "));
    }
    return budget.own(parts.join(" / ") || `column ${x + 1}`);
  });
  const taken = new Set(names);
  const counts = new Map<string, number>();
  return names.map((name) => {
    let count = (counts.get(name) ?? 0) + 1;
    while (count > 1 && taken.has(`${name} ${count}`)) count++;
    counts.set(name, count);
    return count === 1 ? name : `${name} ${count}`;
  });
}
