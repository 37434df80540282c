/**
 * Writes the same number of features for any block, or any zone, of one page. Each feature is a member of an enum, and
 * their order is the contract with the weights.
 */
export interface FeatureWriter {
  readonly width: number;
  /** Returns the place after the last feature. */
  write(index: number, row: Float32Array, start: number): number;
  /** The log-odds that the passes before have given it. A forest learns only what to add, which takes fewer trees. */
  priorOf(index: number): number;
}

export function logit(chance: number): number {
  return Math.log((chance + 0.005) / (1.005 - chance));
}

/** For a distance from something that the page does not have. */
export const ABSENT = -1e6;
