import { TextMode } from "@tagmill/tokenizer";
import { Decoding, decodingOf } from "@tagmill/tokenizer/internal";
import { hasInk, skipNulls } from "../blank-text.js";
import { defineMode, type Mode } from "../mode.js";
import type { TreeBuilder } from "../tree-builder.js";
import { endTagInBody } from "./in-body-end-tags.js";
import { startTagInBody } from "./in-body-start-tags.js";
import { endOfInputInBody } from "./in-template.js";

export function textInBody(builder: TreeBuilder, start: number, end: number): void {
  const { source, textMode } = builder.scanner;
  if (textMode === TextMode.Data && skipNulls(source, start, end) === end) return;
  if (builder.framesetOk && hasInk(source, start, end)) builder.framesetOk = false;
  builder.reopenFormatting();
  builder.insertText(start, end, textMode === TextMode.Data ? Decoding.Body : decodingOf(textMode));
}

export const inBody: Mode = defineMode({
  text: textInBody,
  startTag: startTagInBody,
  endTag: endTagInBody,
  endOfInput: endOfInputInBody,
});
