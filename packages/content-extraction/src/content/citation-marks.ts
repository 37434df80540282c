import { Kind, type Run } from "./content-tree.js";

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
