import { buildNearestTree, buildSplitTree, reportingTo } from "@tagmill/normalizer/internal";
import type { RepairSupport } from "./tree-parser.js";

const mend: RepairSupport["mend"] = (source, sink, options, context, log) => {
  const { store } = sink;
  const { repair, scripting, dropComments, dropEmptyCopies, onRepair } = options;
  const shared = { scripting, context, dropComments, limits: store.limits };
  const removeId = (copy: number): void => store.removeAttribute(copy, store.names.find("id"));
  if (repair === "split") buildSplitTree(source, sink, { ...shared, dropEmptyCopies, log, removeId });
  else buildNearestTree(source, sink, { ...shared, onRepair });
};

export const REPAIR_SUPPORT: RepairSupport = { mend, reportingTo };
