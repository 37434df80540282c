import { Decoding, decodeSpan, type Scanner } from "@tagmill/tokenizer/internal";
import { grown } from "./buffers.js";
import { STRING_WEIGHT } from "./text-table.js";

const enum Field {
  Name,
  /** An offset into the source, or the complement of an index into `values`. */
  ValueStart,
  ValueEnd,
  Size,
}

/** The attributes of one element: a count, then that many records. Block 0 is the empty one. */
export type Block = number;

/** Every attribute of a document. Copies of an element share a block until one of them is edited. */
export class AttributeTable {
  used = 1;
  private readonly values: string[] = [];
  private characters = 0;

  constructor(public fields: Int32Array) {
    fields[0] = 0;
  }

  get weight(): number {
    return this.used + this.values.length * STRING_WEIGHT + this.characters / 4;
  }

  count(block: Block): number {
    return this.fields[block];
  }

  name(block: Block, index: number): number {
    return this.fields[block + 1 + index * Field.Size + Field.Name];
  }

  /** Where the value is written in the source; negative for a value that was set. */
  valueStart(block: Block, index: number): number {
    return this.fields[block + 1 + index * Field.Size + Field.ValueStart];
  }

  valueEnd(block: Block, index: number): number {
    return this.fields[block + 1 + index * Field.Size + Field.ValueEnd];
  }

  value(block: Block, index: number, source: string): string {
    const start = this.valueStart(block, index);
    return start < 0 ? this.values[~start] : decodeSpan(source, start, this.valueEnd(block, index), Decoding.Attribute);
  }

  indexOf(block: Block, name: number): number {
    const { fields } = this;
    const count = fields[block];
    for (let index = 0; index < count; index++) if (fields[block + 1 + index * Field.Size] === name) return index;
    return -1;
  }

  /** Stores the attributes of the scanner's start tag. */
  addFromTag(tag: Scanner): Block {
    const { attributes } = tag;
    const { count } = attributes;
    if (count === 0) return 0;
    const tagStart = tag.offset + tag.start;
    const block = this.allocate(1 + count * Field.Size);
    const { fields } = this;
    fields[block] = count;
    for (let index = 0, record = block + 1; index < count; index++, record += Field.Size) {
      fields[record + Field.Name] = attributes.name(index);
      fields[record + Field.ValueStart] = tagStart + attributes.valueStart(index);
      fields[record + Field.ValueEnd] = tagStart + attributes.valueEnd(index);
    }
    return block;
  }

  /** A copy that may be changed in place. It shares the values that were set, which are never overwritten. */
  copy(block: Block): Block {
    const size = 1 + this.count(block) * Field.Size;
    const copy = this.allocate(size);
    this.fields.copyWithin(copy, block, block + size);
    return copy;
  }

  /** A copy of a block of another table over the same source. */
  copyFrom(table: AttributeTable, block: Block): Block {
    let copy = 0;
    for (let index = 0; index < table.count(block); index++) {
      const start = table.valueStart(block, index);
      const valueStart = start < 0 ? this.addValue(table.values[~start]) : start;
      copy = this.appendSpan(copy, table.name(block, index), valueStart, table.valueEnd(block, index));
    }
    return copy;
  }

  /** Adds an attribute to a block that nothing shares, and returns the block, which may have moved. */
  appendSpan(block: Block, name: number, valueStart: number, valueEnd: number): Block {
    const isLast = block !== 0 && block + 1 + this.count(block) * Field.Size === this.used;
    const moved = isLast ? block : this.copy(block);
    const record = this.allocate(Field.Size);
    const { fields } = this;
    fields[moved]++;
    fields[record + Field.Name] = name;
    fields[record + Field.ValueStart] = valueStart;
    fields[record + Field.ValueEnd] = valueEnd;
    return moved;
  }

  append(block: Block, name: number, value: string): Block {
    return this.appendSpan(block, name, this.addValue(value), 0);
  }

  replace(block: Block, index: number, value: string): void {
    this.fields[block + 1 + index * Field.Size + Field.ValueStart] = this.addValue(value);
  }

  remove(block: Block, index: number): void {
    const record = block + 1 + index * Field.Size;
    this.fields.copyWithin(record, record + Field.Size, block + 1 + this.count(block) * Field.Size);
    this.fields[block]--;
  }

  private addValue(value: string): number {
    this.characters += value.length;
    return ~(this.values.push(value) - 1);
  }

  private allocate(size: number): number {
    const start = this.used;
    this.used += size;
    if (this.used > this.fields.length) this.fields = grown(this.fields, this.used);
    return start;
  }
}
