const UNKEYED = /[^\p{L}\p{N}\p{M}\p{So}]+/gu;
const UNSPACED_SCRIPT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}ー]/u;

/** What is left of a text without its case, width, spaces and punctuation, all of which people type differently. */
export function keyOf(text: string): string {
  return text.normalize("NFKD").toLowerCase().replaceAll("ς", "σ").replace(UNKEYED, "");
}

export function collapsed(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

function joins(before = "", after = ""): boolean {
  if (/\d/.test(before) && /\d/.test(after)) return true;
  return /\p{L}/u.test(before) && /\p{L}/u.test(after) && !UNSPACED_SCRIPT.test(before + after);
}

export interface Span {
  start: number;
  end: number;
}

const MOST_SPANS = 4;

/** Where a value stands in a text as whole words, with those marks at its ends that the text has too. */
export function spansOf(value: string, text: string): Span[] {
  const key = keyOf(value);
  const keyed: string[] = [];
  const spanAt: Span[] = [];
  let start = 0;
  for (const character of text) {
    const part = keyOf(character);
    const span = { start, end: start + character.length };
    keyed.push(part);
    for (let count = 0; count < part.length; count++) spanAt.push(span);
    start = span.end;
  }
  const textKey = keyed.join("");
  const marks = value.split(/[\p{L}\p{N}\p{M}\p{So}]/u);
  const [opening, closing] = [marks[0], marks[marks.length - 1]];
  const spans: Span[] = [];
  for (let at = textKey.indexOf(key); key && at >= 0 && spans.length < MOST_SPANS; at = textKey.indexOf(key, at + 1)) {
    const [{ start: from }, { end: to }] = [spanAt[at], spanAt[at + key.length - 1]];
    if (joins(text[from - 1], text[from]) || joins(text[to - 1], text[to])) continue;
    spans.push({ start: from - marksLike(opening, text, from, -1), end: to + marksLike(closing, text, to, 1) });
  }
  return spans;
}

/** How far the text goes on, in a direction, with as many marks as the value has at that end. */
function marksLike(marks: string, text: string, from: number, direction: 1 | -1): number {
  let length = 0;
  let wanted = marks.replace(/\s/g, "").length;
  for (let step = 1; wanted > 0; step++) {
    const character = text[direction === 1 ? from + step - 1 : from - step];
    if (character === undefined || /[\n\t]/.test(character) || keyOf(character) !== "") break;
    if (/\s/.test(character)) continue;
    length = step;
    wanted--;
  }
  return length;
}
