import { indexIn, lengthOf, sliceOf } from "./any-string.js";
import { Char, isLetter } from "./characters.js";
import { REFERENCE_NAMES } from "./reference-names.generated.js";

const enum Sign {
  Hash = 0x23,
  Zero = 0x30,
  Semicolon = 0x3b,
  LowerX = 0x78,
}

const LONGEST_NAME = 31;
/** Of the names that need no semicolon. */
const LONGEST_OLD_NAME = 6;
const LAST_CODE_POINT = 0x10ffff;
/** What the numbers from 0x80 to 0x9F stand for, as in windows-1252. */
const FOR_CONTROLS = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

/** By name, without its semicolon. A name that needs none has `!` after it. */
let characters: Map<string, string> | undefined;

function readNames(): Map<string, string> {
  const found = new Map<string, string>();
  let point = 0;
  // This runs once, before anything is optimized, so it calls little: a short command waits for it.
  const parts = REFERENCE_NAMES.split(/ (\d*)\+?(\d*)/);
  for (let at = 1; at < parts.length; at += 3) {
    point += parts[at] === "" ? 1 : +parts[at];
    const text = parts[at + 1] === "" ? String.fromCodePoint(point) : String.fromCodePoint(point, +parts[at + 1]);
    const names = parts[at + 2].split(",");
    for (let index = 0; index < names.length; index++) found.set(names[index], text);
  }
  return found;
}

/** What a name stands for. Many pages have only the first few, and need no table. */
export function namedCharacter(name: string): string | undefined {
  if (name === "amp") return "&";
  if (name === "nbsp") return "\xa0";
  if (name === "quot") return '"';
  if (name === "lt") return "<";
  if (name === "gt") return ">";
  characters ??= readNames();
  return characters.get(name) ?? characters.get(`${name}!`);
}

/** The length of the longest name that needs no semicolon and with which `word` starts, or 0. */
export function oldNameLength(word: string): number {
  let length = Math.min(word.length, LONGEST_OLD_NAME);
  while (length > 0 && namedCharacter(`${word.slice(0, length)}!`) === undefined) length--;
  return length;
}

function digitOf(code: number): number {
  if (code >= Sign.Zero && code <= Sign.Zero + 9) return code - Sign.Zero;
  return isLetter(code) ? (code | 0x20) - Char.LowerA + 10 : 36;
}

function numberedCharacter(point: number): string {
  if (point === 0 || point > LAST_CODE_POINT || (point >= 0xd800 && point <= 0xdfff)) return "\ufffd";
  return point >= 0x80 && point <= 0x9f ? FOR_CONTROLS[point - 0x80] : String.fromCodePoint(point);
}

/** Expands character references. In an attribute, `&copy=1` and `&copyright` stay, as parts of a URL. */
export function expandReferences(text: string, isInAttribute: boolean): string {
  const length = lengthOf(text);
  const codeAt = (at: number): number => (at < length ? text.charCodeAt(at) : 0);
  let expanded = "";
  let copied = 0;
  for (let start = indexIn(text, "&", 0); start >= 0; start = indexIn(text, "&", start + 1)) {
    let end = start + 1;
    let character: string | undefined;
    if (codeAt(end) === Sign.Hash) {
      const base = (codeAt(++end) | 0x20) === Sign.LowerX ? 16 : 10;
      const first = base === 16 ? ++end : end;
      let point = 0;
      for (; digitOf(codeAt(end)) < base; end++) {
        point = Math.min(point * base + digitOf(codeAt(end)), LAST_CODE_POINT + 1);
      }
      if (end > first) character = numberedCharacter(point);
      if (codeAt(end) === Sign.Semicolon) end++;
    } else {
      while (end - start <= LONGEST_NAME && digitOf(codeAt(end)) < 36) end++;
      const next = codeAt(end);
      if (next === Sign.Semicolon) character = namedCharacter(sliceOf(text, start + 1, end));
      if (character !== undefined) end++;
      else if (end - start > 2 && !(isInAttribute && next === Char.Equals)) {
        const word = sliceOf(text, start + 1, end);
        const name = isInAttribute ? word : word.slice(0, oldNameLength(word));
        character = namedCharacter(`${name}!`);
        end = start + 1 + name.length;
      }
    }
    if (character === undefined) continue;
    expanded += sliceOf(text, copied, start) + character;
    copied = end;
  }
  return copied === 0 ? text : expanded + sliceOf(text, copied, length);
}
