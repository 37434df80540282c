export interface Window<Item> {
  /** How many items may be started and not yet taken. */
  items: number;
  /** How many bytes they may hold. One item is always let in. */
  bytes: number;
  bytesOf(item: Item): number;
}

/**
 * Works on many items at once and yields the results in the items' order, each as soon as its turn comes, even while
 * the next item is slow to arrive. It reads no further ahead than the window. `work` must not reject.
 */
export async function* inOrder<Item, Result>(
  items: AsyncIterable<Item>,
  work: (item: Item) => Promise<Result>,
  window: Window<Item>,
): AsyncGenerator<Result> {
  const started: { result: Promise<Result>; bytes: number }[] = [];
  let heldBytes = 0;
  let isFed = false;
  let isAbandoned = false;
  let wakeFeeder = (): void => {};
  let wakeTaker = (): void => {};

  async function feed(): Promise<void> {
    try {
      for await (const item of items) {
        const bytes = window.bytesOf(item);
        heldBytes += bytes;
        started.push({ result: work(item), bytes });
        wakeTaker();
        while (!isAbandoned && (started.length >= window.items || heldBytes > window.bytes)) {
          await new Promise<void>((resolve) => (wakeFeeder = resolve));
        }
        if (isAbandoned) return;
      }
    } finally {
      isFed = true;
      wakeTaker();
    }
  }

  const feeding = feed();
  // A fault in the items is thrown below, after the results that came before it.
  feeding.catch(() => {});
  try {
    while (started.length > 0 || !isFed) {
      if (started.length === 0) {
        await new Promise<void>((resolve) => (wakeTaker = resolve));
        continue;
      }
      yield await started[0].result;
      heldBytes -= started.shift()?.bytes ?? 0;
      wakeFeeder();
    }
    await feeding;
  } finally {
    isAbandoned = true;
    wakeFeeder();
  }
}
