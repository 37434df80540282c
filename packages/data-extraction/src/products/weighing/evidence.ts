import type { Document } from "@tagmill/tree";
import { NONE } from "@tagmill/tree/internal";
import { annotatedProducts } from "../declared/annotations.js";
import type { Claim } from "../declared/claim.js";
import { readJsonLd } from "../declared/json-ld.js";
import { openGraphClaim } from "../declared/open-graph.js";
import { schemaClaim } from "../declared/schema-org.js";
import { stateClaims } from "../declared/shop-state.js";
import { type Identity, identityOf } from "../page/identity.js";
import type { FoundRating } from "../page/rating.js";
import { ShopPage } from "../page/shop-page.js";
import { findHeadline, type Headline } from "../shown/headline.js";
import { findLabelled, type Labelled } from "../shown/labelled.js";
import { findPrices, type ShownPrice } from "../shown/prices.js";
import { findRating } from "../shown/rating.js";
import { type BuyButton, findBuyButtons, findStatuses, type Status } from "../shown/stock.js";
import { Zones } from "../shown/zones.js";
import { ownClaims } from "./ownership.js";

/** All that a page declares and shows about its own product. */
export interface Evidence {
  page: ShopPage;
  identity: Identity;
  headline: Headline | null;
  zones: Zones;
  /** The most trusted first. The last is Open Graph's, which may be empty. */
  claims: Claim[];
  /** The types of what JSON-LD describes besides products. */
  otherTypes: ReadonlySet<string>;
  prices: ShownPrice[];
  buttons: BuyButton[];
  statuses: Status[];
  labelled: Labelled;
  shownRating: FoundRating | null;
}

const LEAST_MAIN_SCORE = 4;
const MOST_PRODUCTS = 200;

function mainAmountsOf(prices: readonly ShownPrice[]): number[] {
  const least = prices.reduce((most, { score }) => Math.max(most, score - 1), LEAST_MAIN_SCORE);
  return prices.flatMap(({ amount, score }) => (score >= least ? amount : []));
}

export function gatherEvidence(document: Document): Evidence {
  const page = new ShopPage(document);
  const identity = identityOf(page);
  const { locale } = identity;
  const { products, otherTypes } = readJsonLd(page);
  const things = [...products.slice(0, MOST_PRODUCTS), ...annotatedProducts(page)];
  const declared = things.map((thing) => schemaClaim(thing, locale));
  const headline = findHeadline(
    page,
    identity,
    declared.flatMap(({ name }) => name?.value ?? []),
  );
  const zones = new Zones(page, identity, headline?.element ?? NONE);
  const buttons = findBuyButtons(page, zones);
  const prices = findPrices(page, zones, buttons, locale);
  const bearings = { identity, headline, zones, mainAmounts: mainAmountsOf(prices) };
  const own = (claims: Claim[]): Claim[] => ownClaims(claims, bearings);
  const schema = own(declared);
  const isPriced = schema.some(({ offers }) => offers.some(({ price }) => price));
  const claims = [...schema, ...own(stateClaims(page, locale, !isPriced)), openGraphClaim(page, locale)];
  const [statuses, labelled] = [findStatuses(page, zones), findLabelled(page, zones)];
  return {
    page,
    identity,
    headline,
    zones,
    claims,
    otherTypes,
    prices,
    buttons,
    statuses,
    labelled,
    shownRating: findRating(page, zones),
  };
}
