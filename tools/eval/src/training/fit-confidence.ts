import {
  chooseContent,
  confidenceFeatures,
  confidenceOf,
  joinBlocks,
  judgeBlocks,
  type Model,
} from "@tagmill/content-extraction/training";
import { f1Of, overlapOf } from "../corpus/metrics.js";
import type { Example } from "./examples.js";

export interface ConfidenceCase {
  features: number[];
  f1: number;
}

const STEPS = 3000;
const RATE = 0.3;
const MOMENTUM = 0.9;
const DECAY = 0.0002;

/** How a model did on pages that it was not trained on. A few phrases do not give a page's F1, so those are left out. */
export function confidenceCases(model: Model, examples: Example[]): ConfidenceCase[] {
  return examples.flatMap(({ truth, survey, isVariant }) => {
    if (isVariant || truth.text === undefined) return [];
    const judgement = judgeBlocks(survey, model);
    const choice = chooseContent(judgement, {});
    const text = joinBlocks(survey.page, choice.chosen);
    return text === "" ? [] : [{ features: confidenceFeatures(judgement, choice), f1: f1Of(overlapOf(truth, text)) }];
  });
}

/** Logistic regression on each page's F1. */
export function fitConfidence(cases: ConfidenceCase[]): Float32Array {
  const weights = new Float32Array(cases[0].features.length);
  const velocity = new Float64Array(weights.length);
  for (let step = 0; step < STEPS; step++) {
    for (let at = 0; at < weights.length; at++) velocity[at] = velocity[at] * MOMENTUM + DECAY * weights[at];
    for (const { features, f1 } of cases) {
      const error = (confidenceOf(features, weights) - f1) / cases.length;
      for (let at = 0; at < weights.length; at++) velocity[at] += error * features[at];
    }
    for (let at = 0; at < weights.length; at++) weights[at] -= RATE * velocity[at];
  }
  return weights;
}
