export interface Heading {
  level: number;
  text: string;
  /** From 1. */
  part: number;
}

/** A result in parts, which join to the whole. */
export interface Parts {
  texts: string[];
  outline: Heading[];
}

/** How good a place the start of a line is for a part to begin. */
const enum Seam {
  InCode,
  Line,
  Paragraph,
  Heading,
}

interface Line {
  start: number;
  seam: Seam;
  heading?: Omit<Heading, "part">;
}

function* linesOf(text: string, isMarkdown: boolean): Generator<Line> {
  let fence = "";
  let wasBlank = false;
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = text.indexOf("\n", start) + 1 || text.length;
    const line = text.slice(start, end);
    const [, marks, title] = (isMarkdown && !fence && /^(#{1,6}) (.*)/.exec(line)) || [];
    if (marks) yield { start, seam: Seam.Heading, heading: { level: marks.length, text: title } };
    else yield { start, seam: fence ? Seam.InCode : wasBlank ? Seam.Paragraph : Seam.Line };
    const run = (isMarkdown && /^(?:`{3,}|~{3,})/.exec(line)?.[0]) || "";
    if (fence === "") fence = run;
    else if (run.startsWith(fence) && line.trim() === run) fence = "";
    wasBlank = line === "\n";
  }
}

/** Cuts at the best seam in the second half of each part: before a heading if there is one, and in code only if it must. */
export function inParts(text: string, maxLength: number, isMarkdown: boolean): Parts {
  const lines = [...linesOf(text, isMarkdown)];
  const parts: Parts = { texts: [], outline: [] };
  for (let start = 0, first = 0; start < text.length; ) {
    let end = Math.min(start + maxLength, text.length);
    if (end < text.length) {
      let best: Line | undefined;
      for (let at = first; lines[at]?.start <= end; at++) {
        const line = lines[at];
        if (line.start > start + maxLength / 2 && line.seam >= (best?.seam ?? Seam.InCode)) best = line;
      }
      const splitsPair = /[\udc00-\udfff]/.test(text[end]);
      end = best?.start ?? (splitsPair ? end - 1 : end);
    }
    parts.texts.push(text.slice(start, end));
    for (; lines[first]?.start < end; first++) {
      const { heading } = lines[first];
      if (heading) parts.outline.push({ ...heading, part: parts.texts.length });
    }
    start = end;
  }
  return parts;
}

const MOST_HEADINGS = 60;
const LONGEST_HEADING = 70;

/** The headings with their parts, down to the deepest level that still makes a short list. */
export function outlineText(outline: Heading[]): string {
  const levels = [6, 5, 4, 3, 2].map((deepest) => outline.filter(({ level }) => level <= deepest));
  // A level that only names the page leads to no part.
  const useful = levels.filter((level) => level === levels[0] || level.some(({ part }) => part > 1));
  const shown = useful.find(({ length }) => length <= MOST_HEADINGS) ?? useful[useful.length - 1];
  const step = Math.ceil(shown.length / MOST_HEADINGS);
  const lines = shown
    .filter((_, index) => index % step === 0)
    .map(({ level, text, part }) => {
      const plain = text.replace(/\[([^[\]]*)\]\([^()]*\)/g, "$1").slice(0, LONGEST_HEADING);
      return `${"#".repeat(level)} ${plain} (part ${part})`;
    });
  return lines.length === 0 ? "" : `Outline${step > 1 ? `, one heading in ${step}` : ""}:\n${lines.join("\n")}`;
}
