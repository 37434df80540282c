import { attributeValueAt, KNOWN_NAMES, Scanner } from "@tagmill/tokenizer/internal";
import type { OpenElement } from "./open-elements.js";

/** An entry of the list of active formatting elements. */
export class FormattingEntry {
  isListed = true;
  previous: FormattingEntry | null = null;
  next: FormattingEntry | null = null;
  sameNameBefore: FormattingEntry | null = null;
  /** The entries with the same name and attributes. Worked out only once a name is listed four times. */
  equals: FormattingEntry[] | null = null;

  constructor(
    public element: OpenElement,
    /** How many markers precede it. */
    readonly level: number,
    /** Its start tag, as a span. */
    readonly source: string,
    readonly start: number,
    readonly end: number,
  ) {}
}

/** The list of active formatting elements. A marker is a step in `level`, not an entry. */
export class FormattingElements {
  private last: FormattingEntry | null = null;
  private level = 0;
  private readonly lastByName: (FormattingEntry | null)[] = new Array(KNOWN_NAMES.length).fill(null);
  private readonly equalsBySignature = new Map<string, FormattingEntry[]>();
  private tagReader: Scanner | undefined;

  push(element: OpenElement, tag: Pick<Scanner, "source" | "start" | "end">): void {
    const entry = new FormattingEntry(element, this.level, tag.source, tag.start, tag.end);
    element.formatting = entry;
    entry.sameNameBefore = this.lastListed(element.name);
    this.lastByName[element.name] = entry;
    this.linkAfter(entry, this.last);
    if (this.before(this.before(this.before(entry))) !== null) this.keepThreeEqual(entry);
  }

  remove(entry: FormattingEntry): void {
    entry.isListed = false;
    entry.element.formatting = null;
    this.unlink(entry);
    if (this.lastByName[entry.element.name] === entry) this.lastByName[entry.element.name] = entry.sameNameBefore;
  }

  moveAfter(entry: FormattingEntry, bookmark: FormattingEntry): void {
    this.unlink(entry);
    this.linkAfter(entry, bookmark);
  }

  endsWith(entry: FormattingEntry): boolean {
    return this.last === entry && entry.level === this.level;
  }

  insertMarker(): void {
    this.level++;
  }

  clearToMarker(): void {
    while (this.last !== null && this.last.level === this.level) this.remove(this.last);
    if (this.level > 0) this.level--;
  }

  /** The last entry of this name after the last marker. */
  find(name: number): FormattingEntry | null {
    const entry = this.lastListed(name);
    return entry !== null && entry.level === this.level ? entry : null;
  }

  /** The first of the entries at the end of the list whose elements have been closed. */
  firstToReopen(): FormattingEntry | null {
    let first: FormattingEntry | null = null;
    for (let at = this.last; at !== null && at.level === this.level && !at.element.isOpen; at = at.previous) first = at;
    return first;
  }

  private lastListed(name: number): FormattingEntry | null {
    let entry = this.lastByName[name];
    while (entry !== null && !entry.isListed) entry = this.lastByName[name] = entry.sameNameBefore;
    return entry;
  }

  /** The previous entry of the same name after the last marker. */
  private before(entry: FormattingEntry | null): FormattingEntry | null {
    if (entry === null) return null;
    let before = entry.sameNameBefore;
    while (before !== null && !before.isListed) before = entry.sameNameBefore = before.sameNameBefore;
    return before !== null && before.level === this.level ? before : null;
  }

  /** The "Noah's Ark" clause. */
  private keepThreeEqual(newest: FormattingEntry): void {
    const unsorted: FormattingEntry[] = [];
    for (let at: FormattingEntry | null = newest; at !== null && at.equals === null; at = this.before(at)) {
      unsorted.push(at);
    }
    for (const entry of unsorted.reverse()) {
      const signature = this.signatureOf(entry);
      entry.equals = (this.equalsBySignature.get(signature) ?? []).filter((other) => other.isListed);
      entry.equals.push(entry);
      if (entry.equals.length > 3) this.remove(entry.equals[0]);
      this.equalsBySignature.set(signature, entry.equals);
    }
  }

  private signatureOf({ source, start, end, level }: FormattingEntry): string {
    this.tagReader ??= new Scanner();
    const tag = this.tagReader;
    tag.write(source.slice(start, end));
    tag.next();
    const pairs = Array.from(
      { length: tag.attributes.count },
      (_, index) => `${tag.attributes.name(index)}=${attributeValueAt(tag, index)}`,
    );
    // No value holds a NUL, which decoding replaces.
    return [level, tag.name, ...pairs.sort()].join("\0");
  }

  private linkAfter(entry: FormattingEntry, previous: FormattingEntry | null): void {
    entry.previous = previous;
    entry.next = previous === null ? null : previous.next;
    if (previous !== null) previous.next = entry;
    if (entry.next !== null) entry.next.previous = entry;
    else this.last = entry;
  }

  private unlink({ previous, next }: FormattingEntry): void {
    if (previous !== null) previous.next = next;
    if (next !== null) next.previous = previous;
    else this.last = previous;
  }
}
