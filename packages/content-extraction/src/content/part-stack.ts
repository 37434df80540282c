import { type Group, type Item, Kind, type List, type Part } from "./content-tree.js";

/** Each line of Markdown repeats the signs of its lists and quotes, so unbounded depth would make it quadratic. */
const MOST_INDENTS = 16;
const MOST_GROUPS = 48;

interface OpenGroup {
  kind: Group["kind"] | Kind.List | Kind.Item;
  start: number;
  indents: number;
  /** Of an item, or of a list's next item. */
  number: number | null;
  /** What a list counts by. For an item it is 0 unless the item is in a list. */
  step: number;
  isDone: boolean | null;
  /** A list's items so far, each with the place in the stack where it stood. */
  items: { item: Item; place: number }[] | null;
}

/**
 * The parts so far, in order. A group takes its own off the top when it closes; what proves to be no group, such as a
 * layout table, leaves them where they are at no cost.
 */
export class PartStack {
  /** Null where a part was taken back. */
  readonly parts: (Part | null)[] = [];
  private readonly open: OpenGroup[] = [];
  /** The list that items outside any list were last put in. */
  private impliedList: List | null = null;

  get size(): number {
    return this.parts.length;
  }

  get depth(): number {
    return this.open.length;
  }

  add(part: Part): void {
    this.parts.push(part);
  }

  /** The parts in a stretch of the stack. A rule counts only between two others. */
  between(start: number, end: number): Part[] {
    const first = this.parts[start];
    if (end === start + 1 && first !== null && first.kind !== Kind.Rule) return [first];
    const parts: Part[] = [];
    let rule: Part | null = null;
    for (let at = start; at < end; at++) {
      const part = this.parts[at];
      if (part === null) continue;
      if (part.kind !== Kind.Rule) {
        if (rule !== null) parts.push(rule);
        parts.push(part);
      }
      rule = part.kind === Kind.Rule && parts.length > 0 ? part : null;
    }
    return parts;
  }

  takeFrom(start: number): Part[] {
    const parts = this.between(start, this.size);
    while (this.parts.length > start) this.parts.pop();
    return parts;
  }

  /** These three return whether the group was opened, which it is not when too deep. */
  openGroup(kind: Group["kind"]): boolean {
    return this.push(kind, kind === Kind.Quote ? 1 : 0, null, 0);
  }

  openList(firstNumber: number | null, step: number): boolean {
    return this.push(Kind.List, 1, firstNumber, step);
  }

  /** `isInList` is false where a table stands between the item and the open list. */
  openItem(declaredNumber: number | null, isInList: boolean): boolean {
    const list = this.open.at(-1);
    if (list?.kind !== Kind.List || !isInList) return this.push(Kind.Item, 1, null, 0);
    const number = list.number === null ? null : (declaredNumber ?? list.number);
    if (number !== null) list.number = Math.max(0, number + list.step);
    this.open.push({
      kind: Kind.Item,
      start: this.size,
      indents: list.indents,
      number,
      step: 1,
      isDone: null,
      items: null,
    });
    return true;
  }

  /** Counts an item that is written elsewhere, so that those after it keep their numbers. */
  skipItem(): void {
    const list = this.open.at(-1);
    if (list?.kind === Kind.List && list.number !== null) list.number = Math.max(0, list.number + list.step);
  }

  /** Takes back a rule at the top, which only set off notes that are now written elsewhere. */
  dropRule(): void {
    if (this.parts.at(-1)?.kind === Kind.Rule) this.parts[this.size - 1] = null;
  }

  /** Makes a task of the innermost group, if it is an item with nothing in it yet. */
  markTask(isDone: boolean): void {
    const item = this.open.at(-1);
    if (item?.kind === Kind.Item && item.start === this.size) item.isDone = isDone;
  }

  /** Closes the innermost group, and leaves its parts as they are if it has more than `mostParts`. */
  closeGroup(mostParts = Number.POSITIVE_INFINITY): void {
    const group = this.open.pop() as OpenGroup;
    const { kind, start } = group;
    if (kind === Kind.List) this.closeList(group);
    else if (start < this.size && this.size - start <= mostParts) {
      const parts = this.takeFrom(start);
      if (parts.length === 0) return;
      if (kind !== Kind.Item) this.add({ kind, parts });
      else this.addItem({ kind, parts, number: group.number, isDone: group.isDone }, group.step !== 0);
    }
  }

  /** Keeps what comes next from joining the part before it. */
  separate(): void {
    this.impliedList = null;
  }

  private push(kind: OpenGroup["kind"], indent: number, number: number | null, step: number): boolean {
    const indents = (this.open.at(-1)?.indents ?? 0) + indent;
    if (indents > MOST_INDENTS || this.open.length >= MOST_GROUPS) return false;
    this.open.push({ kind, start: this.size, indents, number, step, isDone: null, items: null });
    return true;
  }

  private addItem(item: Item, isInList: boolean): void {
    const around = this.open.at(-1);
    if (isInList && around !== undefined) {
      around.items ??= [];
      around.items.push({ item, place: this.size });
    } else if (
      this.size > (around?.start ?? 0) &&
      this.impliedList !== null &&
      this.parts.at(-1) === this.impliedList
    ) {
      this.impliedList.items.push(item);
    } else {
      this.impliedList = { kind: Kind.List, items: [item] };
      this.add(this.impliedList);
    }
  }

  /** What stands between items belongs to the one before: pages put a sublist there as often as inside it. */
  private closeList({ items }: OpenGroup): void {
    if (items === null) return;
    for (let at = items.length - 1; at >= 0; at--) {
      const { item, place } = items[at];
      if (place < this.size) item.parts = item.parts.concat(this.takeFrom(place));
    }
    const [{ item }] = items;
    // Generators wrap each section of a page in a list of one item.
    const isWrapper = items.length === 1 && item.number === null && item.parts[0].kind === Kind.Heading;
    if (isWrapper) for (const part of item.parts) this.add(part);
    else this.add({ kind: Kind.List, items: items.map(({ item }) => item) });
  }
}
