import { normalize } from "@tagmill/normalizer";
import { parse, type Repair, type RepairPolicy, sniffEncoding } from "@tagmill/tree";
import { type Diff, diffOf } from "./diff.js";
import { mendFinder } from "./mends.js";
import { type PlacedList, packPlaced } from "./packed-list.js";
import type { Span } from "./spans.js";
import { type TreeRows, treeRows } from "./tree.js";

export interface LogRow extends Repair {
  /** Where the diff shows it. */
  diffSpan?: Span;
}

export type Repairs =
  | { shown: "diff"; diff: Diff; log: PlacedList<LogRow> }
  | { shown: "policies"; policies: Record<RepairPolicy, PolicyResult> };

export interface PolicyResult {
  tree: TreeRows;
  log: PlacedList<LogRow>;
}

/** A tag, or the start of a text. */
const SUBJECT = /<[^>]{0,400}>?|[^<\n]{0,400}/y;

function logOf(html: string, rows: LogRow[]): PlacedList<LogRow> {
  const spanFrom = (offset: number): Span => {
    SUBJECT.lastIndex = offset;
    return [offset, offset + (SUBJECT.exec(html)?.[0].length ?? 0)];
  };
  return packPlaced(rows.map((row) => [row, spanFrom(row.offset)]));
}

function applyPolicy(html: string, repair: RepairPolicy): PolicyResult {
  const log: Repair[] = [];
  const tree = treeRows(parse(html, { repair, onRepair: (entry) => log.push(entry) }));
  return {
    tree,
    log: logOf(
      html,
      log.sort((a, b) => a.offset - b.offset),
    ),
  };
}

export function repairs({ html, shown }: { html: string; shown: Repairs["shown"] }): Repairs {
  if (shown === "diff") {
    const mended = normalize(html);
    const { diff, editSpans } = diffOf(html, mended.edits);
    const editOf = mendFinder(html, mended.edits);
    const rows = mended.repairs.map((repair) => ({ ...repair, diffSpan: editSpans[editOf(repair)] }));
    return { shown, diff, log: logOf(html, rows) };
  }
  const policies = {
    standard: applyPolicy(html, "standard"),
    split: applyPolicy(html, "split"),
    nearest: applyPolicy(html, "nearest"),
  };
  return { shown, policies };
}

export function mendedFile({ html }: { html: string }): Blob {
  const bytes = new TextEncoder().encode(normalize(html).html);
  // The file is UTF-8 whatever its <meta> says, and a byte order mark overrules that.
  return new Blob([sniffEncoding(bytes) === "UTF-8" ? "" : "\ufeff", bytes], { type: "text/html" });
}
