const LABEL = /^[[(（〔【]?\s?((?:[a-z注註※*†‡]{0,4} ?\d{1,4})|[a-z]|[ivx]{2,5}|[*†‡§]{1,3})\s?[\])）〕】]?$/i;
const OPENING_LABEL = /^([[(（〔【^]?) ?([a-z注註※*†‡]{0,4} ?\d{1,4}|[a-z]+|[*†‡§]{1,3})? ?([\])）〕】]?[.:：、]?)/i;

/** Whether a text could be the number or sign of a note. */
export function isNoteLabel(text: string): boolean {
  return LABEL.test(text);
}

/** A label without its brackets, or "" if the text is none. */
export function bareLabel(text: string): string {
  return LABEL.exec(text)?.[1] ?? "";
}

/** How many characters at the start of a note's text repeat its label, and whether punctuation sets them apart. */
export function openingLabel(text: string, label: string): { length: number; isSetApart: boolean } {
  const [whole, open, found, close] = OPENING_LABEL.exec(text.slice(0, 24)) as RegExpExecArray;
  const length = whole.trimEnd().length;
  // A way back that stood in brackets leaves them empty.
  if (found === undefined) return { length: open !== "" && close !== "" ? length : 0, isSetApart: true };
  const isNumber = open === "" && /^[.:,]?\d/.test(text.slice(found.length, found.length + 2));
  return { length: found === label && !isNumber ? length : 0, isSetApart: close !== "" };
}
