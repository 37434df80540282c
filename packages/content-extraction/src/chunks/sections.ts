import { type ContentTree, eachPart, type Heading, Kind, type Note, type Part } from "../content/content-tree.js";
import { runsOf } from "../content/lines.js";

/** What lies between one heading and the next. */
export interface Section {
  /** The headings above it, outermost first. */
  path: Heading[];
  /** The last few of those, which it opens with. */
  lead: Heading[];
  body: (Part | Note)[];
}

/** The parts with every heading that can be cut at brought to the top, also from definitions and from items. */
function* topParts(parts: Part[]): Generator<Part> {
  for (const part of parts) {
    if (part.kind === Kind.Definition && part.parts.some(({ kind }) => kind === Kind.Heading))
      yield* topParts(part.parts);
    else if (part.kind === Kind.List && part.items.some((item) => item.parts[0].kind === Kind.Heading)) {
      for (const item of part.items) yield { kind: Kind.List, items: [item] };
    } else yield part;
  }
}

function noteCitations(parts: Part[], section: Section, citing: Map<Note, Section>): void {
  eachPart(parts, (part) => {
    if (!("line" in part) || typeof part.line === "string") return;
    for (const { inset } of runsOf(part.line)) {
      if (inset?.kind === Kind.Citation && !citing.has(inset.note)) citing.set(inset.note, section);
    }
  });
}

/** Notes come last, as in the whole text, but each under the headings of the section that first cites it. */
export function sectionsOf({ parts, notes }: ContentTree): Section[] {
  let section: Section = { path: [], lead: [], body: [] };
  const sections = [section];
  const citing = new Map<Note, Section>();
  for (const part of topParts(parts)) {
    const first = part.kind === Kind.List ? part.items[0].parts[0] : part;
    if (first.kind === Kind.Heading) {
      const path = [...section.path.filter(({ level }) => level < first.level), first];
      // A heading with only a subheading under it opens that one's section.
      if (section.body.length === 0 && path.length > section.path.length) section.path = path;
      else {
        section = { path, lead: [], body: [] };
        sections.push(section);
      }
    }
    if (part.kind === Kind.Heading) section.lead.push(part);
    else section.body.push(part);
    if (notes.length > 0) noteCitations([part], section, citing);
  }
  for (const note of notes) {
    const { path } = citing.get(note) ?? section;
    if (path !== section.path) {
      section = { path, lead: [], body: [] };
      sections.push(section);
    }
    section.body.push(note);
    noteCitations(note.parts, section, citing);
  }
  return sections;
}
