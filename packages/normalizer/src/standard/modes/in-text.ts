import { decodingOf } from "@tagmill/tokenizer/internal";
import { defineMode, type Mode } from "../mode.js";
import type { TreeBuilder } from "../tree-builder.js";

function leaveText(builder: TreeBuilder): boolean {
  builder.pop();
  builder.switchTo(builder.originalMode);
  return true;
}

/** The mode "text", inside `script`, `style`, `textarea` and their like. The only tag to come is the end tag. */
export const inText: Mode = defineMode({
  text: (builder, start, end) => builder.insertText(start, end, decodingOf(builder.scanner.textMode)),
  startTag: (builder) => builder.ignore(),
  endTag: leaveText,
  endOfInput: leaveText,
});
