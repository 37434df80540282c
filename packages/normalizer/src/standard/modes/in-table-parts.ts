// The modes "in caption", "in column group", "in table body", "in row" and "in cell".
import { Category, isIn } from "../../categories.js";
import * as Tag from "../../tags.js";
import { defineMode, type Mode } from "../mode.js";
import type { OpenElement } from "../open-elements.js";
import type { TreeBuilder } from "../tree-builder.js";
import { textInBody } from "./in-body.js";
import { endTagInBody } from "./in-body-end-tags.js";
import { startTagInBody } from "./in-body-start-tags.js";
import { insertOnlyBlank } from "./in-frameset.js";
import { clearStackTo, endTagInTable, inTable, isTableStructure, startTagInTable, textInTable } from "./in-table.js";
import { closeTemplate, endOfInputInBody, openTemplate } from "./in-template.js";

/** Closes a part of a table and goes on in the mode of what holds it; with no such part, drops the token. */
function close(builder: TreeBuilder, part: OpenElement | null, outer: Mode): Mode | undefined {
  if (part === null) {
    builder.ignore();
    return undefined;
  }
  builder.popThrough(part);
  if (part.is(Category.Scope)) builder.formatting.clearToMarker();
  return builder.switchTo(outer);
}

function closeCaption(builder: TreeBuilder): Mode | undefined {
  return close(builder, builder.stack.inTableScope(Tag.CAPTION), inTable);
}

function closeColumnGroup(builder: TreeBuilder): Mode | undefined {
  const { current } = builder.stack;
  return close(builder, current.tag === Tag.COLGROUP ? current : null, inTable);
}

function closeSection(builder: TreeBuilder): Mode | undefined {
  const { stack } = builder;
  return close(
    builder,
    stack.inTableScope(Tag.TBODY) ?? stack.inTableScope(Tag.THEAD) ?? stack.inTableScope(Tag.TFOOT),
    inTable,
  );
}

function closeRow(builder: TreeBuilder): Mode | undefined {
  return close(builder, builder.stack.inTableScope(Tag.TR), inTableBody);
}

function closeCell(builder: TreeBuilder): Mode | undefined {
  return close(builder, builder.stack.inTableScope(Tag.TD) ?? builder.stack.inTableScope(Tag.TH), inRow);
}

function isCell(name: number): boolean {
  return name === Tag.TD || name === Tag.TH;
}

export const inCaption: Mode = defineMode({
  text: textInBody,
  startTag(builder, name) {
    if (isIn(Category.TablePart, name)) closeCaption(builder)?.startTag(builder, name);
    else startTagInBody(builder, name);
  },
  endTag(builder, name) {
    if (name === Tag.CAPTION) closeCaption(builder);
    else if (name === Tag.TABLE) closeCaption(builder)?.endTag(builder, name);
    else if (isTableStructure(name)) builder.ignore();
    else endTagInBody(builder, name);
  },
  endOfInput: endOfInputInBody,
});

export const inColumnGroup: Mode = defineMode({
  text(builder, start, end) {
    if (builder.stack.current.tag !== Tag.COLGROUP) {
      insertOnlyBlank(builder, start, end);
      return;
    }
    const rest = builder.insertLeadingBlank(start, end);
    if (rest < end) closeColumnGroup(builder)?.text(builder, rest, end);
  },
  startTag(builder, name) {
    if (name === Tag.HTML) startTagInBody(builder, name);
    else if (name === Tag.COL) builder.insertEmpty(name);
    else if (name === Tag.TEMPLATE) openTemplate(builder);
    else closeColumnGroup(builder)?.startTag(builder, name);
  },
  endTag(builder, name) {
    if (name === Tag.COLGROUP) closeColumnGroup(builder);
    else if (name === Tag.COL) builder.ignore();
    else if (name === Tag.TEMPLATE) closeTemplate(builder);
    else closeColumnGroup(builder)?.endTag(builder, name);
  },
  endOfInput: endOfInputInBody,
});

export const inTableBody: Mode = defineMode({
  text: textInTable,
  startTag(builder, name) {
    if (name === Tag.TR || isCell(name)) {
      clearStackTo(builder, Tag.TBODY, Category.TableSection);
      builder.switchTo(inRow);
      if (name === Tag.TR) builder.open(name);
      else {
        builder.openImplied(Tag.TR);
        inRow.startTag(builder, name);
      }
    } else if (isIn(Category.TablePart, name)) closeSection(builder)?.startTag(builder, name);
    else startTagInTable(builder, name);
  },
  endTag(builder, name) {
    if (isIn(Category.TableSection, name)) close(builder, builder.stack.inTableScope(name), inTable);
    else if (name === Tag.TABLE) closeSection(builder)?.endTag(builder, name);
    else endTagInTable(builder, name);
  },
  endOfInput: endOfInputInBody,
});

export const inRow: Mode = defineMode({
  text: textInTable,
  startTag(builder, name) {
    if (isCell(name)) {
      clearStackTo(builder, Tag.TR);
      builder.open(name);
      builder.formatting.insertMarker();
      builder.switchTo(inCell);
    } else if (isIn(Category.TablePart, name)) closeRow(builder)?.startTag(builder, name);
    else startTagInTable(builder, name);
  },
  endTag(builder, name) {
    if (name === Tag.TR) closeRow(builder);
    else if (name === Tag.TABLE || (isIn(Category.TableSection, name) && builder.stack.inTableScope(name))) {
      closeRow(builder)?.endTag(builder, name);
    } else endTagInTable(builder, name);
  },
  endOfInput: endOfInputInBody,
});

export const inCell: Mode = defineMode({
  text: textInBody,
  startTag(builder, name) {
    if (isIn(Category.TablePart, name)) closeCell(builder)?.startTag(builder, name);
    else startTagInBody(builder, name);
  },
  endTag(builder, name) {
    if (isCell(name)) close(builder, builder.stack.inTableScope(name), inRow);
    else if (isIn(Category.TableFrame, name)) {
      if (builder.stack.inTableScope(name)) closeCell(builder)?.endTag(builder, name);
      else builder.ignore();
    } else if (isTableStructure(name)) builder.ignore();
    else endTagInBody(builder, name);
  },
  endOfInput: endOfInputInBody,
});
