/** One contender's work on one page. It returns a number drawn from its result, so that no work can be skipped. */
export type Work = (html: string) => number;

function collectGarbage(): void {
  if (!globalThis.gc) throw new Error("run the benchmark with node --expose-gc");
  globalThis.gc();
}

export function median(values: number[]): number {
  return values.toSorted((first, second) => first - second)[values.length >> 1];
}

/** No collection is forced between turns: that discards optimized code, and slows some contenders by half or more. */
function cpuSeconds(work: Work, pages: string[]): number {
  const before = process.cpuUsage();
  let total = 0;
  for (const html of pages) total += work(html);
  const { user, system } = process.cpuUsage(before);
  if (!(total > 0)) throw new Error("a contender found nothing on any page");
  return (user + system) / 1e6;
}

/** In CPU seconds for all the pages. */
export interface Turns {
  median: number;
  best: number;
}

/** The contenders take turns over `pages`, after half as many unmeasured turns. */
export function race(contenders: Work[], pages: string[], rounds: number): Turns[] {
  const times = contenders.map((): number[] => []);
  for (let round = -Math.ceil(rounds / 2); round < rounds; round++) {
    contenders.forEach((work, index) => {
      const seconds = cpuSeconds(work, pages);
      if (round >= 0) times[index].push(seconds);
    });
  }
  return times.map((turns) => ({ median: median(turns), best: Math.min(...turns) }));
}

function bytesInUse(): number {
  // Array buffers are freed one collection after their owners.
  collectGarbage();
  collectGarbage();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** The bytes that stay in use for each of `count` results while all are kept, beyond what was in use before. */
export function bytesKeptEach(make: (index: number) => unknown, count: number): number {
  const before = bytesInUse();
  const results = Array.from({ length: count }, (_, index) => make(index));
  return (bytesInUse() - before) / results.length;
}
