import { NONE, type NodeId } from "@tagmill/tree/internal";
import type { Link } from "../elements/links.js";
import type { TexInText } from "../elements/tex-in-text.js";
import type { CitedNote } from "./notes.js";
import { PartBuilder } from "./part-builder.js";
import type { OpenTable } from "./tables.js";

/** The main text or a note, with what is open in it. */
export class Flow extends PartBuilder {
  readonly tables: OpenTable[] = [];
  isInLink = false;
  headingElement: NodeId = NONE;
  /** The link of a card, which waits for the card's heading. */
  linkForHeading: Link | null = null;

  constructor(
    tex: TexInText,
    readonly note: CitedNote | null,
    readonly outer: Flow | null,
  ) {
    super(tex);
  }
}
