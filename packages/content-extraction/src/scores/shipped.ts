import type { Model } from "./model.js";
import { readModel } from "./stored-model.js";
import { WEIGHTS } from "./weights.generated.js";

let model: Model | undefined;

/** Decoded when first needed, so that importing the package for its Markdown costs nothing. */
export function shippedModel(): Model {
  model ??= readModel(WEIGHTS);
  return model;
}
