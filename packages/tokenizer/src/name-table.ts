import { sliceOf } from "./any-string.js";
import { asciiLowerCase, detach, spells } from "./characters.js";
import { KNOWN_IDS, KNOWN_NAMES } from "./known-names.js";
import { LimitError } from "./limits.js";

/** The tree keeps a name's number in 22 bits. */
const MOST_NAMES = 4_000_000;

export const enum NameCode {
  /** Ends a tag's name and an attribute's. */
  End = 0,
  /** Any character without a code of its own. */
  Other = 31,
  /** `=`, which ends only an attribute's name. */
  Equals = 32,
}

/** Five bits for each ASCII character of a name, the same for both letter cases. */
export const NAME_CODES: Uint8Array = (() => {
  const codes = new Uint8Array(128).fill(NameCode.Other);
  [..."abcdefghijklmnopqrstuvwxyz-123"].forEach((character, index) => {
    codes[character.charCodeAt(0)] = codes[character.toUpperCase().charCodeAt(0)] = index + 1;
  });
  for (const character of "\t\n\f\r />") codes[character.charCodeAt(0)] = NameCode.End;
  codes["=".charCodeAt(0)] = NameCode.Equals;
  return codes;
})();

/** Up to six codes pack without loss, so for most names the key is the name and needs no second look. */
export function extendKey(key: number, code: number): number {
  return ((key << 5) | (key >>> 27)) ^ code;
}

const SLOTS = 2048;
const enum Slot {
  Key,
  Id,
  /** The name's length if key and length identify it, else 0. */
  ExactLength,
  Length,
  Size,
}

function slotOf(key: number): number {
  return Math.imul(key, 0x9e3779b1) >>> 21;
}

const KNOWN_SLOTS: Int32Array = (() => {
  const slots = new Int32Array(SLOTS * Slot.Size);
  KNOWN_NAMES.forEach((name, id) => {
    let key = 0;
    let isExact = name.length <= 6;
    for (let at = 0; at < name.length; at++) {
      const code = NAME_CODES[name.charCodeAt(at)];
      key = extendKey(key, code);
      if (code === NameCode.Other) isExact = false;
    }
    let slot = slotOf(key);
    while (slots[slot * Slot.Size + Slot.Id] !== 0) slot = (slot + 1) & (SLOTS - 1);
    slots[slot * Slot.Size + Slot.Key] = key;
    slots[slot * Slot.Size + Slot.Id] = id;
    slots[slot * Slot.Size + Slot.Length] = name.length;
    slots[slot * Slot.Size + Slot.ExactLength] = isExact ? name.length : 0;
  });
  return slots;
})();

/** The number of a short known name, from its key alone; 0 for any other name. */
export function exactId(key: number, length: number): number {
  const slot = slotOf(key) * Slot.Size;
  const slots = KNOWN_SLOTS;
  return slots[slot + Slot.Key] === key && slots[slot + Slot.ExactLength] === length ? slots[slot + Slot.Id] : 0;
}

/**
 * The last name of no fixed number to have had each slot, and where it stood in its table. All tables share these, as
 * the pages of a crawl share such names, so they are guesses that must be verified.
 */
const OWN_SPELLINGS: string[] = new Array(SLOTS).fill("");
const OWN_LENGTHS = new Int32Array(SLOTS);
const OWN_PLACES = new Int32Array(SLOTS);
const LONGEST_SHARED = 64;

/** Numbers the tag and attribute names of one document: the known names first, then its own. */
export class NameTable {
  private readonly ownNames: string[] = [];
  private readonly ownIds = new Map<string, number>();

  /** How many names this table holds beyond the known ones. */
  get ownCount(): number {
    return this.ownNames.length;
  }

  text(id: number): string {
    return id < KNOWN_NAMES.length ? KNOWN_NAMES[id] : this.ownNames[id - KNOWN_NAMES.length];
  }

  /** The number of exactly this spelling, or 0 if it has none. */
  find(name: string): number {
    return KNOWN_IDS.get(name) ?? this.ownIds.get(name) ?? 0;
  }

  /** The number of exactly this spelling, given to it now if it has none. */
  intern(name: string): number {
    return this.find(name) || this.add(detach(name));
  }

  /** The number of a name as written in a page, whose key the scanner made while reading it. */
  internSpan(source: string, start: number, end: number, key: number): number {
    const slots = KNOWN_SLOTS;
    for (let slot = slotOf(key); ; slot = (slot + 1) & (SLOTS - 1)) {
      const id = slots[slot * Slot.Size + Slot.Id];
      if (id === 0) return this.internOwn(source, start, end, slotOf(key));
      if (slots[slot * Slot.Size + Slot.Key] !== key) continue;
      if (slots[slot * Slot.Size + Slot.ExactLength] === end - start) return id;
      const length = slots[slot * Slot.Size + Slot.Length];
      if (length === end - start && spells(source, start, KNOWN_NAMES[id], length)) return id;
    }
  }

  private internOwn(source: string, start: number, end: number, slot: number): number {
    const guess = OWN_SPELLINGS[slot];
    const isGuessed = OWN_LENGTHS[slot] === end - start && spells(source, start, guess, end - start);
    const place = OWN_PLACES[slot];
    if (isGuessed && place < this.ownNames.length && this.ownNames[place] === guess) return KNOWN_NAMES.length + place;
    const name = isGuessed ? guess : spellingOf(sliceOf(source, start, end));
    const id = this.ownIds.get(name) ?? this.add(isGuessed ? guess : detach(name));
    if (end - start <= LONGEST_SHARED) {
      OWN_SPELLINGS[slot] = this.text(id);
      OWN_LENGTHS[slot] = end - start;
      OWN_PLACES[slot] = id - KNOWN_NAMES.length;
    }
    return id;
  }

  /** `name` must not be a slice of a page, which it would keep alive. */
  private add(name: string): number {
    const id = KNOWN_NAMES.length + this.ownNames.length;
    if (id > MOST_NAMES) throw new LimitError("names", MOST_NAMES);
    this.ownNames.push(name);
    this.ownIds.set(name, id);
    return id;
  }
}

function spellingOf(written: string): string {
  return /[A-Z\0]/.test(written) ? asciiLowerCase(written).replaceAll("\0", "\ufffd") : written;
}
