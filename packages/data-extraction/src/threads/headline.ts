import { knownName } from "@tagmill/tokenizer/internal";
import type { Outline, Part } from "../page/outline.js";

const H1 = knownName("h1");

/** Where the page shows its title, before the part numbered `end`. */
export function findHeadline(outline: Outline, title: string | null, end: number): Part | undefined {
  const before = outline.parts.slice(0, end);
  const mayBeTitle = ({ length }: Part): boolean =>
    title !== null && length >= title.length / 2 && length <= title.length * 3;
  const isTitle = (part: Part): boolean => part.tag === 0 && mayBeTitle(part) && outline.textOf(part) === title;
  const headings = before.filter((part) => part.tag === H1 && part.length > 0 && part.length < 1000);
  return (
    headings.findLast((part) => title !== null && outline.textOf(part).includes(title)) ??
    before.find((part) => part.link === null && isTitle(part)) ??
    before.findLast(isTitle) ??
    headings.at(-1)
  );
}
