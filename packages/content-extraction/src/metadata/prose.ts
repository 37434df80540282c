/** How a page speaks of its own making, as in "This entry was posted on". */
const SELF_REFERENCE =
  /^(?:(?:this|the) (?:page|post|entry|article|story|document)|diese[rs]? (?:seite|beitrag|eintrag|artikel)|(?:cet?|cette) (?:article|page)|est[ae] (?:entrada|página|artículo))\b/i;
const LOWER_CASE_WORD = /(?<!\S)\p{Ll}{2,}(?=[\s,.;:!?)]|$)/gu;
const SENTENCE_END = /[.!?:][)"”]?$/;
const CJK_SENTENCE = /[。！？]|[^\0-\u2e7f]{6}[，、][^\0-\u2e7f]{6}/;

/** Whether a text is a sentence, whose names and dates are what it is about, rather than a byline. */
export function isProse(text: string): boolean {
  if (SELF_REFERENCE.test(text)) return false;
  const words = text.match(LOWER_CASE_WORD)?.length ?? 0;
  return words >= (SENTENCE_END.test(text) ? 2 : 6) || CJK_SENTENCE.test(text);
}

/** The part of a line around an offset, as far as the bars and bullets that divide a byline. */
export function fieldAt(line: string, offset: number): { start: number; end: number } {
  const start = line.slice(0, offset).search(/[|•·｜] ?(?=[^|•·｜]*$)/) + 1;
  const length = line.slice(offset).search(/[|•·｜]/);
  return { start, end: length < 0 ? line.length : offset + length };
}
