/** A number for each block, summed so that the total over any run of blocks is one subtraction. */
export class RunningTotal {
  private constructor(private readonly before: Float64Array) {}

  static of(count: number, valueAt: (index: number) => number): RunningTotal {
    const total = new RunningTotal(new Float64Array(count + 1));
    for (let index = 0; index < count; index++) total.set(index, valueAt(index));
    return total;
  }

  /** Empty totals that share one buffer, which costs less than a buffer each. */
  static several(count: number, totals: number): RunningTotal[] {
    const all = new Float64Array((count + 1) * totals);
    const made: RunningTotal[] = [];
    for (let at = 0; at < all.length; at += count + 1) made.push(new RunningTotal(all.subarray(at, at + count + 1)));
    return made;
  }

  /** Blocks are set in order. */
  set(index: number, value: number): void {
    this.before[index + 1] = this.before[index] + value;
  }

  get all(): number {
    return this.before[this.before.length - 1];
  }

  /** From `first` up to `end`, each held within the page. */
  over(first: number, end: number): number {
    const { before } = this;
    return (
      before[end < 0 ? 0 : end < before.length ? end : before.length - 1] -
      before[first < 0 ? 0 : first < before.length ? first : before.length - 1]
    );
  }
}
