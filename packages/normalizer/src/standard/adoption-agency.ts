import { Category } from "../categories.js";
import { NO_NODE } from "../sink.js";
import type { FormattingEntry } from "./formatting-elements.js";
import type { OpenElement } from "./open-elements.js";
import type { TreeBuilder } from "./tree-builder.js";

const MOST_ROUNDS = 8;
const MOST_COPIES_BETWEEN = 3;

/** The rule for "any other end tag" in the body. */
export function closeOrdinaryElement(builder: TreeBuilder, name: number): void {
  builder.closeOrIgnore(builder.stack.findFrom(builder.stack.current.specialFloor, name));
}

/** The adoption agency algorithm: closes a formatting element, splitting it around the blocks that it crosses. */
export function closeFormattingElement(builder: TreeBuilder, name: number): void {
  const { stack, formatting } = builder;
  if (stack.current.tag === name && stack.current.formatting === null) {
    builder.pop();
    return;
  }
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const entry = formatting.find(name);
    if (entry === null) {
      closeOrdinaryElement(builder, name);
      return;
    }
    const { element } = entry;
    if (!element.isOpen) {
      formatting.remove(entry);
      return;
    }
    if (element.height < stack.current.scopeFloor) {
      if (builder.closing === name) builder.ignore();
      return;
    }
    if (element.height > stack.current.specialFloor) {
      builder.popThrough(element);
      formatting.remove(entry);
      return;
    }
    let block = element.above as OpenElement;
    while (!block.is(Category.Special)) block = block.above as OpenElement;
    splitAround(builder, entry, block);
  }
}

function splitAround(builder: TreeBuilder, entry: FormattingEntry, block: OpenElement): void {
  const { stack, formatting, sink } = builder;
  const { element } = entry;
  builder.repairs?.crossed(element, block);
  let bookmark: FormattingEntry | null = null;
  let outermost = block.node;
  sink.remove(outermost);
  let count = 0;
  for (let between = block.below as OpenElement; between !== element; between = between.below as OpenElement) {
    sink.closeElement(between.node, block.offset);
    if (++count > MOST_COPIES_BETWEEN && between.formatting !== null) formatting.remove(between.formatting);
    if (between.formatting === null) {
      stack.remove(between);
      continue;
    }
    between.node = builder.copy(between, block.offset);
    bookmark ??= between.formatting;
    sink.insert(between.node, outermost, NO_NODE);
    outermost = between.node;
  }
  builder.insertNode(outermost, element.below as OpenElement);

  sink.closeElement(element.node, block.offset);
  element.node = builder.copy(element, block.offset);
  sink.moveChildren(block.node, element.node);
  sink.insert(block.node, element.node, NO_NODE);
  if (bookmark !== null) formatting.moveAfter(entry, bookmark);
  stack.moveAbove(element, block);
}
