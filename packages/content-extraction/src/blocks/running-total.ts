/** A number for each block, summed so that the total over any run of blocks is one subtraction. */
export class RunningTotal {
  private readonly before: Float64Array;

  constructor(count: number, valueAt: (index: number) => number) {
    const before = new Float64Array(count + 1);
    for (let index = 0; index < count; index++) before[index + 1] = before[index] + valueAt(index);
    this.before = before;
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
