import { Namespace, NameValues } from "@tagmill/tokenizer/internal";
import { CATEGORIES } from "../categories.js";
import type { SinkNode } from "../sink.js";
import * as Tag from "../tags.js";
import { OpenElement } from "./open-elements.js";
import type { TreeBuilder } from "./tree-builder.js";

// Elements that shortcuts have opened, as plain numbers. Most are closed again before any rule looks at the stack of
// open elements, and so never need an entry there. Level 0 stands for the top of that stack.

export const MOST_HELD = 63;

const enum Field {
  Node,
  Name,
  /** The `MARKS` of this element and of the held ones around it. */
  Marks,
  /** Its start tag, in the scanner's source. */
  Start,
  End,
  /** Where that is in the input. */
  Offset,
  Size = 8,
}

/** A bit for each element that a start tag may have to look for: `p` and the formatting elements. */
const MARKS = new NameValues(
  ..."p a b big code em font i s small strike strong tt u"
    .split(" ")
    .map((name, bit): [number, string] => [1 << bit, name]),
);

/** Nothing is held between two calls of `takeShortcuts`. */
export type Held = Int32Array;

export function createHeld(): Held {
  return new Int32Array((MOST_HELD + 1) * Field.Size);
}

export function holdOn(held: Held, { node, tag }: OpenElement): void {
  held[Field.Node] = node;
  held[Field.Name] = tag;
}

export function hold(
  held: Held,
  level: number,
  node: SinkNode,
  name: number,
  start: number,
  end: number,
  offset: number,
): void {
  const record = level * Field.Size;
  held[record + Field.Node] = node;
  held[record + Field.Name] = name;
  held[record + Field.Marks] = held[record - Field.Size + Field.Marks] | MARKS.of(name);
  held[record + Field.Start] = start;
  held[record + Field.End] = end;
  held[record + Field.Offset] = offset + start;
}

export function heldNode(held: Held, level: number): SinkNode {
  return held[level * Field.Size + Field.Node];
}

export function heldName(held: Held, level: number): number {
  return held[level * Field.Size + Field.Name];
}

/** Whether a `p` or a formatting element of this name is held at `level` or below. */
export function isHeld(held: Held, level: number, name: number): boolean {
  return (held[level * Field.Size + Field.Marks] & MARKS.of(name)) !== 0;
}

/** Gives the held elements their entries. The formatting elements among them were read from `source`. */
export function stackHeld({ stack, formatting, held }: TreeBuilder, levels: number, source: string): void {
  for (let record = Field.Size; record <= levels * Field.Size; record += Field.Size) {
    const name = held[record + Field.Name];
    const offset = held[record + Field.Offset];
    const element = new OpenElement(held[record + Field.Node], name, Namespace.Html, CATEGORIES.of(name), offset);
    stack.push(element);
    if (name === Tag.P || MARKS.of(name) === 0) continue;
    formatting.push(element, { source, start: held[record + Field.Start], end: held[record + Field.End] });
  }
}
