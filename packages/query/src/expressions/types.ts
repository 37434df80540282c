import type { NodeId } from "@tagmill/tree/internal";
import type { Run } from "./run.js";

/** What an expression may give, as a set of bits. Null belongs to every type. */
export const enum Type {
  Null = 0,
  String = 1,
  Number = 2,
  Boolean = 4,
  Node = 8,
  Nodes = 16,
  Strings = 32,
  Markup = Node | Nodes,
  Text = String | Markup,
  Scalar = Text | Number | Boolean,
  List = Nodes | Strings,
  Any = Scalar | List,
}

const TYPE_NAMES = ["string", "number", "boolean", "node", "node list", "string list"];

export function typeName(type: Type): string {
  return TYPE_NAMES.filter((_, bit) => type & (1 << bit)).join(" or ") || "null";
}

/** Where a value was read, for its language and for errors. */
export interface Origin {
  element: NodeId;
  /** In the page's source; negative if it is not written there. */
  offset: number;
  /** `attribute` for a whole value or a part that `split` gave; `edited attribute` after `match` or `replace`. */
  from: "text" | "attribute" | "edited attribute";
}

export type Value = { origin: Origin } & (
  | { type: Type.String; text: string }
  | { type: Type.Number; number: number }
  | { type: Type.Boolean; isTrue: boolean }
  | { type: Type.Node; node: NodeId }
  /** `parent` is the element whose whole content the nodes are, or NONE. */
  | { type: Type.Nodes; nodes: NodeId[]; parent: NodeId }
  | { type: Type.Strings; texts: string[] }
);

export type Evaluate = (run: Run, scope: NodeId) => Value | null;

/** A checked expression. */
export interface Compiled {
  type: Type;
  evaluate: Evaluate;
}
