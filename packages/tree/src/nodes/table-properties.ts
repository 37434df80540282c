import type { Element } from "./element.js";
import type { Property } from "./reflection.js";

export interface TableProperties {
  readonly rows?: readonly Element[];
  readonly cells?: readonly Element[];
  readonly tBodies?: readonly Element[];
  readonly tHead?: Element | null;
  readonly tFoot?: Element | null;
  readonly caption?: Element | null;
  readonly rowIndex?: number;
  readonly cellIndex?: number;
}

function childrenNamed(parent: Element, name: string, otherName = name): readonly Element[] {
  return parent.keptList(`${name} ${otherName}`, () =>
    parent.children.filter(({ localName }) => localName === name || localName === otherName),
  );
}

/** The head's rows come first and the foot's last, wherever they are written. */
function rowsOfTable(table: Element): readonly Element[] {
  const parts = [childrenNamed(table, "thead"), childrenNamed(table, "tbody", "tr"), childrenNamed(table, "tfoot")];
  const lists = parts.flat().map((part) => (part.localName === "tr" ? part : childrenNamed(part, "tr")));
  // `rows[index]` in a loop must not join the lists at every turn.
  const known = joined.get(table);
  if (known?.lists.length === lists.length && known.lists.every((list, at) => list === lists[at])) return known.rows;
  const rows = lists.flat();
  joined.set(table, { lists, rows });
  return rows;
}

const joined = /* @__PURE__ */ new WeakMap<Element, { lists: unknown[]; rows: Element[] }>();

function rowIndexOf(row: Element): number {
  const parent = row.parentElement;
  return (parent?.localName === "table" ? parent : parent?.parentElement)?.rows?.indexOf(row) ?? -1;
}

export function tableProperties(): Property[] {
  return [
    ["rows", "table", { get: rowsOfTable }],
    ["rows", "tbody tfoot thead", { get: (group) => childrenNamed(group, "tr") }],
    ["cells", "tr", { get: (row) => childrenNamed(row, "td", "th") }],
    ["tBodies", "table", { get: (table) => childrenNamed(table, "tbody") }],
    ["tHead", "table", { get: (table) => childrenNamed(table, "thead")[0] ?? null }],
    ["tFoot", "table", { get: (table) => childrenNamed(table, "tfoot")[0] ?? null }],
    ["caption", "table", { get: (table) => childrenNamed(table, "caption")[0] ?? null }],
    ["rowIndex", "tr", { get: rowIndexOf }],
    ["cellIndex", "td th", { get: (cell) => cell.parentElement?.cells?.indexOf(cell) ?? -1 }],
  ];
}
