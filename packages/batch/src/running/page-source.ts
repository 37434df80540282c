import type { Input } from "../input.js";
import type { Outcome } from "../tasks/outcome.js";

/** Where a batch's pages come from. One that follows links learns of more pages as the earlier ones end. */
export interface PageSource {
  /** May wait for `settle`. A page with no `origin` counts as reached by a link, and need not be named on resuming. */
  pages: AsyncIterable<Input>;
  /**
   * Hears once of each page, in their order, before it is written. A page that was worked on has its `links`; the
   * `memo` given for it is journalled with it. One that `isEarlier` has that memo instead. `isRepeat` skips the page,
   * and journals that.
   */
  settle?(outcome: Outcome): { memo?: unknown; isRepeat?: boolean } | undefined;
  /** How much of the batch is behind, from 0 to 1, when that is known. */
  share?(): number | undefined;
  close?(): void;
}
