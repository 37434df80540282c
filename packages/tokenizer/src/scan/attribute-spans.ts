import type { NameTable } from "../name-table.js";

const enum Field {
  /** The name's key while the tag is read, and its number afterwards. */
  Name,
  NameStart,
  NameEnd,
  ValueStart,
  ValueEnd,
  Size,
}

/** Up to this many attributes, searching for a repeated name is faster than a set. */
const FEW = 32;

/** The attributes of the current tag. Offsets count from the tag's start, so they hold wherever chunks are cut. */
export class AttributeSpans {
  count = 0;
  private fields = new Int32Array(Field.Size * 16);

  name(index: number): number {
    return this.fields[index * Field.Size + Field.Name];
  }

  nameStart(index: number): number {
    return this.fields[index * Field.Size + Field.NameStart];
  }

  nameEnd(index: number): number {
    return this.fields[index * Field.Size + Field.NameEnd];
  }

  /** Inside the quotes, if there are any. Without a value, the span is empty, at the name's end. */
  valueStart(index: number): number {
    return this.fields[index * Field.Size + Field.ValueStart];
  }

  valueEnd(index: number): number {
    return this.fields[index * Field.Size + Field.ValueEnd];
  }

  indexOf(name: number): number {
    for (let index = 0; index < this.count; index++) if (this.name(index) === name) return index;
    return -1;
  }

  /** For the spellings that SVG and MathML give to names. */
  rename(index: number, name: number): void {
    this.fields[index * Field.Size + Field.Name] = name;
  }

  /** @internal */
  startName(offset: number): void {
    const record = this.count++ * Field.Size;
    if (record === this.fields.length) this.grow();
    this.fields[record + Field.NameStart] = offset;
  }

  /** @internal */
  endName(offset: number, key: number): void {
    const fields = this.fields;
    const record = (this.count - 1) * Field.Size;
    fields[record + Field.Name] = key;
    fields[record + Field.NameEnd] = fields[record + Field.ValueStart] = fields[record + Field.ValueEnd] = offset;
  }

  /** @internal */
  startValue(offset: number): void {
    this.fields[(this.count - 1) * Field.Size + Field.ValueStart] = offset;
  }

  /** @internal */
  endValue(offset: number): void {
    this.fields[(this.count - 1) * Field.Size + Field.ValueEnd] = offset;
  }

  /** @internal Turns keys into numbers, and keeps only the first attribute of each name. */
  resolveNames(names: NameTable, source: string, tagStart: number): void {
    const { fields, count } = this;
    let seenBits = 0;
    let mayRepeat = false;
    for (let record = 0; record < count * Field.Size; record += Field.Size) {
      const start = tagStart + fields[record + Field.NameStart];
      const name = names.internSpan(source, start, tagStart + fields[record + Field.NameEnd], fields[record]);
      fields[record + Field.Name] = name;
      if (seenBits & (1 << name)) mayRepeat = true;
      seenBits |= 1 << name;
    }
    if (mayRepeat) this.dropRepeats();
  }

  private dropRepeats(): void {
    const { fields, count } = this;
    const seen = count > FEW ? new Set<number>() : undefined;
    this.count = 0;
    for (let index = 0; index < count; index++) {
      const name = this.name(index);
      if (seen ? seen.has(name) : this.indexOf(name) >= 0) continue;
      seen?.add(name);
      if (this.count < index) fields.copyWithin(this.count * Field.Size, index * Field.Size, (index + 1) * Field.Size);
      this.count++;
    }
  }

  private grow(): void {
    const larger = new Int32Array(this.fields.length * 2);
    larger.set(this.fields);
    this.fields = larger;
  }
}
