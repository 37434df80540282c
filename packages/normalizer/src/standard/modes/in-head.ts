// The modes "in head", "in head noscript" and "after head".
import { isVoid, Namespace } from "@tagmill/tokenizer/internal";
import { CATEGORIES, Category, isIn } from "../../categories.js";
import * as Tag from "../../tags.js";
import { defineMode, type Mode } from "../mode.js";
import { OpenElement } from "../open-elements.js";
import type { TreeBuilder } from "../tree-builder.js";
import { inBody } from "./in-body.js";
import { startTagInBody } from "./in-body-start-tags.js";
import { inFrameset } from "./in-frameset.js";
import { closeTemplate, openTemplate } from "./in-template.js";

/** Takes a start tag of the category `HeadContent`, in any mode. */
export function insertHeadContent(builder: TreeBuilder, name: number): void {
  if (isVoid(name)) builder.insertEmpty(name);
  else if (name === Tag.TEMPLATE) openTemplate(builder);
  else builder.openText(name);
}

function leaveHead(builder: TreeBuilder): Mode {
  builder.pop();
  return builder.switchTo(afterHead);
}

function leaveNoscript(builder: TreeBuilder): Mode {
  builder.pop();
  return builder.switchTo(inHead);
}

function implyBody(builder: TreeBuilder): Mode {
  builder.openImplied(Tag.BODY);
  builder.framesetOk = true;
  return builder.switchTo(inBody);
}

/** The three modes keep white space, and hand other text and the end of the input to the next one. */
function leadingTo(advance: (builder: TreeBuilder) => Mode, rules: Pick<Mode, "startTag" | "endTag">): Mode {
  return defineMode({
    text(builder, start, end) {
      const rest = builder.insertLeadingBlank(start, end);
      if (rest < end) advance(builder).text(builder, rest, end);
    },
    endOfInput(builder) {
      advance(builder);
      return true;
    },
    ...rules,
  });
}

function endsHead(name: number): boolean {
  return name === Tag.BODY || name === Tag.HTML || name === Tag.BR;
}

export const inHead: Mode = leadingTo(leaveHead, {
  startTag(builder, name) {
    if (isIn(Category.HeadContent, name)) insertHeadContent(builder, name);
    else if (name === Tag.HTML) startTagInBody(builder, name);
    else if (name === Tag.HEAD) builder.ignore();
    else if (name !== Tag.NOSCRIPT) leaveHead(builder).startTag(builder, name);
    else if (builder.scripting) builder.openText(name);
    else {
      builder.open(name);
      builder.switchTo(inHeadNoscript);
    }
  },
  endTag(builder, name) {
    if (name === Tag.HEAD) leaveHead(builder);
    else if (name === Tag.TEMPLATE) closeTemplate(builder);
    else if (endsHead(name)) leaveHead(builder).endTag(builder, name);
    else builder.ignore();
  },
});

const IN_NOSCRIPT = [Tag.BASEFONT, Tag.BGSOUND, Tag.LINK, Tag.META, Tag.NOFRAMES, Tag.STYLE];

const inHeadNoscript: Mode = leadingTo(leaveNoscript, {
  startTag(builder, name) {
    if (IN_NOSCRIPT.includes(name)) insertHeadContent(builder, name);
    else if (name === Tag.HTML) startTagInBody(builder, name);
    else if (name === Tag.HEAD || name === Tag.NOSCRIPT) builder.ignore();
    else leaveNoscript(builder).startTag(builder, name);
  },
  endTag(builder, name) {
    if (name === Tag.NOSCRIPT) leaveNoscript(builder);
    else if (name === Tag.BR) leaveNoscript(builder).endTag(builder, name);
    else builder.ignore();
  },
});

export const afterHead: Mode = leadingTo(implyBody, {
  startTag(builder, name) {
    if (name === Tag.HTML) startTagInBody(builder, name);
    else if (name === Tag.HEAD) builder.ignore();
    else if (name === Tag.BODY || name === Tag.FRAMESET) {
      builder.open(name);
      builder.framesetOk = false;
      builder.switchTo(name === Tag.BODY ? inBody : inFrameset);
    } else if (isIn(Category.HeadContent, name)) {
      const head = new OpenElement(builder.head, Tag.HEAD, Namespace.Html, CATEGORIES.of(Tag.HEAD), 0);
      builder.repairs?.movedToHead();
      builder.stack.push(head);
      insertHeadContent(builder, name);
      builder.stack.remove(head);
    } else implyBody(builder).startTag(builder, name);
  },
  endTag(builder, name) {
    if (endsHead(name)) implyBody(builder).endTag(builder, name);
    else builder.ignore();
  },
});
