import type { NodeId } from "@tagmill/tree/internal";

/** What the choice of content makes of a node, as bits. A node with none is dropped. */
export const enum Verdict {
  /** It is kept, with those of its children that are. */
  Kept = 1,
  /** The first text of a block. What stood between it and the text before may have been dropped. */
  StartsBlock = 2,
  /** Text that is kept only because its picture is. */
  Caption = 4,
  /** It is kept with all that shows inside it. */
  Whole = 16,
  /** It was left out on purpose, so nothing brings it back. */
  Removed = 8,
  /** It is a quotation, whatever its tag. */
  Quotation = 32,
}

/** The part of a page that is its content. */
export interface Selection {
  /** By node. */
  verdicts: Uint8Array;
  /** The last node that is kept for its text. */
  lastText: NodeId;
  /** Whether the user named it, so that nothing from outside is added. */
  isExact: boolean;
}
