import { knownName, NameValues } from "@tagmill/tokenizer/internal";
import type { NodeId, NodeStore } from "@tagmill/tree/internal";
import { HashList, HashTable, hashOf } from "../blocks/hashes.js";
import { addNameWords } from "../blocks/markup-words.js";

/** What an element may be, by a word in its class, role or name. Only such an element is worth a closer look. */
export const enum Marking {
  Formula = 1 << 0,
  Note = 1 << 1,
  Callout = 1 << 2,
  Tabs = 1 << 3,
  Code = 1 << 4,
  Player = 1 << 5,
  Control = 1 << 6,
  Heading = 1 << 7,
}

const WORDS: [Marking, string][] = [
  [Marking.Formula, "math mathjax mjx mjxc mjpage katex tex latex equation arithmatex"],
  [Marking.Note, "sidenote marginnote margin footnote note"],
  [
    Marking.Callout,
    "admonition admonitionblock callout alert aside custom notecard note tip warning caution important",
  ],
  [Marking.Tabs, "tabs tab tablist tabbed"],
  [Marking.Code, "code codeblock sourcecode programlisting fragment cm lines"],
  [Marking.Player, "youtube vimeo yt video player embed"],
  [Marking.Control, "editsection backlink backrefs"],
  [Marking.Heading, "heading"],
];
/** Where pages keep the TeX of a formula that they draw. */
export const TEX_ATTRIBUTES: readonly string[] = ["data-tex", "data-latex", "data-math", "data-formula", "data-expr"];
const PLAYER_ATTRIBUTES = ["data-src", "data-url", "data-embed", "data-embed-url", "data-video-url", "data-video-src"];
/** No class gives these another role. */
const UNMARKED = new NameValues([1, "a li tr td th h1 h2 h3 h4 h5 h6 br input script"]);
const [CLASS, ROLE, LAST_KNOWN_ELEMENT] = ["class", "role", "use"].map(knownName);

function markingTable(): HashTable {
  const table = new HashTable(128);
  for (const [marking, words] of WORDS) {
    for (const hash of words.split(" ").map(hashOf)) table.set(hash, table.get(hash) | marking);
  }
  return table;
}

const MARKINGS = markingTable();

export class Markings {
  private readonly words = new HashList();
  /** By the number of a name, of those up to the last that marks. */
  private readonly byAttribute: Uint8Array;

  constructor(private readonly store: NodeStore) {
    const [tex, player] = [TEX_ATTRIBUTES, PLAYER_ATTRIBUTES].map((names) =>
      names.map((name) => store.names.find(name)),
    );
    this.byAttribute = new Uint8Array(Math.max(...tex, ...player) + 1);
    for (const name of tex) this.byAttribute[name] = Marking.Formula;
    for (const name of player) this.byAttribute[name] = Marking.Player;
  }

  of(element: NodeId): number {
    const { store, words, byAttribute } = this;
    if (UNMARKED.of(store.tag(element))) return 0;
    let markings = 0;
    words.length = 0;
    if (store.name(element) > LAST_KNOWN_ELEMENT) this.addWords(store.localName(element));
    for (let index = 0, count = store.attributeCount(element); index < count; index++) {
      const name = store.attributeName(element, index);
      if (name === CLASS || name === ROLE) {
        const start = store.attributeStart(element, index);
        if (start >= 0) addNameWords(store.source, start, store.attributeEnd(element, index), words);
        else this.addWords(store.attributeValue(element, index));
      } else if (name < byAttribute.length) markings |= byAttribute[name];
    }
    for (let at = 0; at < words.length; at++) markings |= MARKINGS.get(words.items[at]);
    return markings;
  }

  private addWords(text: string): void {
    addNameWords(text, 0, text.length, this.words);
  }
}
