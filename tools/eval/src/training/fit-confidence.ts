import {
  chooseContent,
  confidenceFeatures,
  confidenceOf,
  joinBlocks,
  judgeBlocks,
  type Model,
} from "@tagmill/content-extraction/training";
import { f1Of, overlapOf, sum } from "../corpus/metrics.js";
import type { Example } from "./examples.js";
import { UNKNOWN } from "./labels.js";

export interface ConfidenceCase {
  features: number[];
  f1: number;
  weight: number;
}

/** The variants have the short stories among long rivals that the sets lack. */
const VARIANT_WEIGHT = 0.2;
const STEPS = 1000;
const RATE = 0.5;
const MOMENTUM = 0.9;
const DECAY = 0.0002;

/** A variant has only its blocks' labels. */
function f1ByLabels({ survey, labels }: Example, chosen: Uint8Array): number {
  const overlap = { hits: 0, wanted: 0, found: 0 };
  survey.page.blocks.forEach(({ length }, index) => {
    if (labels[index] === UNKNOWN) return;
    overlap.hits += length * labels[index] * chosen[index];
    overlap.wanted += length * labels[index];
    overlap.found += length * chosen[index];
  });
  return f1Of(overlap);
}

/** How a model did on pages that it was not trained on. A few phrases do not give a page's F1, so those are left out. */
export function confidenceCases(model: Model, examples: Example[]): ConfidenceCase[] {
  return examples.flatMap((example) => {
    const { truth, survey, worded, isVariant } = example;
    if (truth.text === undefined || worded !== survey || !example.weights.some((weight) => weight > 0 || !isVariant))
      return [];
    const judgement = judgeBlocks(survey, model);
    const choice = chooseContent(judgement, {});
    if (!choice.chosen.includes(1)) return [];
    const f1 = isVariant
      ? f1ByLabels(example, choice.chosen)
      : f1Of(overlapOf(truth, joinBlocks(survey.page, choice.chosen)));
    return [{ features: confidenceFeatures(judgement, choice), f1, weight: isVariant ? VARIANT_WEIGHT : 1 }];
  });
}

/** Logistic regression on each page's F1. */
export function fitConfidence(cases: ConfidenceCase[]): Float32Array {
  const weights = new Float32Array(cases[0].features.length);
  const velocity = new Float64Array(weights.length);
  const total = sum(cases.map((each) => each.weight));
  for (let step = 0; step < STEPS; step++) {
    for (let at = 0; at < weights.length; at++) velocity[at] = velocity[at] * MOMENTUM + DECAY * weights[at];
    for (const { features, f1, weight } of cases) {
      const error = ((confidenceOf(features, weights) - f1) * weight) / total;
      for (let at = 0; at < weights.length; at++) velocity[at] += error * features[at];
    }
    for (let at = 0; at < weights.length; at++) weights[at] -= RATE * velocity[at];
  }
  return weights;
}
