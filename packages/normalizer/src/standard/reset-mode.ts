import { NO_NODE } from "../sink.js";
import * as Tag from "../tags.js";
import type { Mode } from "./mode.js";
import { beforeHead } from "./modes/before-head.js";
import { inBody } from "./modes/in-body.js";
import { inFrameset } from "./modes/in-frameset.js";
import { afterHead, inHead } from "./modes/in-head.js";
import { inTable } from "./modes/in-table.js";
import { inCaption, inCell, inColumnGroup, inRow, inTableBody } from "./modes/in-table-parts.js";
import type { TreeBuilder } from "./tree-builder.js";

const DECIDING_TAGS = [
  ...[Tag.TD, Tag.TH, Tag.TR, Tag.TBODY, Tag.THEAD, Tag.TFOOT, Tag.CAPTION, Tag.COLGROUP, Tag.TABLE],
  ...[Tag.TEMPLATE, Tag.HEAD, Tag.BODY, Tag.FRAMESET],
];

/** "Reset the insertion mode appropriately". */
export function resetMode(builder: TreeBuilder): Mode {
  const element = builder.stack.findAny(DECIDING_TAGS);
  if (element !== null) return builder.switchTo(modeInside(builder, element.tag));
  const tag = builder.context?.tag ?? Tag.HTML;
  return builder.switchTo(tag === Tag.TD || tag === Tag.TH || tag === Tag.HEAD ? inBody : modeInside(builder, tag));
}

function modeInside(builder: TreeBuilder, tag: number): Mode {
  switch (tag) {
    case Tag.TD:
    case Tag.TH:
      return inCell;
    case Tag.TR:
      return inRow;
    case Tag.TBODY:
    case Tag.THEAD:
    case Tag.TFOOT:
      return inTableBody;
    case Tag.CAPTION:
      return inCaption;
    case Tag.COLGROUP:
      return inColumnGroup;
    case Tag.TABLE:
      return inTable;
    case Tag.TEMPLATE:
      return builder.templateModes[builder.templateModes.length - 1];
    case Tag.HEAD:
      return inHead;
    case Tag.FRAMESET:
      return inFrameset;
    case Tag.HTML:
      return builder.head === NO_NODE ? beforeHead : afterHead;
    default:
      return inBody;
  }
}
