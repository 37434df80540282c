import type { ReactNode } from "react";
import { TableVirtuoso } from "react-virtuoso";
import { sourceEditor } from "../editor/source-editor.js";
import type { Cell, Grid } from "../tasks/grid.js";
import { itemAt } from "../tasks/packed-list.js";
import type { Span } from "../tasks/spans.js";
import { counted } from "./counted.js";
import { Warnings } from "./view-frame.js";

export function LineButton({ span }: { span: Span }): ReactNode {
  return (
    <button type="button" className="link-button" onClick={() => sourceEditor.reveal(span)}>
      line {sourceEditor.lineAt(span[0])}
    </button>
  );
}

function kindOf(cell: Cell): string {
  return cell === null ? "null" : typeof cell;
}

export function GridTable({ label, grid: { columns, hiddenColumns, rows } }: { label: string; grid: Grid }): ReactNode {
  const hasLines = Boolean(itemAt(rows, 0)?.span);
  const places = columns.map((_, place) => place);
  const header = (): ReactNode => (
    <tr>
      <th scope="col">{hasLines ? "source" : "row"}</th>
      {places.map((place) => (
        <th key={place} scope="col">
          {columns[place]}
        </th>
      ))}
    </tr>
  );
  const cells = (index: number): ReactNode => {
    const { cells, span } = itemAt(rows, index) ?? { cells: [], span: null };
    return (
      <>
        <td className="place">{span ? <LineButton span={span} /> : index + 1}</td>
        {places.map((place) => (
          <td key={place} className={`cell-${kindOf(cells[place])}`}>
            {String(cells[place])}
          </td>
        ))}
      </>
    );
  };
  return (
    <>
      <Warnings warnings={hiddenColumns > 0 ? [`The downloads have ${counted(hiddenColumns, "more column")}.`] : []} />
      <TableVirtuoso
        className="grid"
        role="region"
        aria-label={label}
        totalCount={rows.length}
        fixedHeaderContent={header}
        itemContent={cells}
      />
    </>
  );
}
