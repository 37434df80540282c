import { ByteWriter, ParquetWriter } from "hyparquet-writer";
import type { ColumnType } from "../job.js";
import { stringifyJson } from "../printing/json.js";
import type { Data } from "../writing/descriptor.js";
import { type Packed, type Packer, UnfitRow } from "./packer.js";
import { type Column, fits, type Row, schemaOf, storedValue, typeOfValues } from "./parquet-columns.js";

type RowGroup = ParquetWriter["row_groups"][number];

/** The footer lists every row group and is written last, so the journal keeps each until then. */
interface State {
  /** With the first group. */
  columns?: Column[];
  /** As JSON, in which a 64-bit integer is `{ "int64": "…" }`. */
  rowGroup?: string;
}

function saveRowGroup(group: RowGroup): string {
  return JSON.stringify(group, (_, value) => (typeof value === "bigint" ? { int64: String(value) } : value));
}

function loadRowGroup(json: string): RowGroup {
  return JSON.parse(json, (_, value) => (value?.int64 === undefined ? value : BigInt(value.int64)));
}

/** Turns a batch's JSON Lines into Parquet, with a row group for each group of pages. */
export class ParquetPacker implements Packer {
  readonly group = { size: 8 * 1024 * 1024, time: 30_000 };
  private readonly buffer = new ByteWriter();
  private rows: Row[] = [];
  /** Settled by the first group. */
  private open?: { columns: Column[]; writer: ParquetWriter };

  /** Without `fields`, each row goes whole into the column `value`. `size` and `states` are those of an earlier run. */
  constructor(
    private readonly fields: [name: string, type?: ColumnType][] | undefined,
    size: number,
    states: unknown[],
  ) {
    const [first] = states as State[];
    if (!first?.columns) return;
    const { writer } = this.begin(first.columns);
    writer.row_groups = (states as State[]).flatMap(({ rowGroup }) => (rowGroup ? loadRowGroup(rowGroup) : []));
    writer.num_rows = writer.row_groups.reduce((sum, { num_rows }) => sum + num_rows, 0n);
    this.buffer.index = 0;
    this.buffer.offset = size;
  }

  private begin(columns: Column[]): NonNullable<typeof this.open> {
    const schema = [{ name: "root", num_children: columns.length }, ...columns.flatMap(schemaOf)];
    this.open = { columns, writer: new ParquetWriter({ writer: this.buffer, schema, statistics: false }) };
    return this.open;
  }

  private settleColumns(): Column[] {
    const own = (this.fields ?? [["value", "json"]]).map(
      ([name, type]): Column => ({ name, type: type ?? typeOfValues(this.rows.map((row) => row[name])) }),
    );
    return [
      { name: "source", type: "text" },
      ...own,
      { name: "truncated", type: "boolean" },
      { name: "warc", type: "warc" },
      { name: "error", type: "text" },
    ];
  }

  private rowOf(line: string): Row {
    const { source, truncated = false, warc, error, ...own } = JSON.parse(line);
    const isWhole = this.fields || error !== undefined || Object.keys(own).join() === "value";
    return { ...(isWhole ? own : { value: own }), source, truncated, warc, error };
  }

  add(text: Data): void {
    const lines = (typeof text === "string" ? text : Buffer.from(text).toString()).split("\n");
    const rows = lines.filter(Boolean).map((line) => this.rowOf(line));
    const columns = this.open?.columns ?? (this.fields ?? []).map(([name, type = "json"]) => ({ name, type }));
    for (const column of columns) {
      const unfit = rows.find((row) => !fits(column, row[column.name]));
      if (!unfit) continue;
      const shown = stringifyJson(unfit[column.name]).slice(0, 60);
      throw new UnfitRow(`the Parquet column "${column.name}" has the type ${column.type}, and cannot hold ${shown}`);
    }
    for (const row of rows) this.rows.push(row);
  }

  private takeBytes(): Uint8Array {
    const bytes = this.buffer.getBytes().slice();
    this.buffer.index = 0;
    return bytes;
  }

  async flush(): Promise<Packed> {
    if (this.rows.length === 0) return { bytes: new Uint8Array() };
    const isFirst = !this.open;
    const { columns, writer } = this.open ?? this.begin(this.settleColumns());
    const rows = this.rows.splice(0);
    const columnData = columns.map((column) => ({
      name: column.name,
      data: rows.map((row) => storedValue(column, Object.hasOwn(row, column.name) ? row[column.name] : null)),
      offsetIndex: false,
    }));
    writer.write({ columnData, rowGroupSize: rows.length });
    const state: State = {
      columns: isFirst ? columns : undefined,
      rowGroup: saveRowGroup(writer.row_groups.at(-1) as RowGroup),
    };
    return { bytes: this.takeBytes(), state };
  }

  async trailer(): Promise<Uint8Array> {
    (this.open ?? this.begin(this.settleColumns())).writer.finish();
    return this.takeBytes();
  }
}
