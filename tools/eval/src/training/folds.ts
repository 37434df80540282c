import { type Model, readModel, type StoredModel } from "@tagmill/content-extraction/training";
import { FOLDS, foldOf } from "../corpus/parts.js";
import { groupBy } from "../corpus/sets.js";
import type { Example } from "./examples.js";
import { confidenceCases, fitConfidence } from "./fit-confidence.js";
import { fitModel } from "./fit-model.js";
import { storeModel } from "./store-model.js";

export interface Folds {
  /** For each fold, a model that was trained on the sites of the others. */
  models: StoredModel[];
  /** Fitted on the held-out results of all of them. */
  confidence: number[];
}

export function fitFolds(examples: Example[], fingerprint: string): Folds {
  const models: Model[] = [];
  for (let fold = 0; fold < FOLDS; fold++) {
    console.error(`training fold ${fold + 1} of ${FOLDS}`);
    models.push(readModel(storeModel(fitModel(examples.filter(({ truth }) => foldOf(truth) !== fold)), fingerprint)));
  }
  const byFold = groupBy(examples, ({ truth }) => String(foldOf(truth)));
  const cases = models.map((model, fold) => confidenceCases(model, byFold.get(String(fold)) ?? []));
  return {
    models: models.map((model, fold) =>
      storeModel({ ...model, confidence: fitConfidence(cases.toSpliced(fold, 1).flat()) }, fingerprint),
    ),
    confidence: Array.from(fitConfidence(cases.flat())),
  };
}
