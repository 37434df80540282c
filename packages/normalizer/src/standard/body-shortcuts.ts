import { Decoding, Namespace, TextMode, TokenKind } from "@tagmill/tokenizer";
import { CATEGORIES } from "../categories.js";
import { NO_NODE } from "../sink.js";
import * as Tag from "../tags.js";
import { inBody } from "./modes/in-body.js";
import { isPlainEndTag } from "./modes/in-body-end-tags.js";
import { Rule, START_RULES } from "./modes/in-body-start-tags.js";
import { inCell } from "./modes/in-table-parts.js";
import { OpenElement } from "./open-elements.js";
import type { TreeBuilder } from "./tree-builder.js";

/** Rules out SVG and MathML, a template, and the root that stands in for a fragment's context. */
function isPlainParent({ tag }: OpenElement): boolean {
  return tag !== 0 && tag !== Tag.TEMPLATE && tag !== Tag.HTML;
}

/** Whether the builder is in a page's ordinary flow, with nothing pending and nobody asking about repairs. */
export function canTakeShortcuts(builder: TreeBuilder): boolean {
  const { mode, scanner } = builder;
  return (
    (mode === inBody || mode === inCell) &&
    isPlainParent(builder.stack.current) &&
    !builder.framesetOk &&
    !builder.skipsNewline &&
    !scanner.allowsCdata &&
    scanner.textMode === TextMode.Data &&
    builder.repairs === undefined &&
    builder.formatting.firstToReopen() === null
  );
}

/**
 * Nine tokens in ten need no repair: text is appended, a start tag opens an element, an end tag closes the current
 * one. This takes such tokens for as long as they come, doing what the rules for the body would do, and returns the
 * kind of the first token that needs those rules.
 */
export function takeShortcuts(builder: TreeBuilder): TokenKind {
  const { scanner, sink, stack, formatting, deepest } = builder;
  const { Text, StartTag, EndTag } = TokenKind;
  const { Html } = Namespace;
  const { Body } = Decoding;
  const startRules = START_RULES;
  const categories = CATEGORIES;
  for (;;) {
    const kind = scanner.next();
    const { current } = stack;
    const { name, offset, start, end } = scanner;
    if (kind === Text) {
      if (scanner.source.charCodeAt(start) === 0) return kind;
      sink.insertText(current.node, NO_NODE, offset + start, offset + end, Body);
    } else if (kind === EndTag) {
      if (name !== current.tag || !isPlainParent(current.below as OpenElement)) return kind;
      if (current.formatting !== null) {
        if (!formatting.endsWith(current.formatting)) return kind;
        formatting.remove(current.formatting);
      } else if (!isPlainEndTag(name)) return kind;
      sink.closeElement(current.node, offset + end);
      stack.pop();
    } else if (kind === StartTag) {
      const rule: Rule = startRules.of(name);
      if (stack.depth >= deepest || (rule !== Rule.Ordinary && !opensWithoutRepair(builder, rule, name))) return kind;
      const node = sink.appendElement(current.node, name, scanner);
      if (rule === Rule.Void) continue;
      const element = new OpenElement(node, name, Html, categories.of(name), offset + start);
      stack.push(element);
      if (rule === Rule.Anchor || rule === Rule.Formatting) formatting.push(element, scanner);
    } else return kind;
  }
}

function opensWithoutRepair({ stack, formatting }: TreeBuilder, rule: Rule, name: number): boolean {
  switch (rule) {
    case Rule.Formatting:
    case Rule.Void:
      return true;
    case Rule.Anchor:
      return formatting.find(name) === null;
    case Rule.Block:
      return stack.find(Tag.P) === null;
    case Rule.Item:
      return stack.find(Tag.P) === null && (stack.current.tag === Tag.UL || stack.current.tag === Tag.OL);
    default:
      return false;
  }
}
