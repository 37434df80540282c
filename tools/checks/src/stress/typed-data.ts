import { ExampleError, learnRecipe, readProduct } from "@tagmill/data-extraction";

function times(n: number, part: (index: number) => string, separator = ""): string {
  return Array.from({ length: n }, (_, index) => part(index)).join(separator);
}

const shop = (content: string): string =>
  `<title>Trowel</title><h1>Trowel</h1><p class=price>$24.50</p><button>Add to cart</button>${content}`;
const script = (type: string, json: string): string => `<script type="application/${type}">${json}</script>`;
const offer = (index: number): string => `{"sku":"T-${index}","name":"Size ${index}","price":${index + 1}}`;

export const SHOP_SHAPES: Record<string, (n: number) => string> = {
  shopPrices: (n) => shop(times(n, (index) => `<span class=price>$${index}.50</span>`)),
  shopPricesInOneText: (n) => shop(`<p class=price>${times(n, (index) => `$${index}.50 `)}`),
  shopPricesDeep: (n) => shop(times(n / 2, (index) => `<div class=price>$${index}.50 In stock`)),
  shopCards: (n) =>
    shop(times(n / 4, (index) => `<li><a href=/${index}><img src=${index}.jpg><h3>Trowel</h3></a>$24.50</li>`)),
  shopButtons: (n) => shop("<button>Add to cart</button><p>Sold out<p>SKU: T-1".repeat(n / 3)),
  shopSections: (n) => shop("<div><h2>Related products</h2><p class=description>x".repeat(n / 4)),
  shopOptions: (n) => shop(`<select name=size>${times(n, (index) => `<option>${index} - $5`)}`),
  shopOffers: (n) => shop(script("ld+json", `{"@type":"Product","name":"Trowel","offers":[${times(n, offer, ",")}]}`)),
  shopProducts: (n) =>
    shop(times(n / 4, (index) => script("ld+json", `{"@type":"Product","name":"Trowel","offers":${offer(index)}}`))),
  shopState: (n) => shop(script("json", `{"title":"Trowel","variants":[${times(n, offer, ",")}]}`)),
  shopStateDeep: (n) => shop(script("json", `${'{"price":24.5,"a":'.repeat(n)}"Trowel"${"}".repeat(n)}`)),
  shopItemsDeep: (n) =>
    shop("<div itemscope itemtype=Product><b itemprop=name>Trowel</b><i itemprop=price>$5".repeat(n / 4)),
};

/** Most shapes lack these values, and looking for the nearest text is work too. */
function learn(html: string, values: Record<string, string>, each: boolean): unknown {
  try {
    return learnRecipe([{ html, values }], { each });
  } catch (error) {
    if (error instanceof ExampleError) return error;
    throw error;
  }
}

export const TYPED_DATA_OPERATIONS: Record<string, (html: string) => unknown> = {
  product: (html) => readProduct(html, { explain: true }),
  recipe: (html) => [learn(html, { letter: "x" }, false), learn(html, { name: "Trowel", price: "$24.50" }, false)],
  recipeOfEach: (html) => [learn(html, { letter: "x" }, true), learn(html, { name: "Trowel", price: "$24.50" }, true)],
};
