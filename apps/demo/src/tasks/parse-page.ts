import type { Document } from "@tagmill/tree";
import { parseAs, syntaxOf } from "@tagmill/tree/internal";

/** As the command reads a file: a feed or other XML by XML's rules, and all else by HTML's. */
export function parsePage(html: string): Document {
  return parseAs(syntaxOf(html), html);
}
