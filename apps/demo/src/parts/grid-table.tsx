import { type ReactNode, use } from "react";
import { TableVirtuoso } from "react-virtuoso";
import { excerpt } from "../tasks/excerpt.js";
import type { Cell, Grid } from "../tasks/grid.js";
import { itemAt } from "../tasks/packed-list.js";
import type { Span } from "../tasks/spans.js";
import { ResultSource, useReveal } from "./choosing.js";
import { counted } from "./counted.js";
import { useSection } from "./sections.js";
import { Warnings } from "./view-frame.js";
import { WholeValueButton } from "./whole-value.js";

export function LineButton({ span }: { span: Span }): ReactNode {
  const reveal = useReveal();
  return (
    <button type="button" className="link-button" onClick={() => reveal(span)}>
      line {use(ResultSource)?.lineAt(span[0]).number}
    </button>
  );
}

/** A value on one line, which leads to its source if it has one. */
export function Value({ name, value, span }: { name: string; value: Cell; span?: Span | null }): ReactNode {
  const reveal = useReveal();
  const text = excerpt(String(value));
  return (
    <span className={`value cell-${value === null ? "null" : typeof value}`}>
      {span && text ? (
        <button
          type="button"
          className="clipped sourced"
          dir="auto"
          title="Show it in the source"
          onClick={() => reveal(span)}
        >
          {text}
        </button>
      ) : (
        <span className="clipped" dir="auto">
          {text}
        </span>
      )}
      <WholeValueButton name={name} text={String(value)} />
    </span>
  );
}

export function GridTable({ label, grid: { columns, hiddenColumns, rows } }: { label: string; grid: Grid }): ReactNode {
  const { first, length, pager } = useSection(rows.length);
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
    const { cells, span, cellSpans } = itemAt(rows, index) ?? { cells: [] };
    return (
      <>
        <td className="place">{span ? <LineButton span={span} /> : !hasLines && index + 1}</td>
        {places.map((place) => (
          <td key={place}>
            <Value name={columns[place]} value={cells[place] ?? null} span={cellSpans?.[place]} />
          </td>
        ))}
      </>
    );
  };
  return (
    <>
      <Warnings warnings={hiddenColumns > 0 ? [`The downloads have ${counted(hiddenColumns, "more column")}.`] : []} />
      <TableVirtuoso
        key={first}
        className="grid"
        role="region"
        aria-label={label}
        totalCount={length}
        fixedHeaderContent={header}
        itemContent={(index) => cells(first + index)}
      />
      {pager}
    </>
  );
}
