import type { RecordGroup } from "@tagmill/content-extraction/internal";
import { idOf } from "@tagmill/tree/internal";
import type { Outline, Span } from "./outline.js";

/** The stretch of each record of a group, in order, without the replies that lie inside it. */
export function spansOf(outline: Outline, { records }: RecordGroup): Span[] {
  const spans = records
    .map(({ elements }) => elements.map((element) => outline.partOf(idOf(element))).filter(({ index }) => index > 0))
    .flatMap((parts) => (parts.length > 0 ? { index: parts[0].index, end: parts[parts.length - 1].end } : []))
    .sort((a, b) => a.index - b.index);
  return spans
    .map(({ index, end }, at) => ({ index, end: Math.min(end, spans[at + 1]?.index ?? end) }))
    .filter(({ index, end }) => index < end);
}
