import { knownName, NameValues } from "@tagmill/tokenizer/internal";
import type { NodeId, NodeStore } from "@tagmill/tree/internal";
import { EMPTY_HASH, extendHash, type HashList, hashOf, joinHashes } from "./hashes.js";
import { HINTS } from "./hints.js";

const NAMING_ATTRIBUTES = new NameValues([1, "class id role itemprop data-testid data-type rel"]);
const [WITH, HAS, NO, WITHOUT] = ["with", "has", "no", "without"].map(hashOf);
const ID = knownName("id");
/** Enough for any name that a person chose; utility classes run on for hundreds of characters. */
const LONGEST_VALUE = 160;
const MOST_ATTRIBUTES = 32;

/** Appends the words of a name such as `mainNav top-bar`. */
export function addNameWords(text: string, start: number, end: number, words: HashList): void {
  let hash = EMPTY_HASH;
  let isAfterLower = false;
  for (let at = start, stop = Math.min(end, start + LONGEST_VALUE); at < stop; at++) {
    const code = text.charCodeAt(at);
    if (code >= 0x61 && code <= 0x7a) {
      hash = extendHash(hash, code);
      isAfterLower = true;
      continue;
    }
    const isUpper = code >= 0x41 && code <= 0x5a;
    if (hash !== EMPTY_HASH && (!isUpper || isAfterLower)) {
      words.push(hash);
      hash = EMPTY_HASH;
    }
    if (isUpper) hash = extendHash(hash, code + 0x20);
    isAfterLower = false;
  }
  if (hash !== EMPTY_HASH) words.push(hash);
}

/** `with-sidebar` and `no-comments` say what is beside an element or missing from it, and not what it is. */
function qualify(words: HashList, first: number): void {
  const { items } = words;
  for (let at = first + 1; at < words.length; at++) {
    const before = items[at - 1];
    if (before === WITH || before === HAS || before === NO || before === WITHOUT)
      items[at] = joinHashes(WITH, items[at]);
  }
}

/** Appends the words of an element's class, role and like attributes, and returns their hints. */
export function addMarkupWords(store: NodeStore, element: NodeId, words: HashList, readsId = true): number {
  const first = words.length;
  for (let index = 0, count = Math.min(store.attributeCount(element), MOST_ATTRIBUTES); index < count; index++) {
    const name = store.attributeName(element, index);
    if (!NAMING_ATTRIBUTES.of(name) || (name === ID && !readsId)) continue;
    const start = store.attributeStart(element, index);
    if (start >= 0) {
      addNameWords(store.source, start, store.attributeEnd(element, index), words);
    } else {
      const value = store.attributeValue(element, index);
      addNameWords(value, 0, value.length, words);
    }
  }
  qualify(words, first);
  let hints = 0;
  for (let at = first; at < words.length; at++) hints |= HINTS.get(words.items[at]);
  return hints;
}
