import { knownName } from "@tagmill/tokenizer/internal";
import type { NodeId, NodeStore } from "../store/node-store.js";
import { attributeStart } from "./attribute-start.js";

// What a class says by its name alone, since linked style sheets are never at hand.
const CLASS = knownName("class");
const FOR_SCREEN_READERS =
  /(?:^|[\s_-])(?:sr-only|visually-?hidden|hidden-(?:visually|accessible)|assistive-text|screen-?reader-(?:text|only))(?:$|\s)/i;
/** Such a font draws a picture in place of the word. */
const ICON_FONT = /(?:^|\s)material-(?:icons|symbols)(?:-[a-z-]+)?(?:$|\s)/;
const SORT_KEY = /(?:^|\s)sortkey(?:$|\s)/;
/** Part of every name above. Nearly all classes fail this one quick test. */
const ANY_TELLING = /only|idden|ssistive|eader-text|material-|sortkey/;
const USUALLY_HIDDEN = /(?:^|\s)(?:(?:is-|u-)?(?:hidden|hide|invisible)|d-none|offscreen|blind)(?:$|\s)/;
const SHOWN_WHEN_WIDE = /(?:sm|md|lg|xl)[:-](?:block|flex|grid|inline|table)/;
const SHOWN_AGAIN = /(?:sm|md|lg|xl):not-sr-only/;

export const enum ClassMeaning {
  None,
  Spoken,
  SortKey,
}

export function meaningOf(classes: string): ClassMeaning {
  if (!ANY_TELLING.test(classes)) return ClassMeaning.None;
  if (SORT_KEY.test(classes)) return ClassMeaning.SortKey;
  const isSpoken = (FOR_SCREEN_READERS.test(classes) && !SHOWN_AGAIN.test(classes)) || ICON_FONT.test(classes);
  return isSpoken ? ClassMeaning.Spoken : ClassMeaning.None;
}

/** Whether an element has a class that is often used for hiding. It is a hint: a script may well take it off. */
export function hasHidingClass(store: NodeStore, element: NodeId): boolean {
  const classes = attributeStart(store, element, CLASS);
  return FOR_SCREEN_READERS.test(classes) || (USUALLY_HIDDEN.test(classes) && !SHOWN_WHEN_WIDE.test(classes));
}
