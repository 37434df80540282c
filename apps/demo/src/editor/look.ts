import { HighlightStyle, LRLanguage, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { parser } from "@lezer/html";
import { longLines } from "./long-lines.js";

/** The bare grammar: colouring scripts and style sheets too would add a fifth to the first load. */
export const HTML: Extension = LRLanguage.define({ parser });

const colours = HighlightStyle.define([
  { tag: [tags.tagName, tags.propertyName], color: "var(--code-tag)" },
  { tag: [tags.attributeName, tags.number, tags.bool, tags.null, tags.character], color: "var(--code-name)" },
  { tag: [tags.attributeValue, tags.string], color: "var(--code-value)" },
  { tag: [tags.comment, tags.documentMeta, tags.processingInstruction], color: "var(--muted)", fontStyle: "italic" },
  { tag: [tags.angleBracket, tags.punctuation, tags.definitionOperator], color: "var(--muted)" },
]);

/** What all editors share. The rest of their look is in editor.css. */
export function look(label: string): Extension {
  return [
    syntaxHighlighting(colours),
    EditorView.lineWrapping,
    longLines,
    EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
  ];
}
