import type { HashTable } from "../blocks/hashes.js";
import { HINTS } from "../blocks/hints.js";
import { TITLE_WORDS } from "../blocks/section-titles.js";
import { PHRASES } from "../blocks/set-phrases.js";
import { ContextFeature } from "./context-features.js";
import { ImpressionFeature } from "./first-impression.js";
import { MakeupFeature } from "./makeup-features.js";
import { MarkupFeature } from "./markup-features.js";
import { NeighbourFeature } from "./neighbour-features.js";
import { PageFeature, TypeFeature } from "./page-features.js";
import { APPEAL_WORDS, PitchFeature } from "./pitch.js";
import { PlaceFeature } from "./place-features.js";
import { SeriesFeature } from "./series-features.js";
import { TextFeature } from "./text-features.js";
import { ZoneFeature } from "./zone-features.js";

interface FeatureEnum {
  readonly [place: number]: string;
  readonly Count: number;
}

function namesOf(groups: Record<string, FeatureEnum>): string[] {
  return Object.entries(groups).flatMap(([prefix, group]) =>
    Array.from({ length: group.Count }, (_, place) => `${prefix}.${group[place]}`),
  );
}

/** The lists of words that features are read by. */
export const WORD_TABLES: HashTable[] = [HINTS, TITLE_WORDS, PHRASES, APPEAL_WORDS];

/** For each forest, the names of its features in the order in which they are written. */
export const FEATURE_NAMES: Record<"firstPass" | "zonePass" | "secondPass", string[]> = {
  firstPass: namesOf({
    text: TextFeature,
    markup: MarkupFeature,
    place: PlaceFeature,
    neighbour: NeighbourFeature,
    series: SeriesFeature,
    makeup: MakeupFeature,
    type: TypeFeature,
    page: PageFeature,
  }),
  zonePass: namesOf({
    zone: ZoneFeature,
    impression: ImpressionFeature,
    pitch: PitchFeature,
    markup: MarkupFeature,
    series: SeriesFeature,
    makeup: MakeupFeature,
    type: TypeFeature,
    page: PageFeature,
  }),
  secondPass: namesOf({
    text: TextFeature,
    markup: MarkupFeature,
    context: ContextFeature,
    pitch: PitchFeature,
    type: TypeFeature,
  }),
};
