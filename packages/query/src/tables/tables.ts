import type { Element, ParentNode } from "@tagmill/tree";
import { idOf, NONE, type NodeId, storeOf } from "@tagmill/tree/internal";
import { OutputBudget } from "../facts/output-budget.js";
import { cellText } from "../facts/readable-text.js";
import { childElementsOf, nearest, parentElement } from "../facts/relations.js";
import { factsOf, type TreeFacts } from "../facts/tree-facts.js";
import { inOrder } from "../json/key-order.js";
import { bindSelector, type Selector } from "../selectors/selector.js";
import { type TableGrid, tableGrid } from "./grid.js";
import { columnNames, countHeaderRows } from "./headers.js";

export interface Table {
  /** Its place among all the tables under the root, from 0. */
  index: number;
  caption: string | null;
  /** How many of `rows` are headers. */
  headerRows: number;
  /** A name for each column: its headers from the top down, joined by " / ". None is empty and no two are alike. */
  columns: string[];
  /** The text of every slot, header rows included. All rows are equally long. */
  rows: string[][];
  /** Not enumerable, so that a table is plain JSON. It keeps the page alive; the other values do not. */
  readonly element: Element;
}

export interface TableOptions {
  /** Reads only the tables that match, and the outermost tables inside other elements that match. */
  selector?: string | Selector;
  /** How many rows name the columns, whatever their markup is. */
  headerRows?: number;
  /** How many rows at the top to leave out, such as a title above the headers. */
  skipRows?: number;
}

function chooser(facts: TreeFacts, root: NodeId, selector: string | Selector | undefined): (table: NodeId) => boolean {
  if (selector === undefined) return () => true;
  const chosen = new Set(bindSelector(facts.store, selector).find(root, false, true));
  const findAround = nearest(facts.store, parentElement, (at) => chosen.has(at) || facts.tagName(at) === "table");
  return (table) => {
    if (chosen.has(table)) return true;
    const around = findAround(parentElement(facts.store, table));
    return around !== NONE && facts.tagName(around) !== "table";
  };
}

class TableReader {
  private readonly budget: OutputBudget;
  private readonly texts = new Map<NodeId, string>();

  constructor(
    private readonly facts: TreeFacts,
    private readonly options: TableOptions,
  ) {
    this.budget = new OutputBudget(facts.store);
  }

  read(table: NodeId, index: number, whole: TableGrid): Table {
    const { facts, budget } = this;
    const { skipRows = 0, headerRows: given } = this.options;
    const grid = { rows: whole.rows.slice(skipRows), headRows: Math.max(0, whole.headRows - skipRows) };
    const rows = grid.rows.map((row) => row.map((cell) => this.textOf(cell)));
    const headerRows = given === undefined ? countHeaderRows(facts, grid, rows) : Math.min(given, rows.length);
    const caption = childElementsOf(facts.store, table).find((child) => facts.tagName(child) === "caption");
    const plain = {
      index,
      caption: caption === undefined ? null : this.textOf(caption),
      headerRows,
      columns: columnNames(grid, rows, headerRows, budget),
      rows,
    };
    return Object.defineProperty(plain, "element", { value: facts.store.handle(table) }) as Table;
  }

  private textOf(cell: NodeId): string {
    if (cell === NONE) return "";
    let text = this.texts.get(cell);
    if (text !== undefined) this.budget.spend(text.length);
    else {
      text = this.budget.own(this.facts.once(cellText)(cell));
      this.texts.set(cell, text);
    }
    return text;
  }
}

/** The tables under `root`, and `root` if it is one, in document order. Cells stay text, as they are written. */
export function tables(root: ParentNode, options: TableOptions = {}): Table[] {
  for (const name of ["headerRows", "skipRows"] as const) {
    const count = options[name] ?? 0;
    if (!Number.isInteger(count) || count < 0)
      throw new RangeError(`${name} must be a whole number from 0, not ${count}`);
  }
  const store = storeOf(root);
  const facts = factsOf(store);
  const isChosen = chooser(facts, idOf(root), options.selector);
  const inside = bindSelector(store, "table").find(idOf(root), false, false);
  let slots = 0;
  const grids = [idOf(root), ...inside]
    .filter((element) => facts.tagName(element) === "table")
    .flatMap((table, index) => {
      if (!isChosen(table)) return [];
      const grid = tableGrid(store, table, slots);
      slots += grid.rows.length * (grid.rows[0]?.length ?? 0);
      return { table, index, grid };
    });
  const reader = new TableReader(facts, options);
  return grids.map(({ table, index, grid }) => reader.read(table, index, grid));
}

/** The rows below a table's headers, each as an object by column name. JSON writes it in the order of the columns. */
export function tableRecords({ columns, rows, headerRows }: Table): Record<string, string>[] {
  return rows.slice(headerRows).map((row) => inOrder(columns.map((name, x) => [name, row[x]])));
}
