import { knownName } from "@tagmill/tokenizer/internal";
import { NONE, type NodeId, type NodeStore } from "@tagmill/tree/internal";
import { neighbour } from "../elements/element-text.js";
import type { NoteSource } from "../elements/footnotes.js";
import { bareLabel, openingLabel } from "../elements/note-labels.js";
import { Kind, type Note, type Part, type Run, Style } from "./content-tree.js";
import { LineSlicer, runsOf } from "./lines.js";

const LI = knownName("li");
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
  private readonly byElement = new Map<NodeId, CitedNote>();

  constructor(private readonly store: NodeStore) {}

  /** The note that an element is, or is the label of. */
  at(element: NodeId): CitedNote | undefined {
    return this.cited.length === 0 ? undefined : this.byElement.get(element);
  }

  cite(source: NoteSource): CitedNote {
    let cited = this.byElement.get(source.element);
    if (cited === undefined) {
      cited = {
        source,
        note: { kind: Kind.Note, number: this.cited.length + 1, parts: [], isAppended: false },
        isRead: false,
      };
      this.cited.push(cited);
      this.byElement.set(source.element, cited);
      if (source.term !== NONE) this.byElement.set(source.term, cited);
    }
    return cited;
  }

  /** The notes that lie between two others in one list, which a range such as "2–5" cites too. */
  between(first: Note, last: NoteSource): NoteSource[] {
    const { store } = this;
    const { element, label } = this.cited[first.number - 1].source;
    const count = Number(last.label) - Number(label) - 1;
    const sources: NoteSource[] = [];
    let at = neighbour(store, element, "nextSibling");
    for (
      ;
      sources.length < Math.min(count, LONGEST_RANGE) && store.isElement(at);
      at = neighbour(store, at, "nextSibling")
    ) {
      sources.push({ element: at, label: String(Number(label) + sources.length + 1), term: NONE });
    }
    return at === last.element ? sources : [];
  }

  /** Gives a note its parts, without the page's own label for it. */
  fill({ source, note }: CitedNote, parts: Part[]): void {
    note.parts = parts;
    // A list shows the numbers of its items itself, so one that starts with a number most likely means it.
    let isExpected = this.store.tag(source.element) !== LI && source.term === NONE;
    // Typesetters repeat the mark of a sidenote.
    for (let round = 0; round < 3 && parts[0]?.kind === Kind.Paragraph; round++, isExpected = false) {
      const slicer = new LineSlicer(parts[0].line);
      const [first, second] = runsOf(parts[0].line);
      const isRaised = (first.styles & Style.Superscript) !== 0;
      const label = source.label || (isRaised ? bareLabel(first.text) : "");
      const isOwnRun = first.text === label && (isRaised || second !== undefined);
      const { length, isSetApart } = openingLabel(isOwnRun && isRaised ? label : slicer.characters, label);
      if (length === 0 || !(isExpected || isSetApart || isOwnRun)) return;
      const line = slicer.slice(length, slicer.characters.length);
      if (line.length > 0) parts[0] = { kind: Kind.Paragraph, line };
      else parts.shift();
    }
  }
}

const OPENING = /[[(（]$/;
const CLOSING = /^[\])）]/;
const SEPARATOR = /^ ?[,;，、]? ?$/;

/** A line without the brackets and commas that the page put around a row of citations, which have their own. */
export function withoutCitationMarks(line: Run[]): Run[] {
  const isCitation = (run: Run | undefined): boolean => run?.inset?.kind === Kind.Citation;
  const runs = line.filter(
    ({ text, inset }, at) =>
      inset !== null || !(isCitation(line[at - 1]) && isCitation(line[at + 1]) && SEPARATOR.test(text)),
  );
  for (let start = 1; start < runs.length; start++) {
    if (!isCitation(runs[start])) continue;
    let end = start + 1;
    while (isCitation(runs[end])) end++;
    if (OPENING.test(runs[start - 1].text) && CLOSING.test(runs[end]?.text ?? "")) {
      runs[start - 1].text = runs[start - 1].text.slice(0, -1);
      runs[end].text = runs[end].text.slice(1);
    }
    start = end;
  }
  return runs.filter(({ text, inset }) => text !== "" || inset !== null);
}
