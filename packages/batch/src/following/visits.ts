/** One fetch on its way through redirects. */
export interface Visit {
  /** Whether the fetch may go on to an address, which it may not if another has the page that is there. */
  moveTo(address: string): Promise<boolean>;
  /** Gives up the address that it has reached, for now. */
  leave(): void;
  /** The address that it has reached holds its page, or its error. */
  end(): void;
}

/** Sees that each page is fetched once, though many addresses that are fetched at once may redirect to it. */
export class Visits {
  /** Whether a fetch ended at an address. One that only redirects is open to all: it may set a cookie and lead back. */
  private readonly endsHere = new Map<string, boolean | Promise<boolean>>();

  markVisited(address: string): void {
    this.endsHere.set(address, true);
  }

  begin(): Visit {
    let held: { address: string; settle(ends: boolean): void } | undefined;
    let isOver = false;
    const release = (ends: boolean): void => {
      if (held) this.endsHere.set(held.address, ends);
      held?.settle(ends);
      held = undefined;
    };
    return {
      moveTo: async (address) => {
        // A further try comes the same way.
        if (held?.address === address) return true;
        release(false);
        for (let ends = this.endsHere.get(address); ends; ends = this.endsHere.get(address)) {
          if (await ends) return false;
        }
        // It timed out while it waited, and would never let go.
        if (isOver) return false;
        const { promise, settle } = pending();
        this.endsHere.set(address, promise);
        held = { address, settle };
        return true;
      },
      leave: () => release(false),
      end: () => {
        isOver = true;
        release(true);
      },
    };
  }
}

function pending(): { promise: Promise<boolean>; settle(ends: boolean): void } {
  let settle: (ends: boolean) => void = () => {};
  const promise = new Promise<boolean>((resolve) => {
    settle = resolve;
  });
  return { promise, settle };
}
