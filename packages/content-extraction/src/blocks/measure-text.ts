import { EMPTY_HASH, extendHash, HashList } from "./hashes.js";

export const enum Glyph {
  Space,
  Lower,
  Upper,
  Digit,
  /** A Chinese or Japanese character: these scripts put no spaces between words. */
  Ideograph,
  Hangul,
  Comma,
  Stop,
  Question,
  Colon,
  Ellipsis,
  /** A quotation mark or closing bracket, which may follow the end of a sentence. */
  Closer,
  Separator,
  Currency,
  Symbol,
}

/** How many Latin letters say as much as one character of the script. */
const IDEOGRAPH_LENGTH = 3;
const HANGUL_LENGTH = 2;

function glyphTable(): Uint8Array {
  const glyphs = new Uint8Array(0x10000).fill(Glyph.Lower);
  const ranges: [Glyph, number, number][] = [
    [Glyph.Symbol, 0x21, 0xbf],
    [Glyph.Space, 0, 0x20],
    [Glyph.Lower, 0x61, 0x7a],
    [Glyph.Upper, 0x41, 0x5a],
    [Glyph.Upper, 0xc0, 0xde],
    [Glyph.Upper, 0x391, 0x3a9],
    [Glyph.Upper, 0x410, 0x42f],
    [Glyph.Digit, 0x30, 0x39],
    [Glyph.Symbol, 0x2000, 0x303f],
    [Glyph.Space, 0x2000, 0x200f],
    [Glyph.Ideograph, 0x3040, 0x9fff],
    [Glyph.Hangul, 0xac00, 0xd7af],
    [Glyph.Symbol, 0xd800, 0xf8ff],
    [Glyph.Ideograph, 0xf900, 0xfaff],
    [Glyph.Symbol, 0xfe00, 0xfe6f],
    [Glyph.Symbol, 0xff00, 0xff20],
    [Glyph.Digit, 0xff10, 0xff19],
  ];
  for (const [glyph, first, last] of ranges) glyphs.fill(glyph, first, last + 1);
  const marks: [Glyph, string][] = [
    [Glyph.Space, "\u00a0\u2028\u2029\u202f\u2060\u3000\ufeff"],
    [Glyph.Comma, ",;，、；،"],
    [Glyph.Stop, ".!。！．।۔"],
    [Glyph.Question, "?？؟"],
    [Glyph.Colon, ":："],
    [Glyph.Ellipsis, "…"],
    [Glyph.Closer, "\"')]“”’»«」』）】"],
    [Glyph.Separator, "|·•›>/→｜"],
    [Glyph.Currency, "$€£¥₹₩￥"],
  ];
  for (const [glyph, characters] of marks) for (const mark of characters) glyphs[mark.charCodeAt(0)] = glyph;
  return glyphs;
}

const GLYPHS = glyphTable();

/** What a run of text is made of. */
export class TextMeasure {
  /** Characters other than spaces, weighted by script. */
  length = 0;
  ideographs = 0;
  capitals = 0;
  digits = 0;
  commas = 0;
  stops = 0;
  colons = 0;
  separators = 0;
  currencies = 0;
  symbols = 0;
  firstGlyph = Glyph.Space;
  lastGlyph = Glyph.Space;

  /** Counts `text`, and appends its words to `words`. In Chinese and Japanese, each pair of characters is a word. */
  add(text: string, words: HashList): void {
    let hash = EMPTY_HASH;
    let ideograph = 0;
    let length = 0;
    let last = this.lastGlyph;
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      const glyph: Glyph = GLYPHS[code];
      if (glyph === Glyph.Lower) {
        hash = extendHash(hash, code);
        length++;
        last = glyph;
        continue;
      }
      if (glyph === Glyph.Upper) {
        hash = extendHash(hash, code + 0x20);
        this.capitals++;
      } else if (glyph === Glyph.Digit) {
        // Numbers of one length are one word, so that dates and counts have a shape.
        hash = extendHash(hash, 0x30);
        this.digits++;
      } else if (glyph === Glyph.Hangul) {
        hash = extendHash(hash, code);
        length += HANGUL_LENGTH - 1;
      } else {
        if (hash !== EMPTY_HASH) words.push(hash);
        hash = EMPTY_HASH;
        if (glyph === Glyph.Space) continue;
        if (glyph === Glyph.Ideograph) {
          if (last === Glyph.Ideograph) words.push(extendHash(extendHash(EMPTY_HASH, ideograph), code));
          ideograph = code;
          this.ideographs++;
          length += IDEOGRAPH_LENGTH - 1;
        } else {
          if (glyph === Glyph.Symbol) words.push(extendHash(EMPTY_HASH, code));
          this.countMark(glyph);
        }
      }
      if (this.length + length === 0) this.firstGlyph = glyph;
      length++;
      if (glyph === Glyph.Stop && at > 0 && text.charCodeAt(at - 1) === code) last = Glyph.Ellipsis;
      else if (glyph !== Glyph.Closer || last < Glyph.Stop) last = glyph;
    }
    if (hash !== EMPTY_HASH) words.push(hash);
    this.length += length;
    this.lastGlyph = last;
  }

  get endsSentence(): boolean {
    return this.lastGlyph === Glyph.Stop || this.lastGlyph === Glyph.Question;
  }

  private countMark(glyph: Glyph): void {
    if (glyph === Glyph.Comma) this.commas++;
    else if (glyph === Glyph.Stop || glyph === Glyph.Question) this.stops++;
    else if (glyph === Glyph.Colon) this.colons++;
    else if (glyph === Glyph.Separator) this.separators++;
    else if (glyph === Glyph.Currency) this.currencies++;
    else this.symbols++;
  }
}

export function wordHashes(text: string): Int32Array {
  const words = new HashList(16);
  new TextMeasure().add(text, words);
  return words.items.subarray(0, words.length);
}
