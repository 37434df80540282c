import { type Region, Within } from "../blocks/cut-page.js";
import { Hint } from "../blocks/hints.js";
import type { Evidence } from "./evidence.js";

/** What the tags and names of an element and its ancestors say. */
export enum MarkupFeature {
  InArticle,
  InListItem,
  InTable,
  InFurniture,
  NamedClutter,
  NamedCaption,
  NamedContent,
  NamedArticle,
  NamedCard,
  NamedCallout,
  NameScore,
  NameScoreTotal,
  OtherNameScoreTotal,
  NameScoreNear,
  NameScoreSinceContainer,
  Count,
}

const FURNITURE = Within.Nav | Within.Aside | Within.Header | Within.Footer;

export function writeMarkup(
  { lineage, scores }: Evidence,
  { index, within }: Region,
  inlineHints: number,
  row: Float32Array,
  at: number,
): number {
  const hints = lineage.hints[index] | inlineHints;
  row[at + MarkupFeature.InArticle] = within & Within.Article;
  row[at + MarkupFeature.InListItem] = within & Within.ListItem;
  row[at + MarkupFeature.InTable] = within & Within.Table;
  row[at + MarkupFeature.InFurniture] = within & FURNITURE;
  row[at + MarkupFeature.NamedClutter] = +((hints & Hint.Clutter) !== 0);
  row[at + MarkupFeature.NamedCaption] = hints & Hint.Caption;
  row[at + MarkupFeature.NamedContent] = hints & Hint.Content;
  row[at + MarkupFeature.NamedArticle] = hints & Hint.Article;
  row[at + MarkupFeature.NamedCard] = hints & Hint.Card;
  row[at + MarkupFeature.NamedCallout] = hints & (Hint.Callout | Hint.Quotation | Hint.Ingredients);
  row[at + MarkupFeature.NameScore] = scores.markup[index];
  row[at + MarkupFeature.NameScoreTotal] = lineage.markupTotal[index];
  row[at + MarkupFeature.OtherNameScoreTotal] = scores.otherMarkup[index];
  row[at + MarkupFeature.NameScoreNear] = lineage.markupNear[index];
  row[at + MarkupFeature.NameScoreSinceContainer] = lineage.markupSinceContainer[index];
  return at + MarkupFeature.Count;
}
