// The modes "initial", "before html" and "before head".
import { readDoctype } from "@tagmill/tokenizer/internal";
import type { DocumentMode } from "../../sink.js";
import * as Tag from "../../tags.js";
import { skipBlank } from "../blank-text.js";
import { defineMode, type Mode } from "../mode.js";
import { documentModeOf } from "../quirks.js";
import type { TreeBuilder } from "../tree-builder.js";
import { startTagInBody } from "./in-body-start-tags.js";
import { inHead } from "./in-head.js";

export function processDoctype(builder: TreeBuilder): void {
  const { source, start, end } = builder.scanner;
  builder.appendLeaf(builder.sink.root);
  leaveInitial(builder, documentModeOf(readDoctype(source.slice(start, end))));
}

function leaveInitial(builder: TreeBuilder, mode: DocumentMode = "quirks"): Mode {
  builder.isQuirks = mode === "quirks";
  builder.sink.setDocumentMode(mode);
  return builder.switchTo(beforeHtml);
}

function implyHtml(builder: TreeBuilder): Mode {
  builder.openImplied(Tag.HTML);
  return builder.switchTo(beforeHead);
}

function implyHead(builder: TreeBuilder): Mode {
  builder.head = builder.openImplied(Tag.HEAD).node;
  return builder.switchTo(inHead);
}

/** The three modes drop white space, and hand nearly everything else to the next one. */
function leadingTo(advance: (builder: TreeBuilder) => Mode, rules: Partial<Mode>): Mode {
  return defineMode({
    text(builder, start, end) {
      const rest = skipBlank(builder.scanner.source, start, end);
      if (rest < end) advance(builder).text(builder, rest, end);
    },
    startTag: (builder, name) => advance(builder).startTag(builder, name),
    endTag(builder, name) {
      if (name === Tag.HEAD || name === Tag.BODY || name === Tag.HTML || name === Tag.BR) {
        advance(builder).endTag(builder, name);
      } else builder.ignore();
    },
    endOfInput(builder) {
      advance(builder);
      return true;
    },
    ...rules,
  });
}

export const initial: Mode = leadingTo(leaveInitial, {
  endTag: (builder, name) => leaveInitial(builder).endTag(builder, name),
});

const beforeHtml: Mode = leadingTo(implyHtml, {
  startTag(builder, name) {
    if (name === Tag.HTML) {
      builder.open(name);
      builder.switchTo(beforeHead);
    } else implyHtml(builder).startTag(builder, name);
  },
});

export const beforeHead: Mode = leadingTo(implyHead, {
  startTag(builder, name) {
    if (name === Tag.HTML) startTagInBody(builder, name);
    else if (name === Tag.HEAD) {
      builder.head = builder.open(name).node;
      builder.switchTo(inHead);
    } else implyHead(builder).startTag(builder, name);
  },
});
