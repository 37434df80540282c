import { indentWithTab } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { indentService } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { keymap, lineNumbers } from "@codemirror/view";

/** The grammar cannot tell, before its first entry is typed, that a key opens a map. */
const indentAfterKey = indentService.of((context, offset) => {
  const { text } = context.lineAt(offset, -1);
  return text.search(/\S|$/) + (/:\s*$/.test(text) ? context.unit : 0);
});

export const RECIPE_EDITING: Extension = [yaml(), indentAfterKey, lineNumbers(), keymap.of([indentWithTab])];
