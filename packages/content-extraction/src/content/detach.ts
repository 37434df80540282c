import { detach } from "@tagmill/tokenizer/internal";
import type { Link } from "../elements/links.js";
import type { Formula } from "../elements/math.js";
import { type ContentTree, eachPart, Kind, type Part, type Run } from "./content-tree.js";

function detachFormula(formula: Formula): void {
  formula.tex = detach(formula.tex);
  formula.mathMl = detach(formula.mathMl);
}

function detachRuns(runs: Run[]): void {
  let lastLink: Link | null = null;
  for (const run of runs) {
    const { link, inset } = run;
    run.text = detach(run.text);
    if (link !== null && link !== lastLink) {
      link.url = detach(link.url);
      link.title = detach(link.title);
      lastLink = link;
    }
    if (inset?.kind === Kind.Formula) detachFormula(inset.formula);
    else if (inset?.kind === Kind.Image) {
      const { url, alt, title } = inset.image;
      inset.image = { url: detach(url), alt: detach(alt), title: detach(title) };
    }
  }
}

function detachPart(part: Part): void {
  if (part.kind === Kind.Heading) part.anchor = detach(part.anchor);
  if (part.kind === Kind.Paragraph || part.kind === Kind.Heading) {
    if (typeof part.line === "string") part.line = detach(part.line);
    else detachRuns(part.line);
  } else if (part.kind === Kind.Code)
    part.code = { text: detach(part.code.text), language: detach(part.code.language) };
  else if (part.kind === Kind.Formula) detachFormula(part.formula);
}

/** Copies every string of a tree that is to outlive its page: one slice would keep the whole page alive. */
export function detachTree({ parts, notes }: ContentTree): void {
  eachPart(parts, detachPart);
  for (const note of notes) eachPart(note.parts, detachPart);
}
