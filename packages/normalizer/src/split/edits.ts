/**
 * One change to the input. Offsets count UTF-16 code units of the input, and a list of edits is in its order, with no
 * overlaps. Inserted text is ASCII and all else is copied, so the same edits can be made to a file in any encoding.
 */
export type Edit = (
  | { type: "delete"; start: number; end: number }
  | { type: "insert"; at: number; text: string }
  | { type: "copy"; at: number; start: number; end: number }
) & {
  /** Whether it only adds an end tag that authors may omit, or drops a comment on request. */
  optional: boolean;
};

/** Makes edits, or some of them, to the text for which they were made. */
export function applyEdits(source: string, edits: readonly Edit[]): string {
  if (edits.length === 0) return source;
  const parts: string[] = [];
  let from = 0;
  for (const edit of edits) {
    const at = edit.type === "delete" ? edit.start : edit.at;
    if (at > from) parts.push(source.slice(from, at));
    if (edit.type === "insert") parts.push(edit.text);
    else if (edit.type === "copy") parts.push(source.slice(edit.start, edit.end));
    from = edit.type === "delete" ? edit.end : at;
  }
  parts.push(source.slice(from));
  return parts.join("");
}
