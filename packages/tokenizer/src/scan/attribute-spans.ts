export const enum Field {
  Name,
  NameStart,
  NameEnd,
  ValueStart,
  ValueEnd,
  Size,
}

/** Up to this many attributes, searching for a repeated name is faster than a set. */
const FEW = 32;

/** The attributes of the current tag. Offsets count from the tag's start. */
export class AttributeSpans {
  count = 0;
  /** @internal */ fields = new Int32Array(Field.Size * 16);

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

  /** @internal Keeps only the first attribute of each name. */
  dropRepeats(): void {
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

  /** @internal */
  grow(): Int32Array {
    const larger = new Int32Array(this.fields.length * 2);
    larger.set(this.fields);
    this.fields = larger;
    return larger;
  }
}
