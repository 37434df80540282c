const ABBREVIATION = String.raw`(?<!(?:^|[ (.])(?:\p{L}|Mrs?|Ms|Dr|Prof|St|Nr|No|Fig|vs|cf))`;
/** Closing quotes and brackets, and the insets that cite notes, belong to the sentence before them. */
const TRAILING = String.raw`["'”’»)\]」』）】\ufffc]{0,8}`;

/** Each matches what ends a unit of text. */
const SENTENCE_END = new RegExp(
  String.raw`[。！？｡।؟۔]{1,8}${TRAILING}|(?:${ABBREVIATION}\.|[!?…])${TRAILING}(?= \P{Ll})|\n`,
  "gu",
);
const WORD_END = /[ ，、；：\u3000]|(?=\ufffc)/g;
/** With its accents, and the first few emoji that are joined to it. */
const CHARACTER = /.(?:[\p{M}\p{Emoji_Modifier}]|\u200d.){0,4}/gsu;

/** From the best place to cut to the worst. */
export const PROSE_BOUNDARIES: readonly RegExp[] = [SENTENCE_END, WORD_END, CHARACTER];
export const CODE_BOUNDARIES: readonly RegExp[] = [/\n/g, / +/g, CHARACTER];

/** The offsets that part a stretch of text into units, with its two ends. */
export function boundariesIn(text: string, start: number, end: number, pattern: RegExp): number[] {
  const offsets = [start];
  for (const match of text.slice(start, end).matchAll(pattern)) {
    const offset = start + match.index + match[0].length;
    if (offset > offsets[offsets.length - 1] && offset < end) offsets.push(offset);
  }
  offsets.push(end);
  return offsets;
}
