import { type Identity, urlOf } from "../page/identity.js";
import type { Offer } from "../page/offer.js";

/** The variant that the page's address names, as `?variant=42` and `?sku=A1` do. */
export function chosenVariant(variants: readonly Offer[], { addresses: [address], base }: Identity): Offer | null {
  const asked = new Set([...(address?.searchParams.values() ?? [])].filter((value) => value.length > 2));
  if (asked.size === 0) return null;
  const isAsked = ({ sku, handle }: Offer): boolean => {
    if (asked.has(sku?.value ?? "") || asked.has(handle ?? "")) return true;
    const own = handle?.includes("?") ? [...(urlOf(handle, base)?.searchParams.values() ?? [])] : [];
    return own.length > 0 && own.every((value) => asked.has(value));
  };
  const matching = variants.filter(isAsked);
  return matching.length === 1 ? matching[0] : null;
}

function keysOf({ sku, handle }: Offer): string[] {
  return [sku?.value, /(?:^|=)(\d{3,})$/.exec(handle?.slice(-40) ?? "")?.[1]].filter((key) => key !== undefined);
}

/** The longest list, with its gaps filled from the same variants in the others. */
export function mergeVariants(lists: readonly Offer[][]): Offer[] {
  const longest = lists.reduce((most, list) => (list.length > most.length ? list : most), []);
  const others = lists
    .filter((list) => list !== longest)
    .map((list) => new Map(list.flatMap((one) => keysOf(one).map((key) => [key, one]))));
  const isNameShared = new Set(longest.map(({ name }) => name?.value)).size === 1;
  return longest.map((variant) => {
    const twins = others.flatMap((byKey) => keysOf(variant).flatMap((key) => byKey.get(key) ?? []));
    const first = <Key extends keyof Offer>(key: Key, among = [variant, ...twins]): Offer[Key] =>
      among.find((one) => one[key])?.[key];
    return {
      name: first("name", isNameShared ? [...twins, variant] : undefined),
      sku: first("sku"),
      gtin: first("gtin"),
      price: first("price"),
      regularPrice: first("regularPrice"),
      currency: first("currency"),
      availability: first("availability"),
      handle: variant.handle,
    };
  });
}
