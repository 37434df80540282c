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
/** The zero of each script's digits, from Arabic to Mongolian. */
const ZEROS = "٠۰߀०০੦૦୦௦౦೦൦෦๐໐༠၀႐០᠐";
export const OTHER_DIGIT: RegExp = /[٠-٩۰-۹߀-߉०-९০-৯੦-੯૦-૯୦-୯௦-௯౦-౯೦-೯൦-൯෦-෯๐-๙໐-໙༠-༩၀-၉႐-႙០-៩᠐-᠙０-９]/;
const INVISIBLE = /[\u00ad\u061c\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069]/g;
/** The blocks that hold digits, spaces and punctuation with an ASCII form. */
const NOT_PLAIN =
  /[\t-\r\u00a0\u05f3\u060c\u0660-\u0669\u06f0-\u06f9\u07c0-\u1819\u2000-\u2069\u2212\u3000\uff01-\uff5e]/g;

function plainCharacter(character: string): string {
  const code = character.charCodeAt(0);
  if (code >= 0xff01) return String.fromCharCode(code - 0xfee0);
  for (let index = 0; index < ZEROS.length; index++) {
    const digit = code - ZEROS.charCodeAt(index);
    if (digit >= 0 && digit <= 9) return String(digit);
  }
  if (character === "،") return ",";
  // The marks of abbreviation in Devanagari, Hebrew and Armenian.
  if ("॰׳․".includes(character)) return ".";
  if (character === "\n") return character;
  return character.replace(/[\u2010-\u2013\u2212]/, "-").replace(/\s/, " ");
}

/**
 * With ASCII digits, spaces and punctuation, each in its place, so that offsets hold for both texts. Unicode's own
 * compatibility forms will not do: they turn 10² into 102.
 */
export function plainCharacters(written: string): string {
  return written.replace(INVISIBLE, " ").replace(NOT_PLAIN, plainCharacter);
}

/** With plain characters, single spaces and no invisible marks; null if it is too long to be a value. */
export function plainForm(written: string): string | null {
  const text = written.replace(INVISIBLE, "").replace(/\s+/g, " ").trim();
  return text.length > LONGEST_VALUE ? null : plainCharacters(text);
}
