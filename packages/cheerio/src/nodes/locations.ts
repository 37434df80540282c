import { NO_OFFSET, type NodeId, type NodeStore, XmlScanner } from "@tagmill/tree/internal";
import type { SourceLocation, TagLocation } from "./node-types.js";
import { originOf } from "./origin.js";

function isWritten(store: NodeStore, node: NodeId): boolean {
  return store.isElement(node) ? store.hasOwnTag(node) : node !== store.root && store.start(node) !== NO_OFFSET;
}

export function startIndexOf(store: NodeStore, node: NodeId): number | null {
  return originOf(store).hasStarts && isWritten(store, node) ? store.start(node) : null;
}

/** Under the `xml` option this is the node's last character, and otherwise the one after it. */
export function endIndexOf(store: NodeStore, node: NodeId): number | null {
  const { hasEnds, isLoose } = originOf(store);
  return hasEnds && isWritten(store, node) ? store.end(node) - (isLoose ? 1 : 0) : null;
}

function between({ lines }: NodeStore, startOffset: number, endOffset: number): SourceLocation {
  const [start, end] = [lines.position(startOffset), lines.position(endOffset)];
  return {
    startLine: start.line,
    startCol: start.column,
    startOffset,
    endLine: end.line,
    endCol: end.column,
    endOffset,
  };
}

/** Undefined unless `sourceCodeLocationInfo` asked for it, and null for a node that the page does not spell out. */
export function locationOf(store: NodeStore, node: NodeId): TagLocation | null | undefined {
  if (!originOf(store).hasLocations) return undefined;
  if (!isWritten(store, node)) return null;
  const { source } = store;
  const location: TagLocation = between(store, store.start(node), store.end(node));
  if (!store.isElement(node)) return location;
  const tag = new XmlScanner(source);
  tag.end = location.startOffset;
  tag.next();
  const startTag: TagLocation = between(store, tag.start, tag.end);
  for (const { name, start, valueEnd, isQuoted } of tag.attributes) {
    location.attrs ??= startTag.attrs = {};
    location.attrs[name.toLowerCase()] ??= between(store, start, valueEnd + (isQuoted ? 1 : 0));
  }
  location.startTag = startTag;
  const last = source.lastIndexOf("<", location.endOffset - 1);
  const closed = /^<\/([^\s/>]+)[^>]*>$/.exec(source.slice(last, location.endOffset))?.[1];
  if (closed?.toLowerCase() === tag.name.toLowerCase()) location.endTag = between(store, last, location.endOffset);
  return location;
}
