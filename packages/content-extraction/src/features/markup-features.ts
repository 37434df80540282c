import { type Region, Within } from "../blocks/cut-page.js";
import { Hint } from "../blocks/hints.js";
import type { Evidence } from "./evidence.js";

/** What the tags and names of an element and its ancestors say. */
export enum MarkupFeature {
  InArticle,
  InMain,
  InSection,
  InListItem,
  InTable,
  InForm,
  InFurniture,
  NamedNavigation,
  NamedComments,
  NamedRelated,
  NamedOffer,
  NamedAside,
  NamedByline,
  NamedCaption,
  NamedContent,
  NamedArticle,
  NamedLead,
  NamedCard,
  NamedDisclosure,
  NamedCallout,
  NamedUnseen,
  NameScore,
  NameScoreTotal,
  OtherNameScoreTotal,
  NameScoreNear,
  NameScoreLowest,
  NameScoreHighest,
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
  row[at + MarkupFeature.InMain] = within & Within.Main;
  row[at + MarkupFeature.InSection] = within & Within.Section;
  row[at + MarkupFeature.InListItem] = within & Within.ListItem;
  row[at + MarkupFeature.InTable] = within & Within.Table;
  row[at + MarkupFeature.InForm] = within & Within.Form;
  row[at + MarkupFeature.InFurniture] = within & FURNITURE;
  row[at + MarkupFeature.NamedNavigation] = hints & Hint.Navigation;
  row[at + MarkupFeature.NamedComments] = hints & Hint.Comments;
  row[at + MarkupFeature.NamedRelated] = hints & Hint.Related;
  row[at + MarkupFeature.NamedOffer] = hints & (Hint.Advert | Hint.Signup | Hint.Dialog);
  row[at + MarkupFeature.NamedAside] = hints & (Hint.Sidebar | Hint.Footer);
  row[at + MarkupFeature.NamedByline] = hints & Hint.Byline;
  row[at + MarkupFeature.NamedCaption] = hints & Hint.Caption;
  row[at + MarkupFeature.NamedContent] = hints & Hint.Content;
  row[at + MarkupFeature.NamedArticle] = hints & Hint.Article;
  row[at + MarkupFeature.NamedLead] = hints & Hint.Lead;
  row[at + MarkupFeature.NamedCard] = hints & Hint.Card;
  row[at + MarkupFeature.NamedDisclosure] = hints & Hint.Disclosure;
  row[at + MarkupFeature.NamedCallout] = hints & (Hint.Callout | Hint.Quotation | Hint.Ingredients);
  row[at + MarkupFeature.NamedUnseen] = hints & Hint.Unseen;
  row[at + MarkupFeature.NameScore] = scores.markup[index];
  row[at + MarkupFeature.NameScoreTotal] = lineage.markupTotal[index];
  row[at + MarkupFeature.OtherNameScoreTotal] = scores.otherMarkup[index];
  row[at + MarkupFeature.NameScoreNear] = lineage.markupNear[index];
  row[at + MarkupFeature.NameScoreLowest] = lineage.markupLowest[index];
  row[at + MarkupFeature.NameScoreHighest] = lineage.markupHighest[index];
  row[at + MarkupFeature.NameScoreSinceContainer] = lineage.markupSinceContainer[index];
  return at + MarkupFeature.Count;
}
