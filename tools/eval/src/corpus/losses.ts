import { tokens } from "./metrics.js";
import type { Rendering } from "./rendering.js";
import type { LabelledPage } from "./sets.js";

/** What the rendering of a manual's page lacks, and the chrome that it has. */
export interface ManualFaults {
  paragraphs: string[];
  code: string[];
  headings: string[];
  chrome: string[];
}

/** A paragraph is there if this share of its runs of three words is. */
const PRESENT_SHARE = 0.6;

const plainWords = (text: string): string[] => tokens(text.toLowerCase().replaceAll("_", " "));
const letters = (text: string): string => plainWords(text).join("");
const runsOf = (words: string[]): string[] => words.slice(2).map((_, at) => words.slice(at, at + 3).join(" "));

function codeLines(code: string): string {
  const lines = code.split("\n").map((line) => line.replace(/\s+/g, " ").trim());
  return lines.filter((line) => line !== "").join("\n");
}

export function manualFaults(page: LabelledPage, rendering: Rendering): ManualFaults {
  const { paragraphs = [], code = [], headings = [], chrome = [] } = page;
  const [present, flat] = [new Set(runsOf(plainWords(rendering.text))), letters(rendering.text)];
  const [blocks, titles] = [rendering.code.map(codeLines), rendering.headings.map(letters)];
  const isPresent = (paragraph: string): boolean => {
    const runs = runsOf(plainWords(paragraph));
    return (
      runs.filter((run) => present.has(run)).length >= PRESENT_SHARE * runs.length || flat.includes(letters(paragraph))
    );
  };
  const isInNone = (found: string[], wanted: string): boolean => !found.some((text) => text.includes(wanted));
  return {
    paragraphs: paragraphs.filter((paragraph) => !isPresent(paragraph)),
    code: code.filter((block) => isInNone(blocks, codeLines(block))),
    headings: headings.filter((heading) => isInNone(titles, letters(heading))),
    chrome: chrome.filter((piece) => flat.includes(letters(piece))),
  };
}

/** The words of `text` that another format lacks. Formats part words differently at a raised or struck letter. */
export function wordsLacking(text: string, other: string): string[] {
  const words = plainWords(other);
  const present = new Set(words);
  const unmatched = [...new Set(plainWords(text))].filter((word) => !present.has(word));
  const flat = unmatched.length > 0 ? words.join("") : "";
  return unmatched.filter((word) => !flat.includes(word));
}
