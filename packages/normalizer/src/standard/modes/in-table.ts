// The modes "in table" and "in table text".
import { TextMode } from "@tagmill/tokenizer";
import { Decoding, TokenKind } from "@tagmill/tokenizer/internal";
import { Category, isIn } from "../../categories.js";
import * as Tag from "../../tags.js";
import { hasInk, skipNulls } from "../blank-text.js";
import { defineMode, type Mode } from "../mode.js";
import { resetMode } from "../reset-mode.js";
import type { TreeBuilder } from "../tree-builder.js";
import { textInBody } from "./in-body.js";
import { endTagInBody } from "./in-body-end-tags.js";
import { isHiddenInput, startTagInBody } from "./in-body-start-tags.js";
import { insertHeadContent } from "./in-head.js";
import { inCaption, inColumnGroup, inTableBody } from "./in-table-parts.js";
import { closeTemplate, endOfInputInBody } from "./in-template.js";

/** "Clear the stack back to" a table, a table body or a row: `tag` names the first, and `category` the second. */
export function clearStackTo(builder: TreeBuilder, tag: number, category = 0): void {
  for (let at = builder.stack.current; ; at = builder.stack.current) {
    if (at.tag === tag || at.is(category) || at.tag === Tag.TEMPLATE || at.tag === Tag.HTML) return;
    builder.pop();
  }
}

export function textInTable(builder: TreeBuilder, start: number, end: number): void {
  const { source, offset, textMode } = builder.scanner;
  const { current } = builder.stack;
  if (textMode === TextMode.Data && (current.is(Category.TableFrame) || current.tag === Tag.TEMPLATE)) {
    if (skipNulls(source, start, end) === end) return;
    builder.tableText.push(offset + start, offset + end);
    builder.tableTextHasInk ||= hasInk(source, start, end);
    return;
  }
  builder.fosterParenting = true;
  textInBody(builder, start, end);
  builder.fosterParenting = false;
}

/** Places the text that has waited for the next token: in the table if it is all white space, else before it. */
export function flushTableText(builder: TreeBuilder): void {
  const { tableText, scanner } = builder;
  const { start, offset } = scanner;
  // New elements and log entries take their place from the current token, so the text stands in for it.
  builder.token = TokenKind.Text;
  scanner.start = tableText[0] - offset;
  if (builder.tableTextHasInk) {
    builder.fosterParenting = true;
    builder.framesetOk = false;
    builder.reopenFormatting();
  }
  for (let at = 0; at < tableText.length; at += 2) {
    builder.insertText(tableText[at] - offset, tableText[at + 1] - offset, Decoding.Body);
  }
  while (tableText.length > 0) tableText.pop();
  builder.fosterParenting = builder.tableTextHasInk = false;
  scanner.start = start;
}

function openTablePart(builder: TreeBuilder, name: number): void {
  clearStackTo(builder, Tag.TABLE);
  if (name === Tag.COL) {
    builder.openImplied(Tag.COLGROUP);
    builder.switchTo(inColumnGroup).startTag(builder, name);
  } else if (name === Tag.TR || name === Tag.TD || name === Tag.TH) {
    builder.openImplied(Tag.TBODY);
    builder.switchTo(inTableBody).startTag(builder, name);
  } else {
    if (name === Tag.CAPTION) builder.formatting.insertMarker();
    builder.open(name);
    builder.switchTo(name === Tag.CAPTION ? inCaption : name === Tag.COLGROUP ? inColumnGroup : inTableBody);
  }
}

function insertEmptyForm(builder: TreeBuilder): void {
  const isInTemplate = builder.isParsingTemplate();
  if (builder.form !== null && !isInTemplate) {
    builder.ignore();
    return;
  }
  const form = builder.open(Tag.FORM);
  if (!isInTemplate) builder.form = form;
  builder.pop();
}

export function startTagInTable(builder: TreeBuilder, name: number): void {
  if (isIn(Category.TablePart, name)) openTablePart(builder, name);
  else if (name === Tag.TABLE) {
    if (builder.closeOrIgnore(builder.stack.inTableScope(name))) resetMode(builder).startTag(builder, name);
  } else if (name === Tag.STYLE || name === Tag.SCRIPT || name === Tag.TEMPLATE) insertHeadContent(builder, name);
  else if (name === Tag.INPUT && isHiddenInput(builder)) builder.insertEmpty(name);
  else if (name === Tag.FORM) insertEmptyForm(builder);
  else {
    builder.fosterParenting = true;
    startTagInBody(builder, name);
    builder.fosterParenting = false;
  }
}

/** End tags that close nothing from inside a table, unless the mode has a rule of its own for them. */
export function isTableStructure(name: number): boolean {
  return isIn(Category.TablePart, name) || name === Tag.BODY || name === Tag.HTML;
}

export function endTagInTable(builder: TreeBuilder, name: number): void {
  if (name === Tag.TABLE) {
    if (builder.closeOrIgnore(builder.stack.inTableScope(name))) resetMode(builder);
  } else if (isTableStructure(name)) builder.ignore();
  else if (name === Tag.TEMPLATE) closeTemplate(builder);
  else {
    builder.fosterParenting = true;
    endTagInBody(builder, name);
    builder.fosterParenting = false;
  }
}

export const inTable: Mode = defineMode({
  text: textInTable,
  startTag: startTagInTable,
  endTag: endTagInTable,
  endOfInput: endOfInputInBody,
});
