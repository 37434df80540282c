/**
 * Writes the same number of features for any block, or any zone, of one page. Each feature is a member of an enum, and
 * their order is the contract with the weights.
 */
export interface FeatureWriter {
  readonly width: number;
  /** Returns the place after the last feature. */
  write(index: number, row: Float32Array, start: number): number;
}

/** For a distance from something that the page does not have. */
export const ABSENT = -1e6;
