import type { Prefix, Property } from "./types.js";

export interface Vocabulary {
  type: string;
  byClass: Map<string, Property>;
  byRel: Map<string, Property>;
}

const ADDRESS = "post-office-box extended-address street-address locality region postal-code country-name";
const RATED = "summary=p-name item=p-item/item rating best worst";

/**
 * The classic vocabularies: root class, type, and properties. A property is `class=prefix-name`, with the class left
 * out where it is the name and the prefix where it is `p`. `@` marks a `rel` value, and `/` an implied root.
 */
const classicVocabularies = (): [root: string, type: string, properties: string][] => [
  ["adr", "h-adr", ADDRESS],
  ["geo", "h-geo", "latitude longitude"],
  [
    "vcard",
    "h-card",
    `fn=p-name honorific-prefix given-name additional-name family-name honorific-suffix nickname u-email u-logo u-photo
     u-url u-uid category adr=p-adr/adr ${ADDRESS} label geo=p-geo/geo latitude longitude tel note dt-bday key org
     organization-name organization-unit title=p-job-title role tz dt-rev u-sound sort-string class mailer agent`,
  ],
  [
    "vevent",
    "h-event",
    `summary=p-name dtstart=dt-start dtend=dt-end dt-duration description u-url category location geo=p-location/geo
     attendee contact organizer`,
  ],
  ["hfeed", "h-feed", "author=p-author/vcard u-url u-photo category @tag=p-category"],
  [
    "hentry",
    "h-entry",
    `entry-title=p-name entry-summary=p-summary entry-content=e-content dt-published dt-updated author=p-author/vcard
     category geo=p-geo/geo latitude longitude @tag=p-category @bookmark=u-url`,
  ],
  [
    "hnews",
    "h-news",
    "entry=p-entry/hentry source-org=p-source-org/vcard dateline geo=p-geo/geo @principles=u-principles",
  ],
  [
    "hproduct",
    "h-product",
    "fn=p-name u-photo brand category description u-identifier u-url review price @tag=p-category",
  ],
  [
    "hrecipe",
    "h-recipe",
    `fn=p-name ingredient yield e-instructions dt-duration u-photo summary author=p-author/vcard dt-published nutrition
     category @tag=p-category`,
  ],
  [
    "hresume",
    "h-resume",
    "summary contact=p-contact/vcard education=p-education/vevent experience=p-experience/vevent skill affiliation=p-affiliation/vcard",
  ],
  [
    "hreview",
    "h-review",
    `${RATED} reviewer=p-author dtreviewed=dt-published description=e-content u-url @tag=p-category @bookmark=u-url`,
  ],
  ["hreview-aggregate", "h-review-aggregate", `${RATED} average count votes u-url`],
  ["item", "h-item", "fn=p-name u-photo u-url"],
];

function readVocabulary(type: string, properties: string): Vocabulary {
  const vocabulary: Vocabulary = { type, byClass: new Map(), byRel: new Map() };
  for (const entry of properties.split(/\s+/)) {
    const [, rel, written, prefix = "p", name, impliedRoot] =
      /^(@)?(?:(.+)=)?(?:(p|u|dt|e)-)?([^/]+)(?:\/(.+))?$/.exec(entry) ?? [];
    const property = { prefix: prefix as Prefix, name, impliedRoot, isTag: rel !== undefined && written === "tag" };
    (rel ? vocabulary.byRel : vocabulary.byClass).set(written ?? name, property);
  }
  return vocabulary;
}

let vocabularies: Map<string, Vocabulary> | undefined;

export function vocabularyOf(root: string): Vocabulary | undefined {
  vocabularies ??= new Map(
    classicVocabularies().map(([name, type, properties]) => [name, readVocabulary(type, properties)]),
  );
  return vocabularies.get(root);
}

let classicNames: Set<string> | undefined;

/** Whether a class names a root or a property of any classic vocabulary. */
export function isClassicName(name: string): boolean {
  classicNames ??= new Set(
    classicVocabularies().flatMap(([root]) => [root, ...(vocabularyOf(root)?.byClass.keys() ?? [])]),
  );
  return classicNames.has(name);
}
