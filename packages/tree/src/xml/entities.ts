import { Decoding, decodeSpan } from "@tagmill/tokenizer/internal";

/** Entities may add this many characters to any document, and to a long one a multiple of its length. */
const LEAST_BUDGET = 1_000_000;
const MOST_GROWTH = 10;
const DEEPEST = 40;

const REFERENCE = /&([^\s&;<>"']+);/g;
const QUOTED = `"[^"]*"|'[^']*'`;
const IN_SUBSET = /<!--[\s\S]*?(?:-->|$)|<\?[\s\S]*?(?:\?>|$)|"[^"]*"?|'[^']*'?|[^\s"'<>]+|<!\w+|>/g;
const IS_QUOTED = new RegExp(`^(?:${QUOTED})$`);
const PREDEFINED: ReadonlyMap<string, string> = new Map(
  Object.entries({ amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" }),
);

/** A character's number or one of HTML's names, which feeds use without declaring them. Anything else is kept. */
function characterOf(reference: string, name: string): string {
  const isWhole = /^(?:#\d+|#x[\da-f]+|[a-z][a-z\d]*)$/i.test(name);
  return isWhole ? decodeSpan(reference, 0, reference.length, Decoding.Attribute) : reference;
}

/**
 * The entities and attribute defaults that a doctype declares in the document itself. Nothing outside it is ever read:
 * a reference to an external entity stays as it is written, like one to an unknown name.
 */
export class Entities {
  private readonly values = new Map<string, string>();
  private readonly defaults = new Map<string, Map<string, string>>();
  private readonly open = new Set<string>();
  private readonly budget: number;
  private spent = 0;

  constructor(
    sourceLength: number,
    pageSize: number,
    private readonly fail: (reason: string) => never,
  ) {
    this.budget = Math.min(pageSize, Math.max(LEAST_BUDGET, sourceLength * MOST_GROWTH));
  }

  /** Reads what stands between a doctype's square brackets. The first declaration of a name counts. */
  declare(subset: string): void {
    let words: string[] = [];
    for (const [word] of subset.replace(/\r\n?/g, "\n").matchAll(IN_SUBSET)) {
      if (word.startsWith("<")) words = [word];
      else if (word !== ">") words.push(word);
      else if (words[0] === "<!ENTITY") this.declareEntity(words.splice(0));
      else if (words[0] === "<!ATTLIST") this.declareDefaults(words.splice(0));
    }
  }

  /** The attributes that an element has where its tag leaves them out, with their values as written. */
  defaultsOf(element: string): ReadonlyMap<string, string> | undefined {
    const defaults = this.defaults.size === 0 ? undefined : this.defaults.get(element);
    if (defaults) for (const [name, value] of defaults) this.spend(name.length + value.length);
    return defaults;
  }

  /** Gives `takeText` the characters of a text, and `takeMarkup` each declared entity's value, which may hold tags. */
  readText(text: string, takeText: (text: string) => void, takeMarkup: (markup: string) => void): void {
    let from = 0;
    let characters = "";
    for (const { 0: reference, 1: name, index } of text.matchAll(REFERENCE)) {
      characters += text.slice(from, index);
      from = index + reference.length;
      if (this.values.has(name)) {
        takeText(characters);
        characters = "";
        this.expand(name, takeMarkup);
      } else characters += PREDEFINED.get(name) ?? characterOf(reference, name);
    }
    takeText(characters + text.slice(from));
  }

  /** An attribute's value, in which each line end or tab that is written out counts as a space. */
  readValue(written: string): string {
    return written
      .replace(/\r\n|[\t\n\r]/g, " ")
      .replace(REFERENCE, (reference, name: string) =>
        this.values.has(name)
          ? this.expand(name, (value) => this.readValue(value))
          : (PREDEFINED.get(name) ?? characterOf(reference, name)),
      );
  }

  private declareEntity([, name, value = ""]: string[]): void {
    if (!IS_QUOTED.test(value) || this.values.has(name) || PREDEFINED.has(name)) return;
    // Numbers are resolved where an entity is declared, and names where it is used.
    this.values.set(name, value.slice(1, -1).replace(/&(#\w+);/g, characterOf));
  }

  private declareDefaults([, element, ...words]: string[]): void {
    const defaults = this.defaults.get(element) ?? new Map<string, string>();
    this.defaults.set(element, defaults);
    let name: string | undefined;
    for (const word of words) {
      name ??= word;
      const isValue = IS_QUOTED.test(word);
      if (isValue && !defaults.has(name)) defaults.set(name, word.slice(1, -1));
      if (isValue || word === "#REQUIRED" || word === "#IMPLIED") name = undefined;
    }
  }

  private expand<Result>(name: string, read: (value: string) => Result): Result {
    if (this.open.has(name)) this.fail(`the entity &${name}; refers to itself`);
    if (this.open.size === DEEPEST) this.fail(`entities are nested past the limit of ${DEEPEST}`);
    const value = this.values.get(name) as string;
    this.spend(value.length);
    this.open.add(name);
    const result = read(value);
    this.open.delete(name);
    return result;
  }

  private spend(length: number): void {
    this.spent += length;
    if (this.spent <= this.budget) return;
    this.fail(`entities expand past the limit of ${this.budget.toLocaleString("en-US")} characters`);
  }
}
