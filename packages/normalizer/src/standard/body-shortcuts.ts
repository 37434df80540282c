import { TextMode } from "@tagmill/tokenizer";
import { Decoding, TokenKind } from "@tagmill/tokenizer/internal";
import { Category, isIn } from "../categories.js";
import { NO_NODE } from "../sink.js";
import * as Tag from "../tags.js";
import { heldName, heldNode, hold, holdOn, isHeld, MOST_HELD, stackHeld } from "./held-elements.js";
import { inBody } from "./modes/in-body.js";
import { isPlainEndTag } from "./modes/in-body-end-tags.js";
import { Rule, START_RULES } from "./modes/in-body-start-tags.js";
import { inCell } from "./modes/in-table-parts.js";
import type { OpenElement } from "./open-elements.js";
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
 * Nine tokens in ten need no repair: text or a comment is appended, a start tag opens an element, an end tag closes
 * the current one. This takes such tokens for as long as they come, doing what the rules for the body would do, and
 * returns the kind of the first token that needs those rules.
 */
export function takeShortcuts(builder: TreeBuilder): TokenKind {
  const { scanner, sink, stack, held } = builder;
  const { source, offset: sourceOffset } = scanner;
  let level = 0;
  let kind: TokenKind;
  holdOn(held, stack.current);
  for (;;) {
    kind = scanner.next();
    const { name, offset, start, end } = scanner;
    const parent = heldNode(held, level);
    if (kind === TokenKind.Text) {
      if (scanner.source.charCodeAt(start) === 0) break;
      sink.insertText(parent, NO_NODE, offset + start, offset + end, Decoding.Body);
    } else if (kind === TokenKind.EndTag) {
      if (name !== heldName(held, level)) break;
      if (level > 0) level--;
      else if (!popsWithoutRepair(builder)) break;
      sink.closeElement(parent, offset + end);
    } else if (kind === TokenKind.StartTag) {
      const rule: Rule = START_RULES.of(name);
      // Another offset means another source: that of a tag that was cut between chunks.
      if (level === MOST_HELD || stack.depth + level >= builder.deepest || offset !== sourceOffset) break;
      if (rule !== Rule.Ordinary && !opensWithoutRepair(builder, rule, name, level)) break;
      const node = sink.appendElement(parent, name, scanner);
      if (rule !== Rule.Void) hold(held, ++level, node, name, start, end, offset);
    } else if (kind !== TokenKind.Comment) break;
    else if (!builder.dropsComments) sink.insert(parent, sink.createLeaf(kind, scanner), NO_NODE);
  }
  stackHeld(builder, level, source);
  return kind;
}

/** Takes the current element off the stack, if that is all its end tag does. */
function popsWithoutRepair({ stack, formatting, held }: TreeBuilder): boolean {
  const { current } = stack;
  if (!isPlainParent(current.below as OpenElement)) return false;
  if (current.formatting !== null) {
    if (!formatting.endsWith(current.formatting)) return false;
    formatting.remove(current.formatting);
  } else if (!isPlainEndTag(current.tag)) return false;
  stack.pop();
  holdOn(held, stack.current);
  return true;
}

function opensWithoutRepair(
  { stack, formatting, held }: TreeBuilder,
  rule: Rule,
  name: number,
  level: number,
): boolean {
  if (rule === Rule.Void) return true;
  if (rule === Rule.Anchor || rule === Rule.Formatting)
    return !isHeld(held, level, name) && formatting.find(name) === null;
  if (isHeld(held, level, Tag.P) || stack.find(Tag.P) !== null) return false;
  if (rule === Rule.Item) return heldName(held, level) === Tag.UL || heldName(held, level) === Tag.OL;
  return rule === Rule.Block || (rule === Rule.Heading && !isIn(Category.Heading, heldName(held, level)));
}
