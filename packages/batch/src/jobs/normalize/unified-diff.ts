import type { Edit, Normalized } from "@tagmill/normalizer";

const CONTEXT = 3;

/** Whole lines of the input, from `first` up to but not including `last`, and what they become. */
interface Change {
  first: number;
  last: number;
  lines: string[];
}

function splitLines(text: string): string[] {
  return text === "" ? [] : text.split(/(?<=\n)/);
}

function growthOf(edit: Edit): number {
  if (edit.type === "insert") return edit.text.length;
  return edit.type === "copy" ? edit.end - edit.start : edit.start - edit.end;
}

/** The edits say where the changes are, so there is no search, which would be quadratic on a much-mended page. */
function changesOf(lines: string[], { edits, html }: Normalized): Change[] {
  const changes: Change[] = [];
  let line = 0;
  let lineStart = 0;
  const moveTo = (offset: number): void => {
    while (line < lines.length && offset >= lineStart + lines[line].length && lines[line].endsWith("\n")) {
      lineStart += lines[line++].length;
    }
  };
  const startOf = (edit: Edit): number => (edit.type === "delete" ? edit.start : edit.at);
  let growth = 0;
  for (let next = 0; next < edits.length; ) {
    moveTo(startOf(edits[next]));
    const [first, start] = [line, lineStart + growth];
    do {
      const edit = edits[next++];
      moveTo(edit.type === "delete" ? edit.end : edit.at);
      growth += growthOf(edit);
    } while (
      next < edits.length &&
      (startOf(edits[next]) < lineStart + (lines[line]?.length ?? 0) || !lines[line]?.endsWith("\n"))
    );
    const end = lineStart + (lines[line]?.length ?? 0) + growth;
    changes.push({ first, last: Math.min(line + 1, lines.length), lines: splitLines(html.slice(start, end)) });
  }
  return changes;
}

function marked(mark: string, lines: string[]): string {
  return lines.map((line) => mark + line + (line.endsWith("\n") ? "" : "\n\\ No newline at end of file\n")).join("");
}

/** A patch from `source` to its mended form, as `diff -u` writes one; empty if nothing changed. */
export function unifiedDiff(name: string, source: string, mended: Normalized): string {
  const lines = splitLines(source);
  const changes = changesOf(lines, mended);
  const range = (start: number, count: number): string => `${count === 0 ? start : start + 1},${count}`;
  let patch = "";
  let added = 0;
  for (let next = 0; next < changes.length; ) {
    const start = Math.max(0, changes[next].first - CONTEXT);
    const addedBefore = added;
    let body = "";
    let at = start;
    do {
      const change = changes[next++];
      body +=
        marked(" ", lines.slice(at, change.first)) +
        marked("-", lines.slice(change.first, change.last)) +
        marked("+", change.lines);
      added += change.lines.length - (change.last - change.first);
      at = change.last;
    } while (next < changes.length && changes[next].first - at <= 2 * CONTEXT);
    const end = Math.min(lines.length, at + CONTEXT);
    const ranges = `-${range(start, end - start)} +${range(start + addedBefore, end - start + added - addedBefore)}`;
    patch += `@@ ${ranges} @@\n${body}${marked(" ", lines.slice(at, end))}`;
  }
  // The tab tells `patch` where a name with spaces ends.
  return patch && `--- ${name}\t\n+++ ${name}\t\n${patch}`;
}
