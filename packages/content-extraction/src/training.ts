// What a trainer needs in order to use the same feature code as `extract`. It changes with the weights.

export { chooseContent } from "./choice/choose.js";
export { confidenceFeatures, confidenceOf } from "./choice/confidence.js";
export { extractWith } from "./extract.js";
export { BlockFeatures } from "./features/block-features.js";
export { ContextFeatures } from "./features/context-features.js";
export { Evidence } from "./features/evidence.js";
export { FEATURE_NAMES, WORD_TABLES } from "./features/feature-names.js";
export type { FeatureWriter } from "./features/feature-writer.js";
export { FirstImpression } from "./features/first-impression.js";
export {
  applyLexicon,
  eachTypeWord,
  endOfOpening,
  type Lexicon,
  MARKUP_GROUPS,
  strengthOf,
  typeEvidence,
  typeProbabilities,
  Vocabulary,
  wrapsPage,
} from "./features/lexicon.js";
export { groupAround } from "./features/lineage.js";
export { ZoneFeatures } from "./features/zone-features.js";
export { Forest, LEAF, TREE_DEPTH } from "./scores/forest.js";
export { firstVerdict, judgeBlocks, type Model, sigmoid, zoneVerdict } from "./scores/model.js";
export { readModel, type StoredModel, WEIGHT_STEP } from "./scores/stored-model.js";
export { WEIGHTS } from "./scores/weights.generated.js";
export { type Survey, surveyPage } from "./survey/survey.js";
export { learnTemplateWith } from "./templates/learn.js";
export { blockText } from "./text/block-text.js";
export { joinBlocks } from "./text/join-blocks.js";
