import { NameValues } from "@tagmill/tokenizer/internal";
import { HEADING_LEVELS, Within } from "../blocks/cut-page.js";
import type { Evidence } from "./evidence.js";

/** What a block says, and how. */
export enum TextFeature {
  Length,
  Prose,
  WordLength,
  LinkShare,
  Links,
  LinkKind,
  CapitalsPerWord,
  DigitShare,
  CommaShare,
  Stops,
  SeparatorShare,
  SymbolShare,
  LastGlyph,
  PicturesBefore,
  TitleWordShare,
  LikenessToDescription,
  WordScore,
  InlineNameScore,
  TagOrder,
  HeadingLevel,
  IsItalic,
  IsCode,
  IsControl,
  SetPhrase,
  IsUnderAdvertLabel,
  Count,
}

/** In rough order from running text to furniture, so that one split can part them. */
const TAG_ORDER = new NameValues(
  [1, "p"],
  [2, "blockquote pre"],
  [3, "h1 h2 h3 h4 h5 h6 summary dt"],
  [4, "li dd"],
  [5, "td th"],
  [6, "div section article"],
  [7, "figcaption figure caption"],
);

export function writeText(evidence: Evidence, index: number, row: Float32Array, at: number): number {
  const { survey, scores } = evidence;
  const { page } = survey;
  const block = page.blocks[index];
  const { length, within } = block;
  const words = block.endWord - block.firstWord || 1;
  row[at + TextFeature.Length] = length;
  row[at + TextFeature.Prose] = block.prose;
  row[at + TextFeature.WordLength] = length / words;
  row[at + TextFeature.LinkShare] = block.linkLength / length;
  row[at + TextFeature.Links] = block.links;
  row[at + TextFeature.LinkKind] = block.linkKind;
  row[at + TextFeature.CapitalsPerWord] = block.capitals / words;
  row[at + TextFeature.DigitShare] = block.digits / length;
  row[at + TextFeature.CommaShare] = block.commas / length;
  row[at + TextFeature.Stops] = block.stops;
  row[at + TextFeature.SeparatorShare] = block.separators / length;
  row[at + TextFeature.SymbolShare] = block.symbols / length;
  row[at + TextFeature.LastGlyph] = block.lastGlyph;
  row[at + TextFeature.PicturesBefore] = block.images;
  row[at + TextFeature.TitleWordShare] = survey.title.sharedWith(page, block) / words;
  row[at + TextFeature.LikenessToDescription] = survey.description.likeness(page, block);
  row[at + TextFeature.WordScore] = scores.text[index];
  row[at + TextFeature.InlineNameScore] = scores.inlineMarkup[index];
  row[at + TextFeature.TagOrder] = TAG_ORDER.of(block.region.tag);
  row[at + TextFeature.HeadingLevel] = HEADING_LEVELS.of(block.region.tag);
  row[at + TextFeature.IsItalic] = within & Within.Italic;
  row[at + TextFeature.IsCode] = within & Within.Code;
  row[at + TextFeature.IsControl] = within & Within.Control;
  row[at + TextFeature.SetPhrase] = evidence.setPhrases[index];
  row[at + TextFeature.IsUnderAdvertLabel] = evidence.underAdvertLabel[index];
  return at + TextFeature.Count;
}
