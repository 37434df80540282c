import type { Block } from "../blocks/cut-page.js";
import type { LexiconScores } from "../features/lexicon.js";

const STEPS = 100;

export interface Cut {
  /** Blocks at least this likely are worth keeping. */
  threshold: number;
  expectedF1: number;
}

/** The least probability at which a block is usually kept. It is higher for articles. */
export function usualCut({ types }: LexiconScores): number {
  return 0.22 + 0.27 * types[0];
}

/** The probability at which to cut, so that the F1 expected of the blocks above it is highest. */
export function bestCut(blocks: Block[], chances: Float32Array): Cut {
  const lengths = new Float64Array(STEPS + 1);
  const masses = new Float64Array(STEPS + 1);
  let expected = 0;
  for (let index = 0; index < blocks.length; index++) {
    const step = Math.floor(chances[index] * STEPS);
    const mass = blocks[index].length * chances[index];
    lengths[step] += blocks[index].length;
    masses[step] += mass;
    expected += mass;
  }
  const best: Cut = { threshold: 1, expectedF1: 0 };
  for (let step = STEPS, length = 0, mass = 0; step > 0; step--) {
    length += lengths[step];
    mass += masses[step];
    const f1 = (2 * mass) / (length + expected || 1);
    if (f1 <= best.expectedF1) continue;
    best.expectedF1 = f1;
    // A block raises the expected F1 if its probability is over half of that F1.
    best.threshold = Math.min(step / STEPS, f1 / 2);
  }
  return best;
}
