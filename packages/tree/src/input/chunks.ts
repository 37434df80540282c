import type { Document } from "../nodes/document.js";
import { REPAIR_SUPPORT } from "../parsing/repair-options.js";
import { type TreeOptions, TreeParser } from "../parsing/tree-parser.js";
import { storeForParsing } from "./text.js";

/** Parses a page that arrives as chunks of text: `write` each, then `end`. */
export class DocumentParser extends TreeParser<Document> {
  constructor(options: TreeOptions = {}) {
    super(storeForParsing(), options, undefined, REPAIR_SUPPORT);
  }
}
