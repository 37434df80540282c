import { type Judgement, sigmoid } from "../scores/model.js";
import type { Choice } from "./choose.js";

const logit = (share: number): number => Math.log((share + 0.005) / (1.005 - share));

/** What tells a sound extraction from a doubtful one. */
export function confidenceFeatures({ features, first, chances }: Judgement, { chosen, expectedF1 }: Choice): number[] {
  const { page, container, headline } = features.survey;
  const { types } = features.scores;
  let [kept, prose, contained, doubt, change, missedProse] = [1, 0, 0, 0, 0, 0];
  for (let index = 0; index < chosen.length; index++) {
    const block = page.blocks[index];
    doubt += block.length * chances[index] * (1 - chances[index]);
    change += block.length * Math.abs(chances[index] - first[index]);
    if (!chosen[index]) {
      missedProse += block.prose;
      continue;
    }
    kept += block.length;
    prose += block.prose;
    if (container.holds(index)) contained += block.length;
  }
  return [
    1,
    logit(Math.min(1, expectedF1)),
    Math.min(1, doubt / kept),
    Math.min(1, change / kept),
    Math.log(Math.min(kept, 20_000)) - 8,
    prose / kept,
    contained / kept,
    missedProse / (missedProse + kept),
    Number(headline >= 0),
    types[0],
    Math.max(...types),
  ];
}

/** The F1 that pages like this one had, on sites that the model had not seen. */
export function confidenceOf(features: number[], weights: Float32Array): number {
  return sigmoid(features.reduce((sum, feature, index) => sum + feature * weights[index], 0));
}
