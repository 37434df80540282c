import { idOf } from "@tagmill/tree/internal";
import type { Claim } from "../declared/claim.js";
import { type Identity, isOwnAddress, shareIn } from "../page/identity.js";
import type { Headline } from "../shown/headline.js";
import { Zone, type Zones } from "../shown/zones.js";

interface Bearings {
  identity: Identity;
  headline: Headline | null;
  zones: Zones;
  /** The prices that look most like the product's own. */
  mainAmounts: readonly number[];
}

const LEAST_FIT = 0.75;
const MOST_OF_ORIGIN = 6;

/** From 0 to about 1: how surely a name is that of the page's product. */
function nameFit(name: string, { identity, headline }: Bearings, isPriceOther: boolean): number {
  const titles = identity.titles.map(({ value }) => value);
  const shown = headline ? [headline.text] : titles;
  if (shown.length === 0) return 1;
  const inPage = shareIn(name, [...shown, ...titles].join(" "));
  const ofPage = Math.max(...shown.map((text) => shareIn(text, name)));
  // The shop's name is in the title too, and so is a word that many of its products share.
  if (ofPage === 0) return headline ? inPage / 2 : 0;
  const hasOtherNumber =
    /\d/.test(name) &&
    inPage < 1 &&
    ofPage < 1 &&
    shareIn(name.replace(/\D+/g, " "), shown.join(" ").replace(/\D+/g, " ")) < 1;
  // A category's headline is a part of many names, and a variant's name starts with its product's.
  if (inPage < 0.6 && !shown.some((text) => name.toLowerCase().startsWith(text.toLowerCase()))) return inPage / 2;
  // "Kettle filter" at another price is an accessory, where "Kettle - large" is a variant.
  const isLonger = shown.some((text) => name.startsWith(text) && /^ \p{L}/u.test(name.slice(text.length)));
  if (isPriceOther && isLonger && inPage < 1) return inPage / 2;
  return Math.max(inPage, ofPage) ** 2 * 0.85 + Math.min(inPage, ofPage) * 0.15 - (hasOtherNumber ? 0.25 : 0);
}

function fitOf(claim: Claim, bearings: Bearings, isAlone: boolean): number {
  const { identity, headline, zones, mainAmounts } = bearings;
  const { name, origin, offers } = claim;
  const node = (name ?? offers[0]?.price)?.place.node;
  if (node && (origin === "microdata" || origin === "rdfa") && zones.of(idOf(node)) & Zone.Foreign) return 0;
  const isOwn = isOwnAddress(identity, claim.url);
  const declared = new Set(offers.map(({ price }) => price?.value));
  const isPriceShown = mainAmounts.some((amount) => declared.has(amount));
  const isPriceOther = !isPriceShown && mainAmounts.length > 0 && offers.some(({ price }) => price);
  // With no headline, as before a script has drawn the page, nothing speaks against the one product that it declares.
  const fit = Math.max(
    name ? nameFit(name.value, bearings, isPriceOther) : 0,
    !name || (isAlone && !headline) ? LEAST_FIT : 0,
  );
  // A name in another language than the headline's is borne out by the address or the price.
  return fit + (isOwn === null ? 0 : isOwn ? 0.6 : -0.2) + (isPriceShown ? 0.45 : 0);
}

/** Those of some claims that are about the page's own product: of each origin the best, and any with the same name. */
export function ownClaims(claims: readonly Claim[], bearings: Bearings): Claim[] {
  const names = new Set(claims.map(({ name }) => name?.value));
  const isAlone = names.size === 1;
  const { headline } = bearings;
  const endsAsHeadline = (name = ""): boolean =>
    !!headline && name.toLowerCase().endsWith(` ${headline.text.toLowerCase()}`);
  // "Boots" over "Alpine boots" and "Winter boots" is their category.
  if ([...names].filter(endsAsHeadline).length > 2) return [];
  const fitting = claims
    .map((claim) => ({ claim, fit: fitOf(claim, bearings, isAlone && claim.origin !== "script") }))
    .filter(({ fit }) => fit >= LEAST_FIT);
  return [...new Set(claims.map(({ origin }) => origin))].flatMap((origin) => {
    const ranked = fitting.filter(({ claim }) => claim.origin === origin).sort((a, b) => b.fit - a.fit);
    const name = ranked.find(({ claim }) => claim.name)?.claim.name?.value.toLowerCase();
    const alike = ranked.flatMap(({ claim }) =>
      claim.name === null || claim.name.value.toLowerCase() === name ? claim : [],
    );
    return alike.slice(0, MOST_OF_ORIGIN);
  });
}
