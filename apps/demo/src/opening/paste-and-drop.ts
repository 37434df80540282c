import { sourceEditor } from "../editor/source-editor.js";
import { complain } from "../workspace/notices.js";
import { Signal } from "../workspace/signal.js";
import { currentWorkspace, replacePage } from "../workspace/store.js";
import { OWN_PAGE, originOf } from "../workspace/workspace.js";
import { openFiles } from "./open-files.js";

const ADDRESS = /^\s*(?:(?:view-source:)?https?:\/\/|file:\/\/|www\.)[^\s<>]+\s*$/i;
const NOT_A_PAGE =
  "That is an address, and this page fetches nothing. Open it in another tab, then paste its source (Ctrl+U) or save it and drop the file here.";

/** Whether a file is being held over the page. */
export const isDragging = new Signal(false);

function takeFiles({ files, items }: DataTransfer): void {
  const folder = [...items].map((item) => item.webkitGetAsEntry()).find((entry) => entry?.isDirectory);
  if (folder) complain(`${folder.name} is a folder. Open one page from it; the tagmill command reads whole folders.`);
  else openFiles([...files]);
}

function takeText(text: string): void {
  if (ADDRESS.test(text)) complain(NOT_A_PAGE);
  else replacePage(text, { name: OWN_PAGE }, "Put what you pasted in place of the page.");
}

function isInSource(target: EventTarget | null): boolean {
  return target instanceof Node && sourceEditor.view.contentDOM.contains(target);
}

function isInOtherField(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest("input[type=text], .cm-textfield, .query-editor, dialog") !== null;
}

function isWholePage(text: string): boolean {
  return /<(?:html|head)[\s>]|<!doctype html/i.test(text.slice(0, 2000)) && /<body[\s>]|<\/html>/i.test(text);
}

/** Whether text that is pasted into the editor is meant as a new page, and not as a piece of the one that is there. */
function isNewPage(text: string): boolean {
  const { doc, selection } = sourceEditor.view.state;
  const coversAll = selection.main.to - selection.main.from === doc.length;
  return coversAll || isWholePage(text) || originOf(currentWorkspace().page).sample !== undefined;
}

function onPaste(event: ClipboardEvent): void {
  const { target, clipboardData } = event;
  if (!clipboardData || isInOtherField(target)) return;
  const text = clipboardData.getData("text/plain");
  // A copied file may come with its name as text, and a copied selection with a picture of it.
  const isFile = clipboardData.files.length > 0 && !text.includes("<");
  if (!isFile && (text === "" || (isInSource(target) && !isNewPage(text)))) return;
  event.preventDefault();
  event.stopPropagation();
  if (isFile) takeFiles(clipboardData);
  else takeText(text);
}

/** A phone's keyboard pastes by typing all of the text at once. */
function onInput(event: InputEvent): void {
  if (!event.cancelable || !isInSource(event.target) || !event.data || !isWholePage(event.data)) return;
  event.preventDefault();
  event.stopPropagation();
  takeText(event.data);
}

function onDrag(event: DragEvent): void {
  const { type, target, dataTransfer } = event;
  const hasFiles = dataTransfer?.types.includes("Files");
  const isLink = dataTransfer?.types.includes("text/uri-list") && !isInOtherField(target);
  if (!dataTransfer || !(hasFiles || isLink)) return;
  // Left alone, the browser would open it as a page, and run it; the editor would insert a file as UTF-8.
  event.preventDefault();
  event.stopPropagation();
  isDragging.set(Boolean(hasFiles) && (type === "dragover" || (type === "dragleave" && event.relatedTarget !== null)));
  if (type !== "drop") return;
  if (dataTransfer.files.length > 0) takeFiles(dataTransfer);
  else complain(NOT_A_PAGE);
}

/** Takes what is pasted or dropped anywhere, before the editor does. */
export function acceptPastesAndDrops(): void {
  window.addEventListener("paste", onPaste, true);
  window.addEventListener("beforeinput", onInput, true);
  for (const type of ["dragover", "dragleave", "drop"] as const) window.addEventListener(type, onDrag, true);
}
