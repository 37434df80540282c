import { readProduct } from "@tagmill/data-extraction";
import { type LabelledPage, loadSet } from "../corpus/sets.js";
import { figure, printTable } from "../report/table.js";
import { fieldF1 } from "./field-f1.js";
import { printKinds } from "./kinds.js";

type Field = "price" | "sku" | "availability";
type Answer = Partial<Record<Field, string | number | null>>;
type ProductPage = LabelledPage & Partial<Record<Field, string[]>> & { peers: Record<string, Answer> };

const PEERS = ["Zyte", "Diffbot", "extruct"];

/** As Zyte's benchmark scores: no word on stock counts as in stock. */
function scores(pages: ProductPage[], answerFor: (page: ProductPage) => Answer): string[] {
  const answers = pages.map(answerFor);
  const f1 = (
    field: Field,
    read: (answer: Answer) => unknown,
    isSame: (label: string, answer: unknown) => boolean,
  ): string =>
    figure(
      fieldF1(
        pages.map((page, index) => [page[field] ?? [], read(answers[index])]),
        isSame,
      ),
    );
  const stock = ({ availability }: Answer): string =>
    /OutOfStock|SoldOut|Discontinued/.test(String(availability)) ? "OutOfStock" : "InStock";
  return [
    f1(
      "price",
      ({ price }) => price,
      (label, price) => Number(label) === Number(price),
    ),
    f1("sku", ({ sku }) => sku, Object.is),
    f1("availability", stock, Object.is),
  ];
}

export function printProducts(): void {
  const pages = loadSet("products") as ProductPage[];
  const heldOut = new Set([...new Set(pages.map(({ site }) => site))].sort().filter((_, index) => index % 3 === 2));
  const parts = { all: pages, "every third site": pages.filter(({ site }) => heldOut.has(site)) };
  const rows = Object.entries(parts).flatMap(([part, some]) => [
    [part, "Tagmill", ...scores(some, (page) => readProduct(page.html(), { url: page.url }) ?? {})],
    ...PEERS.map((peer) => [part, `${peer}, as stored`, ...scores(some, (page) => page.peers[peer] ?? {})]),
  ]);
  printTable("Products, F1", [["Pages", "Reader", "Price", "SKU", "Availability"], ...rows]);
  printKinds("product", readProduct);
}
