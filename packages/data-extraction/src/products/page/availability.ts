import { anyOf } from "./any-of.js";

const AVAILABILITIES = [
  "InStock",
  "OutOfStock",
  "SoldOut",
  "Discontinued",
  "PreOrder",
  "PreSale",
  "BackOrder",
  "LimitedAvailability",
  "InStoreOnly",
  "OnlineOnly",
  "MadeToOrder",
  "Reserved",
] as const;

/** schema.org's words. */
export type Availability = (typeof AVAILABILITIES)[number];

/** In order: "not in stock" holds "in stock". */
const PHRASES: [Availability, RegExp][] = [
  [
    "Discontinued",
    anyOf(`
discontinued|no longer (?:available|sold|stocked|made)|nicht mehr (?:lieferbar|verfügbar|erhältlich)|descatalogado
n.est plus (?:disponible|vendu|commercialisé)|fuori produzione|снят с производства|販売終了|生産終了|已下架|已停产|已停產|단종`),
  ],
  [
    "OutOfStock",
    anyOf(`
out[ -]of[ -]stock|sold[ -]?out|^sold$|\\bunavailable|not (?:currently )?(?:available|in stock)|no stock|listing (?:has|was) ended
(?:notify|e-?mail|alert) me when (?:it.s |this is )?(?:available|back|in stock)
ausverkauft|vergriffen|nicht (?:auf lager|verfügbar|lieferbar|vorrätig)|rupture de stock|en rupture|épuisé|indisponi[bv]|indisponív
non disponibile|esaurito|agotad[oa]|sin (?:stock|existencias)|no (?:está )?disponible|fuera de stock|esgotad[oa]|sem estoque|fora de estoque
uitverkocht|niet (?:op voorraad|leverbaar|beschikbaar)|niedostępny|brak (?:w magazynie|towaru|na stanie)|wyprzedan
vyprodáno|vypredan|není skladem|nie je (?:na sklade|skladom)|nedostupn|stoc epuizat|elfogyott|nincs (?:raktáron|készleten)
slutsåld|slut i lager|(?:ej|inte) i lager|udsolgt|utsolgt|ikke på lager|loppuunmyyty|ei varastossa|tükendi|stokta yok|εξαντλ|μη διαθέσιμο
нет в наличии|распродан|немає в наявності|товар закончился|изчерпан|غير متوفر|نفدت الكمية|ناموجود|אזל
在庫切れ|在庫(?:なし|無し|がありません)|売り?切れ?|品切れ?|完売|入荷待ち|缺[货貨]|[无無][货貨]|售[罄完]|已[卖賣][完光]|補貨中|품절|hết hàng|stok habis|สินค้าหมด`),
  ],
  [
    "PreOrder",
    anyOf(`
pre-?order|vorbestell|précommande|preventa|pré-venda|preordin|przedsprzedaż|předobjedn|предзаказ|予約(?:受付|注文|商品|する)|[预預][售购購订訂]|예약 ?판매`),
  ],
  ["BackOrder", anyOf("back-?order|lieferrückstand|nachbestellt|под заказ|お?取り?寄せ")],
  [
    "InStock",
    anyOf(`
(?<!back )in[ -]stock|^available(?: now| online)?[.!]?$|ready to ship|only \\d+ left|auf lager|vorrätig|^(?:sofort )?(?:lieferbar|verfügbar|erhältlich)|en stock|^disponi[bv]|^disponível
disponibilità immediata|em estoque|em stock|op voorraad|^dostępny|w magazynie|sklad[eo]m|na sklade|[îi]n stoc|raktáron|készleten|i lager|på lager|varastossa|stokta
в наличии|в наявності|в наличност|متوفر|במלאי|在庫(?:あり|有)|残り ?\\d+ ?[点個]|有[货貨]|[现現][货貨]|库存充足|재고 ?있음|còn hàng`),
  ],
];

/** What a short text for readers says. */
export function availabilityInWords(text: string): Availability | null {
  return PHRASES.find(([, phrase]) => phrase.test(text))?.[0] ?? null;
}

/** What a declared value says: schema.org's address or word in any spelling, Open Graph's word, or plain words. */
export function declaredAvailability(value: string): Availability | null {
  const word = value
    .slice(value.lastIndexOf("/") + 1)
    .replace(/^schema:|[^a-z]/gi, "")
    .toLowerCase();
  if (word === "oos" || word === "false") return "OutOfStock";
  if (word === "true" || word === "availablefororder") return "InStock";
  return AVAILABILITIES.find((one) => one.toLowerCase() === word) ?? availabilityInWords(value.slice(0, 200));
}

export function canBeBought(availability: Availability): boolean {
  return !/^(?:OutOfStock|SoldOut|Discontinued|Reserved)$/.test(availability);
}
