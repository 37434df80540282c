/** Why a text is not a value of some type. It is returned, not thrown: the caller knows the field and the line. */
export class Unreadable {
  constructor(
    /** Follows "cannot read … as a …"; empty if there is no more to say. */
    readonly why = "",
    readonly advice = "",
  ) {}
}

/** No number or date is longer, so the patterns that read them never see much of a page. */
const LONGEST_VALUE = 400;
/** The zeros of Arabic, Persian, Devanagari, Bengali and Thai. */
const ZEROS = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50];

/** With ASCII digits and punctuation, single spaces and no invisible marks; null if it is too long to be a value. */
export function plainForm(written: string): string | null {
  const text = written
    .replace(/[\u061c\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069]/g, "")
    .replace(/\s+/g, " ")
    .trim();
  if (text.length > LONGEST_VALUE) return null;
  // Unicode's own compatibility forms will not do: they turn 10² into 102.
  return text.replace(/[^\0-~]/g, (character) => {
    const code = character.charCodeAt(0);
    if (code >= 0xff01 && code <= 0xff5e) return String.fromCharCode(code - 0xfee0);
    const zero = ZEROS.find((first) => code >= first && code <= first + 9);
    return zero === undefined ? character.replace(/[\u2010-\u2013\u2212]/, "-") : String(code - zero);
  });
}
