import type { RepairPolicy } from "@tagmill/tree";

export const POLICY_NAMES: Record<RepairPolicy, string> = { standard: "standard", split: "split", nearest: "nearest" };

export const POLICY_RULES: Record<RepairPolicy, string> = {
  standard: "The tree that a browser builds",
  split: "Pairs tags, splits crossed ones",
  nearest: "Closes to the nearest match",
};
