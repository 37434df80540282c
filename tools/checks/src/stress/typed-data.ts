import { ExampleError, learnRecipe, readList, readProduct, readThread } from "@tagmill/data-extraction";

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

const byline = (index: number): string =>
  `<a class=author href=/user/${index}>Miller ${index}</a> <time>4 March 2021 10:${10 + (index % 50)}</time>`;
const words = (index: number): string => `The wheel turned ${index} times, and then the tide went out.`;
const post = (index: number): string =>
  `<div class=comment><div class=meta>${byline(index)}</div><div class=comment-body>${words(index)}</div>`;
const forum = (content: string): string => `<title>Wheels</title><h1>Wheels</h1><div class=forum>${content}`;
const card = (index: number): string =>
  `<a href=/p/${index}><img src=${index}.jpg></a><h3><a href=/p/${index}>Trowel ${index}</a></h3><p class=price>$${index}.50</p>`;

export const RECORD_SHAPES: Record<string, (n: number) => string> = {
  posts: (n) => forum(times(n / 5, (index) => `${post(index)}</div>`)),
  postsNested: (n) => forum(times(n / 5, post)),
  postsInOneLine: (n) => forum(`${post(0)}</div>${post(1)}<div class=meta>${times(n / 2, byline)}`),
  postsWithoutWrappers: (n) =>
    forum(times(n / 4, (index) => `${byline(index)}<div class=bbWrapper>${words(index)}</div>`)),
  postsOfQuotations: (n) =>
    forum(
      times(
        2,
        (index) => `${post(index).slice(0, -6)}${"<div class=quote>x".repeat(n / 4)}${"</div>".repeat(n / 4 + 2)}`,
      ),
    ),
  cards: (n) => `<ul>${times(n / 6, (index) => `<li class=card>${card(index)}`)}`,
  cardsInSections: (n) =>
    times(
      n / 12,
      (index) => `<section><h2>Tools</h2><ul><li>${card(index * 2)}<li>${card(index * 2 + 1)}</ul></section>`,
    ),
  cardsNested: (n) => times(n / 12, (index) => `<div><div>${card(index * 2)}</div><div>${card(index * 2 + 1)}</div>`),
  cardsAmongStrangers: (n) => times(n / 8, (index) => `<div>${card(index)}</div><div>Advertisement</div>`),
  pageLinks: (n) =>
    `<ul>${times(9, (index) => `<li>${card(index)}`)}</ul>${times(n, (index) => `<a href=?page=${index}>${index}</a>`)}`,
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
  thread: (html) => readThread(html, { explain: true }),
  list: (html) => readList(html, { explain: true }),
  recipe: (html) => [learn(html, { letter: "x" }, false), learn(html, { name: "Trowel", price: "$24.50" }, false)],
  recipeOfEach: (html) => [learn(html, { letter: "x" }, true), learn(html, { name: "Trowel", price: "$24.50" }, true)],
};
