import {
  applyLexicon,
  BlockFeatures,
  ContextFeatures,
  Evidence,
  FirstImpression,
  type Forest,
  firstVerdict,
  type Model,
  ZoneFeatures,
  zoneVerdict,
} from "@tagmill/content-extraction/training";
import { partOf } from "../corpus/parts.js";
import type { Example } from "./examples.js";
import { commonWords, fitLexicon } from "./fit-lexicon.js";
import { type Boosting, boost, type Rows } from "./lightgbm.js";

const INNER_PARTS = 3;

export const FIRST_PASS: Boosting = {
  leastWeight: 0.03,
  parameters: {
    num_iterations: 72,
    learning_rate: 0.17,
    num_leaves: 128,
    feature_fraction: 0.28,
    min_sum_hessian_in_leaf: 3,
    min_data_in_leaf: 10,
    lambda_l2: 15,
  },
};

export const ZONE_PASS: Boosting = {
  leastWeight: 0.07,
  parameters: {
    num_iterations: 32,
    learning_rate: 0.12,
    num_leaves: 48,
    feature_fraction: 0.35,
    min_sum_hessian_in_leaf: 10,
    lambda_l2: 30,
  },
};

export const SECOND_PASS: Boosting = {
  leastWeight: 0.025,
  parameters: {
    num_iterations: 48,
    learning_rate: 0.11,
    num_leaves: 72,
    feature_fraction: 0.35,
    min_sum_hessian_in_leaf: 20,
    lambda_l2: 100,
  },
};

/** A page's share of the zones' weight, however deeply its elements nest. */
const ZONE_WEIGHT = 3;

export function firstRows({ survey, labels, weights }: Example, evidence: Evidence): Rows {
  const indexes = [...labels.keys()].filter((index) => !survey.ruledOut[index]);
  return { features: new BlockFeatures(evidence), indexes, labels, weights };
}

/** A zone's label is the share of it that is content. */
export function zoneRows(example: Example, features: ZoneFeatures): Rows {
  const zones = features.zones.all;
  const [labels, weights] = [new Float32Array(zones.length), new Float32Array(zones.length)];
  zones.forEach(({ firstBlock, endBlock }, zone) => {
    for (let at = firstBlock; at < endBlock; at++) {
      weights[zone] += example.weights[at];
      labels[zone] += example.weights[at] * example.labels[at];
    }
    labels[zone] = Math.min(1, Math.max(0, labels[zone] / (weights[zone] || 1)));
  });
  const most = example.weights.reduce((sum, weight, at) => sum + weight * example.labels[at], 0);
  // What tells most is where content and clutter part, and not the wrappers around both.
  const capped = weights.map((weight, zone) => Math.min(weight, most) * (1 - 3 * labels[zone] * (1 - labels[zone])));
  const scale = Math.min(1, (ZONE_WEIGHT * most) / (capped.reduce((sum, weight) => sum + weight, 0) || 1));
  return { features, indexes: [...labels.keys()], labels, weights: capped.map((weight) => weight * scale) };
}

export function secondRows({ labels, weights }: Example, features: ContextFeatures): Rows {
  return { features, indexes: features.candidates(), labels, weights };
}

/** For each part of the sites, a forest that has not seen it. */
function heldOutForests(parts: Rows[][], boosting: Boosting): Forest[] {
  return parts.map((_, part) => boost(parts.toSpliced(part, 1).flat(), boosting));
}

/**
 * Everything but the confidence, which is fitted on the results of several such models. Each stage learns from what the
 * stage before it says of sites that it has not seen, since that is what it will be given in use.
 */
export function fitModel(examples: Example[]): Model {
  const words = commonWords(examples);
  const parts = Array.from({ length: INNER_PARTS }, (_, part) =>
    examples.filter(({ truth }) => partOf(truth, INNER_PARTS, "inner") === part),
  );
  const byPage = <Made>(make: (example: Example, part: number, at: number) => Made): Made[][] =>
    parts.map((own, part) => own.map((example, at) => make(example, part, at)));

  const lexicons = parts.map((_, part) => fitLexicon(parts.toSpliced(part, 1).flat(), words));
  const evidence = byPage(({ survey, worded }, part) => new Evidence(survey, applyLexicon(worded, lexicons[part])));
  const first = byPage((example, part, at) => firstRows(example, evidence[part][at]));
  const firstForests = heldOutForests(first, FIRST_PASS);
  const zoning = byPage((_, part, at) => {
    const own = evidence[part][at];
    return new ZoneFeatures(new FirstImpression(own, firstVerdict(firstForests[part], own)));
  });
  const zones = byPage((example, part, at) => zoneRows(example, zoning[part][at]));
  const zoneForests = heldOutForests(zones, ZONE_PASS);
  const second = byPage((example, part, at) =>
    secondRows(example, new ContextFeatures(zoning[part][at], zoneVerdict(zoneForests[part], zoning[part][at]))),
  );
  return {
    lexicon: fitLexicon(examples, words),
    firstPass: boost(first.flat(), FIRST_PASS),
    zonePass: boost(zones.flat(), ZONE_PASS),
    secondPass: boost(second.flat(), SECOND_PASS),
    confidence: new Float32Array(),
  };
}
