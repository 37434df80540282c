// The modes "in frameset", "after frameset" and "after after frameset".
import * as Tag from "../../tags.js";
import { skipBlank } from "../blank-text.js";
import { defineMode, type Mode } from "../mode.js";
import type { TreeBuilder } from "../tree-builder.js";
import { startTagInBody } from "./in-body-start-tags.js";

/** Inserts the white space of some text, and drops the rest. */
export function insertOnlyBlank(builder: TreeBuilder, start: number, end: number): void {
  if (skipBlank(builder.scanner.source, start, end) < end) builder.ignore();
  for (let at = start; at < end; at++) at = builder.insertLeadingBlank(at, end);
}

function startTag(builder: TreeBuilder, name: number): void {
  if (name === Tag.HTML) startTagInBody(builder, name);
  else if (name === Tag.NOFRAMES) builder.openText(name);
  else builder.ignore();
}

export const inFrameset: Mode = defineMode({
  text: insertOnlyBlank,
  startTag(builder, name) {
    if (name === Tag.FRAMESET) builder.open(name);
    else if (name === Tag.FRAME) builder.insertEmpty(name);
    else startTag(builder, name);
  },
  endTag(builder, name) {
    if (name !== Tag.FRAMESET || builder.stack.depth === 1) {
      builder.ignore();
      return;
    }
    builder.pop();
    if (builder.context === null && builder.stack.current.tag !== Tag.FRAMESET) builder.switchTo(afterFrameset);
  },
});

const afterFrameset: Mode = defineMode({
  text: insertOnlyBlank,
  startTag,
  endTag(builder, name) {
    if (name === Tag.HTML) builder.switchTo(afterAfterFrameset);
    else builder.ignore();
  },
});

const afterAfterFrameset: Mode = defineMode({
  text(builder, start, end) {
    // White space follows the body's rules here, so it reopens formatting elements.
    for (let at = start; at < end; at++) {
      if (skipBlank(builder.scanner.source, at, end) === at) continue;
      builder.reopenFormatting();
      break;
    }
    insertOnlyBlank(builder, start, end);
  },
  startTag,
  endTag: (builder) => builder.ignore(),
  comment: (builder) => builder.appendLeaf(builder.sink.root),
});
