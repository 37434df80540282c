import { knownName } from "@tagmill/tokenizer/internal";
import { NONE, type NodeId, type NodeStore } from "@tagmill/tree/internal";
import { neighbour } from "../elements/element-text.js";
import { bareLabel, isNoteLabel, openingLabel } from "../elements/note-labels.js";
import type { NoteSource } from "../elements/note-sources.js";
import { Kind, type Note, type Part, Style } from "./content-tree.js";
import { LineSlicer, runsOf } from "./lines.js";
import type { PartBuilder } from "./part-builder.js";

const LI = knownName("li");
const DASH = /^ ?[-–—] ?$/;
const LONGEST_RANGE = 50;

/** A note of the page, and what it has become. */
export interface CitedNote {
  source: NoteSource;
  note: Note;
  isRead: boolean;
}

/** The notes of one tree, numbered in the order in which they are first cited. */
export class Notes {
  readonly cited: CitedNote[] = [];
  /** False once the walk is past the main text, where a new note would have been written already. */
  takesNew = true;
  private readonly byNode = new Map<NodeId, CitedNote>();

  constructor(private readonly store: NodeStore) {}

  /** The note that a node is, or is a piece or the label of. */
  at(node: NodeId): CitedNote | undefined {
    return this.cited.length === 0 ? undefined : this.byNode.get(node);
  }

  /** Adds the citation of a note, and of those that a range such as "2–5" leaves out. Returns whether it could. */
  cite(builder: PartBuilder, source: NoteSource): boolean {
    if (!this.takesNew && !this.byNode.has(source.nodes[0])) return false;
    const before = builder.line.insetBefore(DASH);
    const between = before?.kind === Kind.Citation && this.takesNew ? this.between(before.note, source) : [];
    if (between.length > 0) builder.line.dropText();
    for (const each of [...between, source]) builder.addCitation(this.numbered(each).note);
    return true;
  }

  /** Adds the citation of a note that is written in place. Null if it only copies the note that was just cited. */
  citeInPlace(builder: PartBuilder, element: NodeId): CitedNote | null {
    const last = builder.line.insetBefore(/^$/);
    if (last?.kind === Kind.Citation && this.cited[last.note.number - 1].source.label !== "") return null;
    if (isNoteLabel(builder.line.raisedText)) builder.line.dropText();
    const cited = this.numbered({ nodes: [element], label: "", term: NONE });
    builder.addCitation(cited.note);
    return cited;
  }

  /** Whether the page's own label for a note is to be expected in its text. A list shows the numbers of its items itself. */
  opensWithLabel({ nodes, term, label }: NoteSource): boolean {
    return label !== "" && term === NONE && this.store.tag(nodes[0]) !== LI;
  }

  /** Gives a note its parts, without the page's own label for it. */
  fill({ source, note }: CitedNote, parts: Part[]): void {
    note.parts = parts;
    // Typesetters repeat the mark of a sidenote.
    for (let round = 0; round < 3 && parts[0]?.kind === Kind.Paragraph; round++) {
      const slicer = new LineSlicer(parts[0].line);
      const [first] = runsOf(parts[0].line);
      const raised = first.styles & Style.Superscript ? bareLabel(first.text) : "";
      const label = source.label || raised;
      const { length, isSetApart } = openingLabel(raised === "" ? slicer.characters : first.text, label);
      if (length === 0 || !(isSetApart || raised !== "" || (round === 0 && this.opensWithLabel(source)))) return;
      const line = slicer.slice(length, slicer.characters.length);
      if (line.length > 0) parts[0] = { kind: Kind.Paragraph, line };
      else parts.shift();
    }
  }

  private numbered(source: NoteSource): CitedNote {
    const known = this.byNode.get(source.nodes[0]);
    if (known !== undefined) return known;
    const note: Note = { kind: Kind.Note, number: this.cited.length + 1, parts: [], isAppended: false };
    const cited = { source, note, isRead: false };
    this.cited.push(cited);
    for (const node of [...source.nodes, source.term]) if (node !== NONE) this.byNode.set(node, cited);
    return cited;
  }

  private between(first: Note, last: NoteSource): NoteSource[] {
    const { store } = this;
    const { nodes, label } = this.cited[first.number - 1].source;
    const count = Math.min(Number(last.label) - Number(label) - 1, LONGEST_RANGE);
    const sources: NoteSource[] = [];
    let at = neighbour(store, nodes[0], "nextSibling");
    for (; sources.length < count && store.isElement(at); at = neighbour(store, at, "nextSibling")) {
      sources.push({ nodes: [at], label: String(Number(label) + sources.length + 1), term: NONE });
    }
    return at === last.nodes[0] ? sources : [];
  }
}
