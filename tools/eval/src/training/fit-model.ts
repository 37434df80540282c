import {
  applyLexicon,
  BlockFeatures,
  ContextFeatures,
  firstVerdict,
  type Model,
} from "@tagmill/content-extraction/training";
import { type Example, partOf } from "./examples.js";
import { commonWords, fitLexicon } from "./fit-lexicon.js";
import { type Boosting, boost, type Rows } from "./lightgbm.js";

const INNER_PARTS = 3;

export const FIRST_PASS: Boosting = {
  leastWeight: 0.05,
  parameters: {
    num_iterations: 40,
    learning_rate: 0.2,
    num_leaves: 32,
    feature_fraction: 0.4,
    min_sum_hessian_in_leaf: 30,
    lambda_l2: 50,
  },
};

export const SECOND_PASS: Boosting = {
  leastWeight: 0.02,
  parameters: {
    num_iterations: 240,
    learning_rate: 0.06,
    num_leaves: 36,
    feature_fraction: 0.2,
    min_sum_hessian_in_leaf: 50,
    lambda_l2: 200,
  },
};

export interface FirstStages {
  lexicon: Model["lexicon"];
  firstPass: Model["firstPass"];
  secondRows: Rows[];
}

/**
 * Each stage learns from what the stage before it says of sites that it has not seen, since that is what it will be
 * given in use.
 */
export function fitFirstStages(examples: Example[]): FirstStages {
  const words = commonWords(examples);
  const parts = Array.from({ length: INNER_PARTS }, (_, part) =>
    examples.filter(({ truth }) => partOf(truth, INNER_PARTS, "inner") === part),
  );
  const firstRows = parts.map((own, part) => {
    const lexicon = fitLexicon(parts.toSpliced(part, 1).flat(), words);
    return own.map((example) => ({
      example,
      features: new BlockFeatures(example.survey, applyLexicon(example.worded, lexicon)),
      blocks: Array.from(example.labels.keys()),
    }));
  });
  const secondRows = firstRows.flatMap((own, part) => {
    const forest = boost(firstRows.toSpliced(part, 1).flat(), FIRST_PASS);
    return own.map(({ example, features }) => {
      const context = new ContextFeatures(features, firstVerdict(forest, features));
      return { example, features: context, blocks: context.candidates() };
    });
  });
  return { lexicon: fitLexicon(examples, words), firstPass: boost(firstRows.flat(), FIRST_PASS), secondRows };
}

/** Everything but the confidence, which is fitted on the results of several such models. */
export function fitModel(examples: Example[]): Model {
  const { lexicon, firstPass, secondRows } = fitFirstStages(examples);
  return { lexicon, firstPass, secondPass: boost(secondRows, SECOND_PASS), confidence: new Float32Array() };
}
