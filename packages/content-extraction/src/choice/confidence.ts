import { RunningTotal } from "../blocks/running-total.js";
import { HOPELESS } from "../features/first-impression.js";
import { PAGE_TYPES } from "../page/page-type.js";
import { type Judgement, sigmoid } from "../scores/model.js";
import type { Choice } from "./choose.js";
import { areRecords } from "./records.js";

const logit = (share: number): number => Math.log((share + 0.005) / (1.005 - share));

/**
 * The most text that hangs on one doubtful zone. Its blocks are right or wrong together, which their own probabilities
 * do not show.
 */
function closestCall({ evidence, chances, regionChances }: Judgement): number {
  const { regions } = evidence.survey.page;
  const doubts = RunningTotal.of(chances.length, (index) => {
    const { length, region } = evidence.survey.page.blocks[index];
    const chance = (chances[index] + regionChances[region.index]) / 2;
    return chances[index] > HOPELESS ? length * Math.min(chance, 1 - chance) : 0;
  });
  let most = 0;
  for (const { firstBlock, endBlock, length } of regions) {
    // A wrapper counts for less, the more of it is certain.
    const doubt = doubts.over(firstBlock, endBlock);
    most = Math.max(most, doubt * Math.min(1, (4 * doubt) / length));
  }
  return most;
}

/** The kept text that is in records after a story, where comments and teasers stand. */
function keptOfDiscussion({ evidence }: Judgement, chosen: Uint8Array): number {
  const { page, series, seriesOf } = evidence.survey;
  const start = chosen.indexOf(1);
  const isSequel = series.map((each) => each.firstBlock > start && areRecords(evidence, each));
  let length = 0;
  for (let index = start; index < chosen.length; index++) {
    if (chosen[index] && seriesOf[index] >= 0 && isSequel[seriesOf[index]]) length += page.blocks[index].length;
  }
  return length * (1 - evidence.scores.types[PAGE_TYPES.indexOf("forum")]);
}

/** What tells a sound extraction from a doubtful one. */
export function confidenceFeatures(judgement: Judgement, { chosen, expectedF1 }: Choice): number[] {
  const { evidence, first, chances } = judgement;
  const { page, container, headline } = evidence.survey;
  const { types } = evidence.scores;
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
    Math.sqrt(Math.min(1, closestCall(judgement) / kept)),
    keptOfDiscussion(judgement, chosen) / kept,
  ];
}

/** The F1 that pages like this one had, on sites that the model had not seen. */
export function confidenceOf(features: number[], weights: Float32Array): number {
  return sigmoid(features.reduce((sum, feature, index) => sum + feature * weights[index], 0));
}
