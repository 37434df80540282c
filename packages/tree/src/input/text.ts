import { keepShapes } from "@tagmill/tokenizer/internal";
import type { Document } from "../nodes/document.js";
import { createStore } from "../nodes/handles.js";
import { type RepairSupport, type TreeOptions, TreeParser } from "../parsing/tree-parser.js";
import type { NodeStore } from "../store/node-store.js";
import { CopyingWriter } from "../writing/copying-writer.js";

function specimens(): unknown {
  const parser = documentParser({});
  const document = parser.end("<!doctype html><b>x<!---->");
  return [parser, [...document.descendants()], new CopyingWriter(document.store, false)];
}

export function storeForParsing(): NodeStore {
  keepShapes(specimens);
  return createStore();
}

export function documentParser(options: TreeOptions, support?: RepairSupport): TreeParser<Document> {
  return new TreeParser(storeForParsing(), options, undefined, support);
}

/** Reading a file as "utf8" keeps its byte order mark, which as text would end the head and force quirks mode. */
export function withoutByteOrderMark(html: string): string {
  return html?.[0] === "\ufeff" ? html.slice(1) : (html ?? null);
}

/** Parses a page that is given as text, as a browser does. */
export function parseText(
  html: string,
  options: Omit<TreeOptions, "repair" | "dropEmptyCopies" | "onRepair"> = {},
): Document {
  const { repair = "standard", onRepair } = options as TreeOptions;
  if (isBytes(html) || repair !== "standard" || onRepair) {
    throw new TypeError('for bytes, `repair` or `onRepair`, import parse from "@tagmill/tree"');
  }
  return documentParser(options).end(withoutByteOrderMark(html));
}

export function isBytes(input: unknown): input is Uint8Array | ArrayBuffer {
  return ArrayBuffer.isView(input) || input instanceof ArrayBuffer;
}
