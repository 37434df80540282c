import type { NodeId } from "@tagmill/tree/internal";
import type { JsonValue } from "../json/json-value.js";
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
  /** Whatever JSON holds. Only an array or an object is of this type once it has been read. */
  Json = 64,
  /** The values of attributes that XPath found: a string list, which may also stand for text, as a node list may. */
  Attributes = 128,
  Markup = Node | Nodes,
  Text = String | Markup | Json | Attributes,
  Scalar = Text | Number | Boolean,
  List = Nodes | Strings | Json | Attributes,
  Any = Scalar | List,
}

const TYPE_NAMES = ["string", "number", "boolean", "node", "node list", "string list", "JSON value", "attribute list"];

export function typeName(type: Type): string {
  return TYPE_NAMES.filter((_, bit) => type & (1 << bit)).join(" or ") || "null";
}

/** Where a value was read, for its language and for errors. */
export interface Origin {
  element: NodeId;
  /** In the page's source; negative if it is not written there. */
  offset: number;
  /** `attribute` for a whole value, of JSON too, or a part that `split` gave; `edited attribute` after `match` or `replace`. */
  from: "text" | "attribute" | "edited attribute";
  /** The name of that attribute. */
  attribute?: string;
  /** For a string: the nodes that it is the text of, or was cut from. */
  markup?: Value;
  /** Whether `string` asked for those nodes' text as it is written. */
  isAsWritten?: boolean;
}

/** The descendants that `without` has taken away. */
export type Omitted = ReadonlySet<NodeId>;

export type Value = { origin: Origin } & (
  | { type: Type.String; text: string }
  | { type: Type.Number; number: number }
  | { type: Type.Boolean; isTrue: boolean }
  | { type: Type.Node; node: NodeId; omitted?: Omitted }
  /** `parent` is the element whose whole content the nodes are, or NONE. */
  | { type: Type.Nodes; nodes: NodeId[]; parent: NodeId; omitted?: Omitted }
  | { type: Type.Strings; texts: string[] }
  | { type: Type.Json; json: JsonValue }
);

export function fromJson(json: JsonValue | undefined, { element, offset }: Origin): Value | null {
  const origin: Origin = { element, offset, from: "attribute" };
  if (typeof json === "string") return { type: Type.String, text: json, origin };
  if (typeof json === "number") return { type: Type.Number, number: json, origin };
  if (typeof json === "boolean") return { type: Type.Boolean, isTrue: json, origin };
  return json ? { type: Type.Json, json, origin } : null;
}

export type Evaluate = (run: Run, scope: NodeId) => Value | null;

/** A checked expression. */
export interface Compiled {
  type: Type;
  evaluate: Evaluate;
  /** For a conversion: the same, but a blank is null and no error. `orelse` has a next choice for it. */
  evaluateUnlessBlank?: Evaluate;
}
