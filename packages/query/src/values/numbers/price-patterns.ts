import { IN_MYRIADS } from "./digits.js";

// In the texts that these read, U+0001 stands where only a tag parts two texts.
const GAP = "[ \\x01]{0,3}";
const SYMBOL = "[$£¥\\u058f\\u09f3\\u0e3f\\u17db\\u20a0-\\u20c0\\ufdfc\\uffe5\\uffe6]";
const LETTER = "[A-Za-zÀ-ÖØ-öø-ỿ]";
const WORD = `${LETTER}{1,7}(?:[."״]${LETTER}(?!${LETTER}))?`;
const HAN_SIGN = "新台幣|人民币|[美日港欧歐台][元金圓币幣]|ユーロ|ドル|[円元圓块원]";
/** What a number counts, when it is not money. */
const MEASURE =
  '[%‰°"″+]|(?:[kmcd]?[gml]|[kmgt]b|k?wh?|mah|v|oz|lbs?|in|ft|x|pcs?|pk|st|nd|rd|th|[ap]m|h|min|' +
  "(?:inch|litre|liter|piece|pack|item|unit|star|review|rating|vote|colou?r|size|day|week|month|year|hour|point|offer)e?s?|" +
  `left|sold|available|stück|avis|bewertungen)(?!${LETTER})|[件个個点人年月日枚本台개]`;
/** Each with its power of ten. */
export const SCALES: [RegExp, number][] = [
  [/^(?:[kK]| (?:thousand|тыс\.?))/, 3],
  [/^ ?[万萬만]/, 4],
  [/^ lakhs?/i, 5],
  [/^(?:[mM]n?| (?:[mM]illions?|Mio\.?|млн\.?|triệu))/, 6],
  [/^ (?:crores?|cr)/i, 7],
  [/^ ?[億亿억]/, 8],
  [/^(?:B|bn| (?:[bB]illion|bn|Mrd\.?|млрд\.?))/, 9],
];

export interface PricePatterns {
  number: RegExp;
  myriads: RegExp;
  /** For the sign on each side: with a country, as US$, and then alone. */
  before: [RegExp, RegExp];
  after: [RegExp, RegExp];
  measure: RegExp;
  letter: RegExp;
  wordAfter: RegExp;
}

export function compilePricePatterns(): PricePatterns {
  const signBefore = (sign: string): RegExp =>
    new RegExp(`(${sign})(?:${GAP}([-+])|\\.|${GAP}|(?<=(?:^|\\n)\\S{1,3})\\n)$`);
  return {
    number: new RegExp(
      `(?:(?<![\\d.,]|${LETTER})[.,](?=\\d\\d?(?![.,]?\\d)))?` +
        `(?:\\d{1,3}(?:[ \\x01]\\d{3}(?!\\d| ?(?:${MEASURE}))){1,5}|\\d+)(?:\\x01?[.,'’٫٬]\\x01?\\d+)*`,
      "g",
    ),
    myriads: new RegExp(`${IN_MYRIADS}(?![\\d.,])`, "y"),
    before: [
      signBefore(`(?<!${LETTER})[A-Za-z]{1,3} ?\\x01?${SYMBOL}|\\$[A-Z]{2}`),
      signBefore(`${SYMBOL}|${HAN_SIGN}|(?<!${LETTER})(?:[Ss]/|${WORD})\\.?`),
    ],
    after: [
      new RegExp(`^${GAP}(${SYMBOL} ?[A-Z]{2,3}(?!${LETTER})|[A-Za-z]{1,3}${SYMBOL}(?!\\d))`),
      new RegExp(`^(?:${GAP}|\\n(?=\\S{1,3}(?:\\n|$)))(${SYMBOL}|${HAN_SIGN}|${WORD}(?!${LETTER}))`),
    ],
    measure: new RegExp(`^${GAP}(?:${MEASURE})`, "i"),
    letter: new RegExp(LETTER),
    wordAfter: new RegExp(`^ ?${LETTER}`),
  };
}
