import { normalize } from "@tagmill/normalizer";
import { parse, type Repair, type RepairPolicy, sniffEncoding } from "@tagmill/tree";
import { type DiffPart, diffParts } from "./diff-parts.js";
import { type PackedList, pack } from "./packed-list.js";
import { type TreeRows, treeRows } from "./tree.js";

export type Repairs =
  | { shown: "diff"; parts: PackedList<DiffPart>; log: PackedList<Repair> }
  | { shown: "policies"; policies: Record<RepairPolicy, PolicyResult> };

export interface PolicyResult {
  tree: TreeRows;
  log: PackedList<Repair>;
}

function applyPolicy(html: string, repair: RepairPolicy): PolicyResult {
  const log: Repair[] = [];
  const tree = treeRows(parse(html, { repair, onRepair: (entry) => log.push(entry) }));
  return { tree, log: pack(log.sort((a, b) => a.offset - b.offset)) };
}

export function repairs({ html, shown }: { html: string; shown: Repairs["shown"] }): Repairs {
  if (shown === "diff") {
    const mended = normalize(html);
    return { shown, parts: pack(diffParts(html, mended.html, mended.edits)), log: pack(mended.repairs) };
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
