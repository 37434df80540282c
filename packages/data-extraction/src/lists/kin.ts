import type { Candidate } from "./candidates.js";

const MOST_SERIES = 3;
const LEAST_KIN_WEIGHT = 0.15;

/** Equal for the addresses of one kind of page, such as /news/2024/03/a-story and /sport/2023/11/another. */
function shapeOf(target: string): string {
  const [path, query = ""] = target.replace(/^(?:https?:)?\/\/[^/]+/, "").split("?");
  const steps = path.split("/").filter(Boolean);
  const folders = steps
    .slice(0, -1)
    .map((step, at) => (/^\d+$/.test(step) ? "0" : at === 0 && steps.length === 2 ? step : "*"));
  return `${folders.join("/")}${/\w+[-_]\w+[-_]\w|\d{3}/.test(steps.at(-1) + query) ? "/long" : "/short"}`;
}

function usualShape({ entries }: Candidate): string | undefined {
  const shapes = entries.map(({ target }) => shapeOf(target)).sort();
  const middle = shapes[shapes.length >> 1];
  return shapes.filter((shape) => shape === middle).length >= shapes.length * 0.6 ? middle : undefined;
}

/** The weightiest series, and those that show more of the same things in other markup, as a front page's top stories do. */
export function withKin([best, ...others]: readonly Candidate[]): Candidate[] {
  const series = [best];
  const shape = usualShape(best);
  const isHeaded = ({ entries }: Candidate): boolean =>
    entries.filter(({ hasHeading }) => hasHeading).length * 2 > entries.length;
  if (!shape?.endsWith("/long") || !isHeaded(best) || best.entries[0].hasPrice) return series;
  for (const other of others) {
    if (series.length === MOST_SERIES || other.weight < best.weight * LEAST_KIN_WEIGHT) break;
    if (other.standing !== best.standing || !isHeaded(other) || usualShape(other) !== shape) continue;
    const taken = series.flatMap(({ entries }) => entries);
    const targets = new Set(taken.map(({ target }) => target));
    const all = [...taken, ...other.entries].sort((a, b) => a.index - b.index);
    const overlaps = all.some((entry, at) => at > 0 && entry.index < all[at - 1].end);
    if (!overlaps && !other.entries.some(({ target }) => targets.has(target))) series.push(other);
  }
  return series;
}
