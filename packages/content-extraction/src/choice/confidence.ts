import { RunningTotal } from "../blocks/running-total.js";
import { logit } from "../features/feature-writer.js";
import { HOPELESS } from "../features/first-impression.js";
import { type Judgement, sigmoid } from "../scores/model.js";
import type { Choice } from "./choose.js";

/** The paragraphs of a story are nearly always at least this likely. */
const SURE = 0.9;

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

/** The kept text of an article that is in a series outside the element with its headline and its first paragraphs. */
function keptApart({ evidence }: Judgement, chosen: Uint8Array): number {
  const { page, headline, seriesOf } = evidence.survey;
  const lead = page.blocks.findIndex(({ prose }, index) => index > headline && prose > 0 && chosen[index] === 1);
  if (headline < 0 || lead < 0) return 0;
  const story = evidence.lineage.meetsHeadline[page.blocks[lead].region.index];
  let length = 0;
  for (let index = story.endBlock; index < chosen.length; index++) {
    if (chosen[index] && seriesOf[index] >= 0 && evidence.survey.series[seriesOf[index]].firstBlock > lead)
      length += page.blocks[index].length;
  }
  return length * evidence.scores.types[0];
}

/** What tells a sound extraction from a doubtful one. */
export function confidenceFeatures(judgement: Judgement, { chosen, expectedF1 }: Choice): number[] {
  const { evidence, first, chances } = judgement;
  const { page, container, headline } = evidence.survey;
  const { types } = evidence.scores;
  let [kept, prose, contained, doubt, change, missedProse, unsure] = [1, 0, 0, 0, 0, 0, 0];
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
    if (Math.min(first[index], chances[index]) < SURE) unsure += block.length;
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
    keptApart(judgement, chosen) / kept,
    (types[0] * unsure) / kept,
  ];
}

/** The F1 that pages like this one had, on sites that the model had not seen. */
export function confidenceOf(features: number[], weights: Float32Array): number {
  return sigmoid(features.reduce((sum, feature, index) => sum + feature * weights[index], 0));
}
