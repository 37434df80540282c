// What a trainer needs in order to use the same feature code as `extract`. It changes with the weights.

export { chooseContent } from "./choice/choose.js";
export { confidenceFeatures, confidenceOf } from "./choice/confidence.js";
export { extractWith } from "./extract.js";
export { BlockFeatures, type FeatureWriter } from "./features/block-features.js";
export { ContextFeatures } from "./features/context-features.js";
export { type Survey, surveyPage } from "./features/survey.js";
export { Forest, LEAF, TREE_DEPTH } from "./model/forest.js";
export {
  applyLexicon,
  eachTypeWord,
  endOfOpening,
  type Lexicon,
  typeEvidence,
  typeProbabilities,
  Vocabulary,
  wrapsPage,
} from "./model/lexicon.js";
export { firstVerdict, judgeBlocks, type Model, sigmoid } from "./model/model.js";
export { readModel, type StoredModel, WEIGHT_STEP } from "./model/stored-model.js";
export { WEIGHTS } from "./model/weights.generated.js";
export { blockText, joinBlocks } from "./output/text.js";
export { learnTemplateWith } from "./templates/learn.js";
