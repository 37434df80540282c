import type { NodeId } from "@tagmill/tree/internal";
import { anyOf } from "../page/any-of.js";
import { asBrand, asGtin, asSku } from "../page/codes.js";
import { type Found, firstOf } from "../page/found.js";
import type { Identity } from "../page/identity.js";
import type { ShopPage } from "../page/shop-page.js";
import { Zone, type Zones } from "./zones.js";

/** Values that stand beside their labels, as in "Item no. 4471" or a table of details. */
export type Labelled = Record<"sku" | "gtin" | "brand", Found<string> | null>;

const NUMBER = "(?:no|nr|number|num|nummer|code|id|#|№)";
/** A label starts a text or follows a separator, and a colon, a number sign or a space follows it. */
const AS_LABEL = "(?:^|[|•·/(（,;] ?)%\\.?(?: ?[:：#№]+ ?| |$|(?=\\d))";
const SKU_LABEL = anyOf(
  `sku(?: ?${NUMBER})?|asin|style(?= ?:)|(?:item|product|article|art\\.?|stock|catalog(?:ue)?|cat\\.|style|order)[ -]?${NUMBER}
(?:artikel|bestell|produkt|vare|art\\.?)[ -]?(?:nummer|nr|code)|r[ée]f(?:[ée]rence|erencia|erência)?(?: (?:produit|article))?|code (?:produit|article)
c[óo]d(?:igo|ice|\\.)?(?: (?:de |del |do )?(?:produ\\w+|prodotto|art\\w+))?|k[óo]d (?:produktu|zboží|tovaru|výrobku)|n(?:ume)?r (?:ref|art\\w*|katalogowy)|cikkszám|tuotenumero|ürün kodu|stok kodu
арт(?:икул)?|код(?: товар[ау])?|κωδικός(?: προϊόντος)?|رمز المنتج|מק"ט|商品(?:番号|コード|管理番号|编号|編號|编码|货号|貨號)|品番|[货貨][号號]|[产產]品[编編][号號]|상품 ?(?:코드|번호)|mã (?:sản phẩm|sp)`,
  AS_LABEL,
);
const GTIN_LABEL = anyOf(
  "(?:gtin|ean|upc|jan|isbn)(?:[ -]?1[234])?(?:[ -]?(?:code|コード))?|bar ?code|[条條]形?[码碼]|штрих-?код",
  AS_LABEL,
);
const BRAND_LABEL = anyOf(
  "brand(?: name)?|manufacturer|marke|hersteller|marque|marca|merk|marka|producent|značka|výrobce|márka|varumärke|бренд|производитель|ブランド名?|メーカー名?|品牌|브랜드",
  "^%(?: ?[:：] ?|$)",
);
const MOST_LABELLED_LENGTH = 120;
const MOST_TEXTS_BETWEEN = 2;

function codeIn(text: string): string | null {
  const [code] = /^[A-Za-z\d][\w./-]*[A-Za-z\d]/.exec(text) ?? [];
  const isCodeLike = code !== undefined && code.length >= 3 && (/\d/.test(code) || /^[A-Z]+[-_][A-Z_-]+$/.test(code));
  return isCodeLike ? asSku(code) : null;
}

const READERS = {
  sku: [SKU_LABEL, codeIn],
  gtin: [GTIN_LABEL, (text: string): string | null => asGtin(/^\d[\d-]{6,16}\d/.exec(text)?.[0] ?? "")],
  brand: [
    BRAND_LABEL,
    (text: string): string | null => (text.length > 40 || /[:：]$/.test(text) ? null : asBrand(text)),
  ],
} as const;

/** The rest of the label's own text, or else the next text that is more than a colon. */
function afterLabel(page: ShopPage, index: number, rest: string): { node: NodeId; text: string } {
  let [at, text] = [index, rest];
  while (text === "" && at - index <= MOST_TEXTS_BETWEEN && at + 1 < page.texts.length)
    text = page.wordsAt(++at).replace(/^[:：#. ]+/, "");
  return { node: page.texts[at], text };
}

export function findLabelled(page: ShopPage, zones: Zones): Labelled {
  const found: Labelled = { sku: null, gtin: null, brand: null };
  const best = { sku: -1, gtin: -1, brand: -1 };
  for (const [index, label] of page.texts.entries()) {
    const words = page.wordsAt(index);
    if (words.length > MOST_LABELLED_LENGTH) continue;
    for (const field of ["sku", "gtin", "brand"] as const) {
      const [pattern, read] = READERS[field];
      const match = pattern.exec(words);
      if (match === null || zones.of(label) & (Zone.Foreign | Zone.Link | Zone.Choice)) continue;
      const { node, text } = afterLabel(page, index, words.slice(match.index + match[0].length));
      const value = read(text);
      // A bare "code" or "ref" may be a coupon's, unless a colon makes it a label.
      const isVague = field === "sku" && /^\W*(?:c[óo]d\w*|код|r[ée]f\w*|order\W*\w*)\W*$/i.test(match[0]);
      const score =
        zones.nearness(label) +
        (isVague ? -0.45 : /sku|asin/i.test(match[0]) ? 0.6 : 0.3) -
        (zones.of(label) & Zone.Hidden ? 0.3 : 0);
      if (value === null || score <= Math.max(0, best[field])) continue;
      best[field] = score;
      found[field] = { value, place: page.placeOf(node) };
    }
  }
  return found;
}

const SKU_NAME = /(?:^|[\s_-])sku(?:[-_]*(?:value|number))?(?:\s|$)/i;
const BRAND_NAME =
  /(?:^|\s|(?:product|item|pdp)[a-z-]{0,12}[-_]{1,2})(?:brand|vendor|manufacturer)(?:[-_]*(?:name|link))?(?:\s|$)/i;
const NAME_REACH = 40;

/** Values with no label, in elements near the headline that are named for them. */
export function findNamed(page: ShopPage, zones: Zones): Pick<Labelled, "sku" | "brand"> {
  const middle = page.starts[zones.headline];
  const start = Math.max(0, middle - NAME_REACH / 8);
  const near = page.texts.slice(start, middle + NAME_REACH);
  const named = (pattern: RegExp, read: (text: string) => string | null): Found<string> | null =>
    firstOf(near.entries(), ([index, text]) => {
      const holder = page.store.parent(text);
      const isNamed = [holder, page.store.parent(holder)].some(
        (one) => page.store.isElement(one) && page.sizeOf(one) === 1 && pattern.test(page.namesOf(one)),
      );
      const value =
        isNamed && zones.isOwn(text) && zones.nearness(text) > 0.6 ? read(page.wordsAt(start + index)) : null;
      return value === null ? null : { value, place: page.placeOf(holder) };
    });
  return {
    sku: named(SKU_NAME, (text) => (codeIn(text) === text ? text : null)),
    brand: named(BRAND_NAME, (text) => READERS.brand[1](text.replace(/^by /i, ""))),
  };
}

/** A code that a form posts as the SKU, or that is in the page's address and is posted too. */
export function findPostedSku(page: ShopPage, zones: Zones, { addresses }: Identity): Found<string> | null {
  const steps = new Set(addresses.flatMap(({ pathname }) => pathname.split("/")));
  const posted = page.lists.controls.flatMap((input) => {
    const value = page.attribute(input, "value") ?? "";
    if (page.attribute(input, "type") !== "hidden" || codeIn(value) !== value || zones.of(input) & Zone.Foreign)
      return [];
    const name = page.attribute(input, "name") ?? "";
    const rank = /^(?:product[-_]?)?(?:sku|asin)$/i.test(name)
      ? 2
      : Number(steps.has(value) && /^[A-Z\d-]{6,}$/.test(value));
    return rank === 0 ? [] : { rank, value, place: page.placeOf(input, "attribute", "value") };
  });
  return posted.find(({ rank }) => rank === 2) ?? posted[0] ?? null;
}
