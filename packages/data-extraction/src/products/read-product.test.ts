import { parse } from "@tagmill/tree";
import { describe, expect, test } from "vitest";
import { readProduct } from "../index.js";

const url = "https://shop.example/tools/copper-trowel";
const BUY = "<button>Add to cart</button>";
const jsonLd = (node) => `<script type="application/ld+json">${JSON.stringify(node)}</script>`;
const declared = (offer, more = {}) =>
  jsonLd({
    "@type": "Product",
    name: "Copper trowel",
    offers: { "@type": "Offer", priceCurrency: "USD", ...offer },
    ...more,
  });
const card = (name, price) =>
  `<li><a href="/tools/${name}"><img src="/${name}.jpg" alt=""><h3>${name} for beds</h3></a><span class=price>${price}</span>${BUY}</li>`;
const cards = `<ul>${card("hoe", "$7.00")}${card("rake", "$9.00")}${card("fork", "$11.00")}${card("saw", "$5.00")}</ul>`;
const page = (main, head = "", { lang = "en-US", name = "Copper trowel" } = {}) =>
  `<!doctype html><html lang=${lang}><title>${name} | Fen Supplies</title>${head}
  <header><a href=/>Fen Supplies</a><p>Free shipping over $50</p><a href=/cart>Cart $0.00</a></header>
  <main><div><h1>${name}</h1>${main}</div>${cards}</main>`;
const read = (...parts) => readProduct(page(...parts), { url });

test("every field is read from JSON-LD", () => {
  const head = declared(
    {
      price: "24.50",
      availability: "https://schema.org/InStock",
      priceSpecification: { priceType: "https://schema.org/StrikethroughPrice", price: 30 },
    },
    {
      sku: "TR-7",
      gtin13: "4006381333931",
      brand: { "@type": "Brand", name: "Fen &amp; Sons" },
      image: ["/a.jpg", { "@type": "ImageObject", url: "/b.jpg" }],
      description: "<p>Solid copper.</p><p>Ash handle.</p>",
      aggregateRating: { ratingValue: "4,5", reviewCount: "1,204" },
    },
  );
  expect(read("", head)).toEqual({
    name: "Copper trowel",
    price: 24.5,
    regularPrice: 30,
    currency: "USD",
    availability: "InStock",
    sku: "TR-7",
    gtin: "4006381333931",
    brand: "Fen & Sons",
    images: ["https://shop.example/a.jpg", "https://shop.example/b.jpg"],
    description: "Solid copper.\nAsh handle.",
    rating: { value: 4.5, best: 5, count: 1204 },
    variants: [],
  });
});

test("every field is read from a page that declares nothing", () => {
  const main = `<div class=gallery><a href=/big.jpg><img src=/small.jpg></a><img src=/blank.gif data-src=/side.jpg></div>
    <span class=stars aria-label="Rated 4.5 out of 5"></span><a href=#reviews>12 reviews</a>
    <p class=price><del>$30.00</del> $24.50</p><p>In stock</p>
    <select name=size><option value="">Choose a size<option>Small<option disabled>Large - sold out</select>${BUY}
    <div class=description><p>A solid copper blade on a handle of turned ash.</p></div>
    <table><tr><th>Brand<td>Fen<tr><th>Item no.<td>TR-7<tr><th>EAN<td>4006381333931</table>`;
  expect(read(main)).toMatchObject({
    name: "Copper trowel",
    price: 24.5,
    regularPrice: 30,
    currency: "USD",
    availability: "InStock",
    sku: "TR-7",
    gtin: "4006381333931",
    brand: "Fen",
    images: ["https://shop.example/big.jpg", "https://shop.example/side.jpg"],
    description: "A solid copper blade on a handle of turned ash.",
    rating: { value: 4.5, best: 5, count: 12 },
    variants: [
      { name: "Small", availability: null },
      { name: "Large", availability: "OutOfStock" },
    ],
  });
});

test.each([
  [
    "microdata",
    `<div itemscope itemtype=https://schema.org/Product><meta itemprop=name content="Copper trowel"><meta itemprop=sku content=TR-7>
    <div itemprop=offers itemscope itemtype=https://schema.org/Offer><meta itemprop=price content=24.50><meta itemprop=priceCurrency content=EUR>
    <link itemprop=availability href=https://schema.org/PreOrder></div></div>`,
  ],
  [
    "rdfa",
    `<div vocab=https://schema.org/ typeof=Product><meta property=name content="Copper trowel"><meta property=sku content=TR-7>
    <div property=offers typeof=Offer><meta property=price content=24.50><meta property=priceCurrency content=EUR>
    <link property=availability href=https://schema.org/PreOrder></div></div>`,
  ],
  [
    "rdfa",
    `<div typeof=schema:Product><div property=schema:name content="Copper trowel"></div><div property=schema:sku content=TR-7></div>
    <div rel=schema:offers><div typeof=schema:Offer><div property=schema:price content=24.50></div><div property=schema:priceCurrency content=EUR></div>
    <div rel=schema:availability resource=https://schema.org/PreOrder></div></div></div></div>`,
  ],
  [
    "meta",
    `<meta property=og:type content=product><meta property=product:price:amount content="24,50"><meta property=product:price:currency content=EUR>
    <meta property=product:availability content=preorder><meta property=product:retailer_item_id content=TR-7>`,
  ],
  [
    "script",
    `<script>window.__STATE__ = {related: [{name: "Copper trowel", price: "1.00"}],
    item: {name: "Copper trowel", sku: "TR-7", price: {current: {value: 24.5, currency: "EUR"}}, availability: "PRE_ORDER"}};</script>`,
  ],
  [
    "json-ld",
    jsonLd({
      "@graph": [
        { "@type": ["Product"], name: "Copper trowel", sku: "TR-7", offers: { "@id": "#o" } },
        { "@id": "#o", "@type": "AggregateOffer", lowPrice: 24.5, priceCurrency: "eur", availability: "PreOrder" },
      ],
    }),
  ],
])("%s alone is enough", (origin, markup) => {
  expect(readProduct(page(markup), { url, explain: true })).toMatchObject({
    price: 24.5,
    currency: "EUR",
    availability: "PreOrder",
    sku: "TR-7",
    sources: { price: { origin } },
  });
});

describe("the price to pay is told from", () => {
  test.each([
    ["a struck price", "<s>$30.00</s> <b class=price>$24.50</b>"],
    ["a price that a class strikes", "<span class=price-old>$30.00</span><span class=price>$24.50</span>"],
    [
      "a price that an unknown style strikes",
      "<div class=price><span class=x1>$30.00</span> <span class=x2>$24.50</span></div>",
    ],
    ["a list price", "<p>List price: $30.00</p><p>Price: $24.50</p><p>You save $5.50</p>"],
    ["a unit price", "<p class=price>$8.17/kg</p><p class=price>$24.50</p>"],
    ["shipping", "<p>+ $4.95 shipping</p><p class=price>$24.50</p>"],
    ["instalments", "<p>4 interest-free payments of $6.13</p><p class=price>$24.50</p><p>or $2.10/month</p>"],
    ["its own raised cents", "<p class=price><sup>$</sup>24<sup>50</sup></p>"],
    ["a price for members", "<p class=price>$24.50</p><p class=price>Members: $21.00</p>"],
    ["its price before tax", "<p class=price>$20.00 excl. VAT</p><p class=price>$24.50 incl. VAT</p>"],
    ["nothing, if it is called regular", "<span class=regular-price>$24.50</span>"],
    [
      "those of products named before it",
      "<div><p><a href=/a>Hoe</a> <b class=price>$9.00</b><p><a href=/b>Saw</a> <b class=price>$4.00</b></div><p>$24.50</p>",
    ],
    ["a hidden price", "<p class=price hidden>$19.00</p><p class=price>$24.50</p>"],
  ])("%s", (_, prices) => {
    expect(read(prices + BUY).price).toBe(24.5);
  });
});

describe("declared data gives way", () => {
  test("to the price that the page shows in its place", () => {
    expect(read(`<p class=price>$19.00</p>${BUY}`, declared({ price: 24.5 }))).toMatchObject({
      price: 19,
      regularPrice: null,
    });
  });

  test("when its price is struck", () => {
    expect(read("<p><del>$24.50</del> $19.00</p>", declared({ price: 24.5 }))).toMatchObject({
      price: 19,
      regularPrice: 24.5,
    });
  });

  test("to a sold-out notice, but not to one that a style sheet may hide", () => {
    const head = declared({ price: 24.5, availability: "InStock" });
    expect(read("<p class=price>$24.50</p><button disabled>Sold out</button>", head).availability).toBe("OutOfStock");
    expect(read(`<p class=price>$24.50</p><span class=badge>Sold out</span>${BUY}`, head).availability).toBe("InStock");
  });

  test.each(["Steel hoe", "Copper watering can", "Copper trowel holster"])("when it is about %s", (name) => {
    const head = declared({ price: 7 }, { name, sku: "HO-2", brand: "Other" });
    expect(read(`<p class=price>$24.50</p>${BUY}`, head)).toMatchObject({
      name: "Copper trowel",
      price: 24.5,
      sku: null,
      brand: null,
    });
  });

  test("when it is about another model", () => {
    const head = declared({ price: 90 }, { name: "Trail pack 40 litres", sku: "TP-40" });
    expect(read(`<p class=price>$60.00</p>${BUY}`, head, { name: "Trail pack 25 litres" })).toMatchObject({
      price: 60,
      sku: null,
    });
  });

  test("but not to other products' prices, or a sum in the text", () => {
    const text = "<p>Our grandfather paid $2.00 for his first one, and it lasted him for more than forty years.</p>";
    expect(read(text + BUY, declared({ price: 24.5 })).price).toBe(24.5);
  });
});

test("a product with no price of its own takes none from the others", () => {
  expect(read("<p>Currently unavailable.</p><p>SKU: TR-7</p>")).toMatchObject({
    price: null,
    currency: null,
    availability: "OutOfStock",
  });
  expect(read("", declared({ price: "0.00" }, { sku: "N/A" }))).toMatchObject({
    price: null,
    sku: null,
    availability: null,
  });
});

test("a page that a script has yet to draw is read from what it declares", () => {
  expect(
    readProduct(
      `<title>Fen Supplies</title><h1><a href=/>Fen Supplies</a></h1>${declared({ price: "24.990", priceCurrency: "CLP" })}`,
    ),
  ).toMatchObject({ name: "Copper trowel", price: 24990 });
});

test("a price of zero is one only where the page says so", () => {
  expect(read(`<p class=price>Free</p>${BUY}`, declared({ price: 0 })).price).toBe(0);
});

test("a sold-out notice beside a working button leaves the stock unknown", () => {
  expect(read(`<p class=price>$24.50</p><p>Out of stock</p>${BUY}`).availability).toBeNull();
});

describe("variants", () => {
  const variants = [
    { id: 1001, title: "Small", option1: "Small", sku: "TR-S", price: 2450, compare_at_price: 3000, available: false },
    { id: 1002, title: "Large", option1: "Large", sku: "TR-L", price: 2900, compare_at_price: null, available: true },
  ];
  const shopify = `<script type="application/json">${JSON.stringify({ title: "Copper trowel", vendor: "Fen", price: 2450, variants })}</script>`;

  test("come from Shopify's state, in whole units", () => {
    expect(read(`<p class=price>$24.50</p>${BUY}`, shopify)).toMatchObject({
      price: 24.5,
      regularPrice: 30,
      availability: "InStock",
      brand: "Fen",
      variants: [
        { name: "Small", sku: "TR-S", gtin: null, price: 24.5, regularPrice: 30, availability: "OutOfStock" },
        { name: "Large", sku: "TR-L", gtin: null, price: 29, regularPrice: null, availability: "InStock" },
      ],
    });
  });

  test("the address may choose one", () => {
    expect(readProduct(page(BUY, shopify), { url: `${url}?variant=1002` })).toMatchObject({ price: 29, sku: "TR-L" });
  });

  test("come from WooCommerce's form", () => {
    const list = ["red", "blue"].map((colour, index) => ({
      attributes: { attribute_pa_colour: colour },
      display_price: 600 + index,
      sku: colour,
      is_in_stock: true,
    }));
    expect(read(`<form data-product_variations='${JSON.stringify(list)}'>${BUY}</form>`).variants).toMatchObject([
      { name: "red", price: 600 },
      { name: "blue", price: 601 },
    ]);
  });

  test("come from Magento's options", () => {
    const spConfig = {
      attributes: {
        93: {
          options: [
            { label: "Red", products: ["1"] },
            { label: "Blue", products: ["2"] },
          ],
        },
      },
      optionPrices: {
        1: { finalPrice: { amount: 24.5 } },
        2: { finalPrice: { amount: 26 }, oldPrice: { amount: 30 } },
      },
    };
    expect(
      read(BUY, `<script type=text/x-magento-init>${JSON.stringify({ "#form": { spConfig } })}</script>`).variants,
    ).toMatchObject([
      { name: "Red", price: 24.5, regularPrice: null },
      { name: "Blue", price: 26, regularPrice: 30 },
    ]);
  });

  test("come from radio buttons", () => {
    const radios = "<label><input type=radio name=size>S</label><label><input type=radio name=size disabled>M</label>";
    expect(read(`<p>$24.50</p>${radios}${BUY}`).variants).toMatchObject([
      { name: "S" },
      { name: "M", availability: "OutOfStock" },
    ]);
  });

  test("come from a ProductGroup, whose price is the lowest on sale", () => {
    const hasVariant = [
      ["S", 20, "OutOfStock"],
      ["M", 26, "InStock"],
      ["L", 24, "InStock"],
    ].map(([size, price, availability]) => ({ "@type": "Product", size, offers: { price, availability } }));
    const product = read("", jsonLd({ "@type": "ProductGroup", name: "Copper trowel", hasVariant }));
    expect([product.price, product.variants.map(({ name }) => name)]).toEqual([24, ["S", "M", "L"]]);
  });
});

test("a whole number in state is a price only if the page tells whether it is in cents", () => {
  const state = '<script>var state = {"product": {"name": "Copper trowel", "sku": "TR-7", "price": 2450}}</script>';
  expect([read(BUY, state).price, read(`<p>$24.50</p>${BUY}`, state).price]).toEqual([null, 24.5]);
});

test.each([
  [
    "ja",
    "銅の移植ごて",
    "<p>通常価格 <s>3,300円</s></p><p>販売価格 2,480円（税込）</p><p>送料 550円</p><p>商品番号：TR-7</p><p>在庫あり</p><button>カートに入れる</button>",
    2480,
    "JPY",
    "InStock",
  ],
  [
    "zh-CN",
    "纯铜园艺铲",
    "<p>市场价：¥199.00</p><p>促销价：¥128.00</p><p>运费：¥10</p><p>商品编号：TR-7</p><p>暂时缺货</p>",
    128,
    "CNY",
    "OutOfStock",
  ],
  [
    "zh-TW",
    "純銅園藝鏟",
    "<p>原價 NT$1,280</p><p>特價 NT$990</p><p>貨號：TR-7</p><a href=#>加入購物車</a>",
    990,
    "TWD",
    "InStock",
  ],
  [
    "de",
    "Pflanzkelle aus Kupfer",
    "<p>UVP 1.499,00 €</p><p>1.299,- €</p><p>zzgl. 4,95 € Versand</p><p>Art.-Nr.: TR-7</p><button>In den Warenkorb</button>",
    1299,
    "EUR",
    "InStock",
  ],
  [
    "fr",
    "Transplantoir en cuivre",
    "<p class=prix>24€50</p><p>Réf. : TR-7</p><p>Rupture de stock</p>",
    24.5,
    "EUR",
    "OutOfStock",
  ],
  [
    "es-CL",
    "Pala de cobre",
    "<p class=precio>$24.990</p><p>SKU TR-7</p><button>Agregar al carro</button>",
    24990,
    "CLP",
    "InStock",
  ],
  ["ru", "Медный совок", "<p>2 450 ₽</p><p>Артикул: TR-7</p><p>Нет в наличии</p>", 2450, "RUB", "OutOfStock"],
  [
    "ko",
    "구리 모종삽",
    "<p>판매가 24,500원</p><p>상품코드 TR-7</p><button>장바구니 담기</button>",
    24500,
    "KRW",
    "InStock",
  ],
])("a page in %s is read by its words", (lang, name, main, price, currency, availability) => {
  expect(read(main, "", { lang, name })).toMatchObject({ name, price, currency, availability, sku: "TR-7" });
});

test.each([
  ["an empty page", ""],
  ["a basket", "<title>Your cart</title><h1>Your cart</h1><p>Trowel <b class=price>$24.50</b>"],
  [
    "a table of plans",
    `<title>Hosting</title><h1>Hosting</h1>${[9, 19, 49].map((price) => `<div><p class=price>$${price}</p>${BUY}</div>`).join("")}`,
  ],
  [
    "an event",
    page(`<p class=price>$24.50</p><a href=#>Buy</a>`, jsonLd({ "@type": "MusicEvent", name: "Harvest" }), {
      name: "Harvest",
    }),
  ],
  ["a category", page("", "", { name: "Garden tools" })],
  [
    "a category that declares its products",
    page("", declared({ price: 7 }, { name: "hoe for beds" }) + declared({ price: 9 }, { name: "rake for beds" }), {
      name: "Garden tools",
    }),
  ],
  [
    "a category that calls itself a product",
    page("", declared({ lowPrice: 5 }, { name: "Garden tools" }), { name: "Garden tools" }),
  ],
  [
    "an article",
    "<title>Copper is dear</title><h1>Copper is dear</h1><p>A trowel now costs $24.50, up from $19, and many are out of stock.</p>",
  ],
  [
    "a review",
    `<title>Copper trowel</title>${jsonLd({ "@type": "Review", itemReviewed: { "@type": "Product", name: "Copper trowel", offers: { price: 24.5 } } })}<h1>Copper trowel</h1><p>We like it.</p>`,
  ],
])("%s is no product", (_, html) => {
  expect(readProduct(html, { url: "https://shop.example/tools" })).toBeNull();
});

test("explain says where in the source each value is", () => {
  const html = page(`<p class=price>$19.00</p>${BUY}`, declared({ price: 24.5 }, { sku: "TR-7", image: "/a.jpg" }));
  const { sources, ...product } = readProduct(html, { url, explain: true });
  const written = (path) => html.slice(sources[path].range.start.offset, sources[path].range.end.offset);
  expect(product).toEqual(readProduct(html, { url }));
  expect(Object.keys(sources)).toEqual(["name", "price", "currency", "availability", "sku", "images[0]"]);
  expect([written("price"), written("availability")]).toEqual(["<p class=price>$19.00</p>", BUY]);
  expect(sources.currency).toMatchObject({ origin: "json-ld", element: "script", detail: "offers.priceCurrency" });
});

test("bytes and a document give what the text gives, and the document is not changed", () => {
  const html = page(`<p class=price>€19.00</p>${BUY}`);
  const document = parse(html);
  const before = document.documentElement.outerHTML;
  expect([readProduct(new TextEncoder().encode(html), { url }), readProduct(document, { url })]).toEqual(
    Array(2).fill(readProduct(html, { url })),
  );
  expect(document.documentElement.outerHTML).toBe(before);
});
