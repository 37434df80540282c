import { LimitError } from "@tagmill/tokenizer";
import { detach } from "@tagmill/tokenizer/internal";
import type { NodeStore } from "@tagmill/tree/internal";

/** What an object counts for, in characters: about its size in memory. */
export const OBJECT_SIZE = 128;

/** Counts what one call returns against `outputSize`. Nesting, spans and references can make it far exceed the page. */
export class OutputBudget {
  spent = 0;
  private readonly maximum: number;

  constructor(store: NodeStore) {
    this.maximum = store.limits.outputSize;
  }

  spend(size: number): void {
    this.spent += size;
    this.requireRoom(0);
  }

  requireRoom(size: number): void {
    if (this.spent + size > this.maximum) throw new LimitError("outputSize", this.maximum);
  }

  /** Counts a string, and copies it so that it does not keep the page alive. */
  own(text: string): string {
    this.spend(text.length);
    return detach(text);
  }
}
