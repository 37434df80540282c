import { Category, isIn } from "../../categories.js";
import * as Tag from "../../tags.js";
import { defineMode, type Mode } from "../mode.js";
import { resetMode } from "../reset-mode.js";
import type { TreeBuilder } from "../tree-builder.js";
import { inBody, textInBody } from "./in-body.js";
import { insertHeadContent } from "./in-head.js";
import { inTable } from "./in-table.js";
import { inColumnGroup, inRow, inTableBody } from "./in-table-parts.js";

export function openTemplate(builder: TreeBuilder): void {
  builder.open(Tag.TEMPLATE);
  builder.formatting.insertMarker();
  builder.framesetOk = false;
  builder.templateModes.push(builder.switchTo(inTemplate));
}

export function closeTemplate(builder: TreeBuilder): void {
  if (!builder.closeOrIgnore(builder.stack.find(Tag.TEMPLATE))) return;
  builder.formatting.clearToMarker();
  builder.templateModes.pop();
  resetMode(builder);
}

/** In the body and in tables, the end of the input closes templates one at a time. */
export function endOfInputInBody(builder: TreeBuilder): boolean {
  if (!builder.hasOpenTemplate()) return false;
  closeTemplate(builder);
  return true;
}

/** A template's first tag says what kind of content it holds. */
function modeForContent(name: number): Mode {
  if (!isIn(Category.TablePart, name)) return inBody;
  if (name === Tag.COL) return inColumnGroup;
  if (name === Tag.TR) return inTableBody;
  return name === Tag.TD || name === Tag.TH ? inRow : inTable;
}

export const inTemplate: Mode = defineMode({
  text: textInBody,
  startTag(builder, name) {
    if (isIn(Category.HeadContent, name)) {
      insertHeadContent(builder, name);
      return;
    }
    const mode = modeForContent(name);
    builder.templateModes[builder.templateModes.length - 1] = mode;
    builder.switchTo(mode).startTag(builder, name);
  },
  endTag(builder, name) {
    if (name === Tag.TEMPLATE) closeTemplate(builder);
    else builder.ignore();
  },
  endOfInput: endOfInputInBody,
});
