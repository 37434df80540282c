import { isomorphicDecode, legacyHookDecode } from "@exodus/bytes/encoding.js";
import { detectLegacyEncoding, sampleOf } from "./detector.js";
import type { Labels } from "./labels.js";

const ADVICE = 'to have the encoding guessed, set the `encoding` option to "auto" (--encoding auto), or name it there';
const UTF16_START = /^\0?(?:[\t\n\r ]\0){0,64}<\0[^\0]\0/;
/** A word or two in these is often valid UTF-8 by chance, as 学校 in GBK is. */
const NON_LATIN = /^(?:GB|Big5|EUC|Shift|KOI|IBM|ISO-8859-[5-8]|windows-(?:874|125[1356]))/i;
/** No language of windows-1252 has a word of accented letters alone, though a script may list them. */
const FOREIGN_WORD = /([\xc0-\xfe])(?!\1)[^\0-\x7f\xa0]{5,}/g;
const MOST_FOREIGN_WORDS = 12;
const LATIN_1 = "windows-1252";

interface Reading {
  bytes: Uint8Array;
  text: string;
  encoding: string;
  /** Whether it is known that no byte failed to decode. */
  isValid?: boolean;
}

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/** How many non-ASCII characters of `text`, which was read from `bytes`, were decoded and how many were not. */
export function tally(bytes: Uint8Array, text: string): { decoded: number; failed: number } {
  const failed = count(text, /\ufffd/g) - count(isomorphicDecode(bytes), /\xef\xbf\xbd/g);
  return { decoded: count(text, /[^\0-\x7f]/g) - failed, failed };
}

function isSavedAsUtf8(bytes: Uint8Array, label: string): boolean {
  const text = legacyHookDecode(bytes, "utf-8");
  const { decoded, failed } = tally(bytes, text);
  if (decoded === 0 || failed > decoded / 20) return false;
  const distinct = [...new Set(text.match(/[^\0-\x7f\ufffd]/g))].join("");
  // Three bytes in order come about by chance far less often than two.
  return !NON_LATIN.test(label) || distinct.length >= 8 || count(distinct, /[^\0-\u07ff]/g) >= 2;
}

/** One legacy encoding reads much of another without failing, so the detector decides between two labels. */
function isOutvoted({ bytes, text, encoding }: Reading, inPage: string): boolean {
  if (inPage === encoding || inPage === "UTF-8") return false;
  const ownText = legacyHookDecode(bytes, inPage);
  if (ownText === text) return false;
  const guessed = legacyHookDecode(bytes, detectLegacyEncoding(bytes));
  // Servers say Latin-1 when nobody has told them otherwise.
  return encoding === LATIN_1 ? guessed !== text : guessed === ownText;
}

/** Why a reading is plainly not what the page says. A few stray bytes are no reason. */
export function complaintAbout(reading: Reading, labels: Labels): string | undefined {
  const { bytes, text, encoding, isValid } = reading;
  if (labels.isNamedByUser || encoding.startsWith("UTF-16")) return undefined;
  if (encoding === "replacement") return `the page declares an encoding that browsers refuse; ${ADVICE}`;
  if (UTF16_START.test(text)) {
    const name = text[0] === "\0" ? "utf-16be" : "utf-16le";
    return `the page looks like UTF-16 without a byte order mark; set the \`encoding\` option to "${name}" (--encoding ${name})`;
  }
  const isUtf8 = encoding === "UTF-8";
  const hasLegacyLabel = !isUtf8 && labels.encoding !== undefined;
  if (hasLegacyLabel && isSavedAsUtf8(sampleOf(bytes), encoding)) {
    return `the page is labelled ${encoding}, but its bytes are valid UTF-8, as if it was saved again; ${ADVICE}`;
  }
  if (!isValid && text.includes("\ufffd")) {
    const { decoded, failed } = tally(bytes, text);
    const isMuch = failed >= 3 && failed > decoded / (isUtf8 ? 3 : 20);
    if (isMuch) return `much of the page's non-ASCII text is not valid ${encoding}; ${ADVICE}`;
  }
  if (hasLegacyLabel && labels.inPage && isOutvoted(reading, labels.inPage)) {
    return `the HTTP header says ${encoding}, but the page says ${labels.inPage}; ${ADVICE}`;
  }
  if (encoding !== LATIN_1 || count(text, FOREIGN_WORD) <= MOST_FOREIGN_WORDS) return undefined;
  // The detector falls back on Latin-1 when a cut character has ruled the true encoding out.
  if (!hasLegacyLabel) return "the page's encoding cannot be guessed; name it with the `encoding` option (--encoding)";
  if (detectLegacyEncoding(bytes) === LATIN_1) return undefined;
  return `the page is labelled ${encoding}, but its text is in another script; ${ADVICE}`;
}
