import { Failure } from "../failure.js";
import type { Program } from "../job.js";
import type { Packing } from "../printing/formats.js";
import { type Layout, ownName } from "../printing/layout.js";
import type { Outcome } from "../tasks/outcome.js";
import { loadJob } from "../tasks/request.js";
import { layoutOf, type Task } from "../tasks/task.js";
import type { Data } from "../writing/descriptor.js";
import type { Entry } from "./journal.js";
import { GzipPacker, type Packed, type Packer, PlainPacker } from "./packer.js";

/** Takes an output's next bytes, and the entries of the pages in them. */
export type Store = (packed: Packed, entries: Entry[]) => void | Promise<void>;

/** What an earlier run left in an output. */
export interface Begun {
  size: number;
  states: unknown[];
}

export function checkPacking(packing: Packing, { request }: Task): void {
  if (packing === "parquet" && !request.format.startsWith("json")) {
    throw new Failure(`Parquet is made from the fields of JSON, so it cannot hold the format ${request.format}`);
  }
}

async function createPacker(packing: Packing, { request }: Task, program: Program, begun: Begun): Promise<Packer> {
  if (packing !== "parquet") return packing === "gzip" ? new GzipPacker() : new PlainPacker();
  const { ParquetPacker } = await import("./parquet-packer.js");
  // A job that has both formats keeps its columns for JSON Lines, and may give one value under `json`.
  const hasRows = request.format === "jsonl" || !(await loadJob(request.job)).formats.includes("jsonl");
  const columns = hasRows ? program.columns : undefined;
  return new ParquetPacker(
    columns?.map((name) => [ownName(name), program.columnTypes?.[name]]),
    begun.size,
    begun.states,
  );
}

/** The one output of many pages. It gathers them into groups, and packs one group while the next fills. */
export class SharedOutput {
  private entries: Entry[] = [];
  private groupSize = 0;
  private timer?: NodeJS.Timeout;
  private storing: Promise<void> = Promise.resolve();

  private constructor(
    private readonly layout: Layout,
    private readonly packer: Packer,
    private readonly store: Store,
    private size: number,
  ) {}

  static async open(
    packing: Packing,
    task: Task,
    program: Program,
    store: Store,
    begun: Begun = { size: 0, states: [] },
  ): Promise<SharedOutput> {
    const layout = await layoutOf(task, program);
    const output = new SharedOutput(layout, await createPacker(packing, task, program, begun), store, begun.size);
    if (begun.size === 0 && layout.header() !== "") await output.add(layout.header());
    return output;
  }

  write(outcome: Outcome, entry?: Entry): Promise<void> {
    const { error, body = "" } = outcome;
    return this.add(error === undefined ? body : this.layout.error(outcome, error), entry);
  }

  private async add(text: Data, entry?: Entry): Promise<void> {
    const { size, time } = this.packer.group;
    this.packer.add(text);
    if (entry) this.entries.push(entry);
    this.groupSize += text.length;
    if (this.groupSize < size) {
      this.timer ??= setTimeout(() => this.flush(), time);
      return;
    }
    const earlier = this.storing;
    this.flush();
    await (size === 0 ? this.storing : earlier);
  }

  private flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.groupSize = 0;
    const entries = this.entries.splice(0);
    this.storing = Promise.all([this.packer.flush(), this.storing]).then(([packed]) => {
      this.size += packed.bytes.length;
      return this.store(packed, entries);
    });
    // The next to wait for it hears of its fault.
    this.storing.catch(() => {});
  }

  async close(): Promise<void> {
    this.flush();
    await this.storing;
    await this.store({ bytes: await this.packer.trailer(this.size) }, []);
  }
}
