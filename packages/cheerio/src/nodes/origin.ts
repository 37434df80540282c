import type { NodeStore } from "@tagmill/tree/internal";
import type { Document } from "./node-types.js";

/** How a tree was parsed, as far as its nodes' fields show it. */
export interface Origin {
  /** Parsed under the `xml` option, and not by the HTML standard. */
  isLoose?: boolean;
  isXml?: boolean;
  hasStarts?: boolean;
  hasEnds?: boolean;
  hasLocations?: boolean;
  mode?: Document["x-mode"];
}

const origins = new WeakMap<NodeStore, Origin>();
const STANDARD: Origin = {};

export function originOf(store: NodeStore): Origin {
  return origins.get(store.home ?? store) ?? STANDARD;
}

export function setOrigin(store: NodeStore, origin: Origin): void {
  origins.set(store, origin);
}
