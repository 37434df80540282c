/** What a sum is, by the words beside it. Only `price` is plainly what the buyer pays. */
export type PriceRole = "price" | "former" | "saving" | "unit" | "shipping" | "instalment" | "tax" | "threshold";

const SHIPPING =
  "shipping|delivery|postage|p&p|versand(?:kosten)?|lieferung|livraison|frais de port|env[ií]o|frete|spedizione|verzend(?:ing|kosten)|dostawa|wysyłka|doprava|frakt|доставка|kargo|送料|运费|運費|배송비";
const TAX = "vat|tax|gst|mwst|ust|iva|tva|btw|dph|moms|ндс|kdv|áfa";
/** The words that introduce each kind of sum. */
const BEFORE: [PriceRole | "now", string][] = [
  [
    "now",
    "now|sale|(?:our|your|special|offer|deal|current|new|final) price|you pay|jetzt|nur|unser preis|maintenant|ahora|agora|por|ora|nu|teraz|naše cena|nyní|сейчас|новая цена|现价|現價|特价|特価|促销价|セール価格|販売価格|판매가|할인가",
  ],
  [
    "former",
    "was|were|rrp|msrp|srp|mrp|m\\.r\\.p|reg|regular(?:ly)?|orig(?:inal(?:ly)?)?|list|retail|old|previous(?:ly)?|compare(?:d)?(?: at| to)?|instead of|uvp|statt|vorher|bisher|alter|ursprünglicher|avant|au lieu de|ancien|prix (?:barré|conseillé|normal|habituel)|antes|pvp|precio (?:anterior|habitual|regular|normal)|anziché|invece di|listino|adviesprijs|běžná|původní|stara|cena regularna|ord|före|før|старая|было|原价|原價|市场价|定価|通常価格|参考価格|정가",
  ],
  [
    "saving",
    "save|saves|savings?|discount|rebate|cashback|coupon|sparen|spare|spar|ersparnis|rabatt|économisez|économie|remise|réduction|ahorras?|ahorro|descuento|economize|desconto|risparmi[ao]?|sconto|bespaart?|korting|oszczędzasz|ušetříte|sleva|экономия|скидка|节省|立减|割引",
  ],
  ["shipping", SHIPPING],
  [
    "threshold",
    "orders? (?:over|above|of)|orders(?: from)?|over|above|under|spend|minimum|(?:frei|kostenlos|gratis|versand|lieferung|bestellung|bestellwert) ab|dès|superiore?s? a|满|滿",
  ],
  [
    "instalment",
    "\\d\\d? ?[x×](?: sem juros)?(?: de)?|(?:payments|install?ments) of|raten (?:à|zu|von)|mensualités de|cuotas(?: sin interés)? de|parcelas de|rate da",
  ],
  ["unit", "grundpreis|unit price|\\d+ ?(?:kg|g|l|ml) ?="],
  ["tax", `(?:ex|excl|excluding|without|ohne|sin|senza|bez|без)\\.? (?:${TAX})|netto|税抜き?|本体(?:価格)?`],
];
/** What may stand between such a word and its sum. */
const LINK =
  "(?: (?:price|preis|prix|precio|preço|prezzo|prijs|cena|pris|цена|cost|costs|fee|up to|bis zu|from|only|of|de|sie))*[ :.=(\\n-]{0,4}$";
const PERIOD = "month|mo|mth|week|wk|monat|mois|mes|mês|mese|maand|mies|мес|月";
/** The words that follow each kind. One that a colon or another sum follows introduces that. */
const AFTER: [PriceRole, string][] = [
  [
    "saving",
    "off|discount|savings?|cashback|rabatt|gespart|de (?:réduction|remise|descuento|desconto)|di sconto|korting|引き?|オフ",
  ],
  ["instalment", `(?:/|per |a |pro |par |al |por )(?:${PERIOD})|monthly|mtl|monatlich|[x×] ?\\d\\d?`],
  [
    "unit",
    "(?:/|per |pro |je |par |le |al |za |за ) ?(?:\\d+ ?)?(?:k?g|m?l|m[²2]?|lb|oz|fl|ft|sq|litre|liter|kilo\\p{L}*|count|кг|л)",
  ],
  ["shipping", `(?:(?:for|de|di) )?(?:${SHIPPING})(?! (?:incl|free|inkl|gratis|gratuit|offert|calc))`],
  [
    "tax",
    `(?:(?:ex|exc|excl|excluding|zzgl|exkl|ohne|sin|senza|bez|без)\\.? ?|\\+ ?)(?:\\d\\d ?% )?(?:${TAX})|ht|netto|税抜き?|税別`,
  ],
  ["threshold", "or more|and (?:up|over|above)|以上"],
  ["former", "rrp|msrp|uvp|value"],
];

let patterns: { before: RegExp; after: RegExp } | undefined;

function roleIn<Role>(match: RegExpExecArray | null, table: [Role, string][]): Role | undefined {
  return match === null ? undefined : table[match.findIndex((group, index) => index > 0 && group !== undefined) - 1][0];
}

/** The role of a sum between two texts. `now` is a price that is said to be the current one. */
export function roleBetween(before: string, after: string): { role: PriceRole | "now"; wordsAfter: number } {
  const groups = (table: [string, string][]): string => table.map(([, words]) => `(${words})`).join("|");
  patterns ??= {
    before: new RegExp(`(?<![a-zà-žа-я])(?:${groups(BEFORE)})${LINK}`),
    after: new RegExp(
      `^[ (*]{0,3}(?:${groups(AFTER)})(?![a-zà-žа-я]| ?:|(?<!off|vat|tax|[/ ]\\w\\w?)(?: ?[$€£¥]| \\d))`,
      "u",
    ),
  };
  const following = after === "" ? null : patterns.after.exec(after.toLowerCase());
  const leading = following || before === "" ? null : patterns.before.exec(before.toLowerCase());
  return {
    role: roleIn(following, AFTER) ?? roleIn(leading, BEFORE) ?? "price",
    wordsAfter: following?.[0].length ?? 0,
  };
}
