import type { ElementLayout } from "@tagmill/tree";
import type { PageInfo } from "./snapshot.js";

export const FORMAT = "tagmill-snapshot";
export const VERSION = 1;
/** By `Namespace`. */
export const NAMESPACES = [undefined, "svg", "math"] as const;

/** Everything in a layout but its box. Many nodes share one. */
export type Look = Omit<ElementLayout, "box">;

export type SavedNode = {
  /** The parent's place in `nodes`, which is always earlier; -1 for the document. */
  parent: number;
  /** x, y, width and height. */
  box?: number[];
  /** A place in `looks`. */
  look?: number;
} & (
  | { type: "element"; name: string; namespace?: "svg" | "math"; attributes?: Record<string, string> }
  | { type: "text" | "comment"; data: string }
  | { type: "processingInstruction"; target: string; data: string }
  | { type: "doctype"; name: string; publicId: string; systemId: string }
);

/** The nodes are a flat list, because JSON readers and writers overflow their stack on a deep page. */
export interface SavedSnapshot extends PageInfo {
  format: typeof FORMAT;
  version: typeof VERSION;
  url: string;
  encoding: string | null;
  looks: Look[];
  nodes: SavedNode[];
}
