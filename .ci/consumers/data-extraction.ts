import { learnRecipe, type Product, readList, readProduct, readThread } from "@tagmill/data-extraction";

const html = "<title>Trowel</title><h1>Trowel</h1><p class=price>$24.50</p><button>Add to cart</button>";
const product: Product | null = readProduct(html);
if (product?.price !== 24.5) throw new Error("wrong product");
if (!JSON.stringify(learnRecipe([{ html, values: { price: "$24.50" } }])).includes(".price"))
  throw new Error("wrong recipe");
if (readThread(html) !== null || readList(html) !== null) throw new Error("wrong kind of page");
