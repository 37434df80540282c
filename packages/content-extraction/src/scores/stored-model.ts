import { Vocabulary } from "../features/lexicon.js";
import { PAGE_TYPES } from "../page/page-type.js";
import { Forest } from "./forest.js";
import type { Model } from "./model.js";

/** Weights of words are stored as signed bytes, in steps of this size. */
export const WEIGHT_STEP = 1 / 32;

/** Each string is an array of little-endian numbers, in base64. */
export interface StoredModel {
  /** Of the feature code that it was trained with. A test holds it against today's. */
  fingerprint: string;
  /** 32-bit hashes, and their weights. */
  markup: [hashes: string, weights: string];
  text: [hashes: string, weights: string];
  groupMarkup: [hashes: string, weights: string][];
  types: [hashes: string, weights: string];
  /** A byte for each node's feature, and the top three bytes of its value as a float. */
  firstPass: [features: string, values: string];
  zonePass: [features: string, values: string];
  secondPass: [features: string, values: string];
  confidence: number[];
}

function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

function readVocabulary([hashes, steps]: [string, string], width: number): Vocabulary {
  const stored = new Int8Array(bytesOf(steps).buffer);
  const weights = new Float32Array(width + stored.length);
  for (let at = 0; at < stored.length; at++) weights[width + at] = stored[at] * WEIGHT_STEP;
  return new Vocabulary(new Int32Array(bytesOf(hashes).buffer), weights);
}

function readForest([features, values]: [string, string]): Forest {
  const bytes = bytesOf(values);
  const bits = new Int32Array(bytes.length / 3);
  for (let node = 0, at = 0; node < bits.length; node++, at += 3) {
    bits[node] = (bytes[at] << 8) | (bytes[at + 1] << 16) | (bytes[at + 2] << 24);
  }
  return new Forest({ features: bytesOf(features), values: new Float32Array(bits.buffer) });
}

export function readModel(stored: StoredModel): Model {
  return {
    lexicon: {
      markup: readVocabulary(stored.markup, 1),
      text: readVocabulary(stored.text, 1),
      groupMarkup: stored.groupMarkup.map((each) => readVocabulary(each, 1)),
      types: readVocabulary(stored.types, PAGE_TYPES.length),
    },
    firstPass: readForest(stored.firstPass),
    zonePass: readForest(stored.zonePass),
    secondPass: readForest(stored.secondPass),
    confidence: Float32Array.from(stored.confidence),
  };
}
