import type { ParentNode } from "@tagmill/tree";
import { collapsed } from "./text-key.js";

const MOST_SHOWN = 3;
/** Another price is more like a price than a word is, even with no digit in common. */
const SHAPE_WEIGHT = 0.4;
const LEAST_LIKENESS = 0.25;
const MOST_WIDENING = 12;

function pairsOf(text: string): Set<string> {
  return new Set(Array.from({ length: text.length - 1 }, (_, at) => text.slice(at, at + 2)));
}

function shapeOf(text: string): string {
  return text.replace(/\d/g, "0");
}

/** The stretches of a page's text that share the most pairs of characters with a value, one for each line. */
export function nearestTexts(page: ParentNode, value: string): string[] {
  const target = ` ${value.toLowerCase()} `;
  const [pairs, shapes] = [pairsOf(target), pairsOf(shapeOf(target))];
  const width = target.length - 1;
  const likeness = new Map<string, number>();
  for (const written of page.innerText.split(/[\n\t]+/)) {
    const line = ` ${collapsed(written)} `;
    const lowerCase = line.toLowerCase();
    const shape = shapeOf(lowerCase);
    const worth = (at: number): number =>
      at < 0 ? 0 : pairs.has(lowerCase.slice(at, at + 2)) ? 1 : shapes.has(shape.slice(at, at + 2)) ? SHAPE_WEIGHT : 0;
    let [sum, best, end] = [0, 0, 0];
    for (let at = 0; at < line.length - 1; at++) {
      sum += worth(at) - worth(at - width);
      if (sum > best + 1e-9) [best, end] = [sum, at + 1];
    }
    if (best < width * LEAST_LIKENESS) continue;
    let start = Math.max(0, end - width + 1);
    for (let left = MOST_WIDENING; left > 0 && start > 0 && line[start] !== " "; left--) start--;
    for (let left = MOST_WIDENING; left > 0 && end < line.length && line[end] !== " "; left--) end++;
    const text = (line.length < width + 2 * MOST_WIDENING ? line : line.slice(start, end)).trim();
    if (text !== "") likeness.set(text, best - Math.abs(text.length - value.length) / 1000);
  }
  return [...likeness]
    .sort((a, b) => b[1] - a[1])
    .slice(0, MOST_SHOWN)
    .map(([text]) => text);
}
