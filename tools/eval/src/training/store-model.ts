import { createHash } from "node:crypto";
import {
  type Forest,
  type Model,
  type StoredModel,
  type Vocabulary,
  WEIGHT_STEP,
} from "@tagmill/content-extraction/training";

function base64(array: ArrayBufferView): string {
  return Buffer.from(array.buffer, array.byteOffset, array.byteLength).toString("base64");
}

function storeVocabulary({ hashes, weights }: Vocabulary): [string, string] {
  const width = weights.length / (hashes.length + 1);
  return [base64(hashes), base64(Int8Array.from(weights.subarray(width), (weight) => weight / WEIGHT_STEP))];
}

function storeForest({ stored }: Forest): [string, string] {
  return [base64(stored.features), base64(new Uint8Array(stored.values.buffer).filter((_, at) => at % 4 !== 0))];
}

export function storeModel(
  { lexicon, firstPass, zonePass, secondPass, confidence }: Model,
  fingerprint: string,
): StoredModel {
  return {
    fingerprint,
    markup: storeVocabulary(lexicon.markup),
    text: storeVocabulary(lexicon.text),
    groupMarkup: lexicon.groupMarkup.map(storeVocabulary),
    types: storeVocabulary(lexicon.types),
    firstPass: storeForest(firstPass),
    zonePass: storeForest(zonePass),
    secondPass: storeForest(secondPass),
    confidence: Array.from(confidence, (weight) => Number(weight.toFixed(4))),
  };
}

/** Where the folds that go with a set of weights, and with one state of the feature code, are cached. */
export function foldsFile(weights: StoredModel, fingerprint: string): string {
  return `folds-${fingerprint}-${createHash("sha1").update(JSON.stringify(weights)).digest("hex").slice(0, 12)}.json`;
}
