// The modes "after body" and "after after body".
import * as Tag from "../../tags.js";
import { skipBlank } from "../blank-text.js";
import { defineMode, type Mode } from "../mode.js";
import type { OpenElement } from "../open-elements.js";
import type { TreeBuilder } from "../tree-builder.js";
import { inBody, textInBody } from "./in-body.js";
import { startTagInBody } from "./in-body-start-tags.js";

function reopenBody(builder: TreeBuilder): Mode {
  builder.repairs?.afterBody();
  return builder.switchTo(inBody);
}

function text(builder: TreeBuilder, start: number, end: number): void {
  if (skipBlank(builder.scanner.source, start, end) < end) reopenBody(builder);
  textInBody(builder, start, end);
}

function startTag(builder: TreeBuilder, name: number): void {
  if (name !== Tag.HTML) reopenBody(builder);
  startTagInBody(builder, name);
}

export const afterBody: Mode = defineMode({
  text,
  startTag,
  endTag(builder, name) {
    if (name !== Tag.HTML) reopenBody(builder).endTag(builder, name);
    else if (builder.context !== null) builder.ignore();
    else builder.switchTo(afterAfterBody);
  },
  comment: (builder) => builder.appendLeaf((builder.stack.find(Tag.HTML) as OpenElement).node),
});

const afterAfterBody: Mode = defineMode({
  text,
  startTag,
  endTag: (builder, name) => reopenBody(builder).endTag(builder, name),
  comment: (builder) => builder.appendLeaf(builder.sink.root),
});
