import type { TreeBuilder } from "./tree-builder.js";

/** An insertion mode. The token is the builder's current one; text is a span of the scanner's source. */
export interface Mode {
  text(builder: TreeBuilder, start: number, end: number): void;
  startTag(builder: TreeBuilder, name: number): void;
  endTag(builder: TreeBuilder, name: number): void;
  /** Also takes processing instructions. */
  comment(builder: TreeBuilder): void;
  /** Returns whether the end of the input is to be processed again, in a new mode. */
  endOfInput(builder: TreeBuilder): boolean;
}

/** Fills in the usual rules, and gives every mode one shape, which keeps the calls fast. */
export function defineMode(rules: Pick<Mode, "text" | "startTag" | "endTag"> & Partial<Mode>): Mode {
  return {
    text: rules.text,
    startTag: rules.startTag,
    endTag: rules.endTag,
    comment: rules.comment ?? ((builder) => builder.insertComment()),
    endOfInput: rules.endOfInput ?? (() => false),
  };
}
