import { extract } from "@tagmill/content-extraction";
import { readList, readProduct, readThread } from "@tagmill/data-extraction";
import { corpusPages } from "@tagmill/testing";
import { race } from "./measure.js";
import type { PageSet } from "./page-sets.js";

/** Each reader of typed data, with the set of pages that are of its kind. */
const READERS: { name: string; read(html: string): unknown; set: string }[] = [
  { name: "readProduct", read: readProduct, set: "products" },
  { name: "readThread", read: readThread, set: "threads" },
  { name: "readList", read: readList, set: "lists" },
];

/** Rows of a reader, its pages, its milliseconds a page, those of `extract`, and their ratio. */
export function compareReaders(general: PageSet[], rounds: number): string[][] {
  return READERS.flatMap(({ name, read, set }) =>
    [{ name: set, pages: corpusPages(set).map((page) => page.html()) }, ...general].map(({ name: setName, pages }) => {
      const contenders = [read, extract].map((work) => (html: string) => (work(html) === null ? 1 : 2));
      const [own, extracting] = race(contenders, pages, rounds).map(({ median }) => (median * 1000) / pages.length);
      return [`\`${name}\``, setName, own.toFixed(1), extracting.toFixed(1), `${(own / extracting).toFixed(2)}×`];
    }),
  );
}
