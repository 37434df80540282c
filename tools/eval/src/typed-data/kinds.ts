import { loadSet } from "../corpus/sets.js";
import { percent, printTable } from "../report/table.js";

/** How often a reader finds its kind of thing on each type of page. It should find little on the other types. */
export function printKinds(noun: string, read: (html: string, options: { url?: string }) => unknown): void {
  const pages = loadSet("wcxb");
  const rows = [...new Set(pages.map(({ type }) => type))].sort().map((type) => {
    const own = pages.filter((page) => page.type === type);
    const found = own.filter((page) => read(page.html(), { url: page.url }) !== null);
    return [type, String(own.length), percent(found.length / own.length)];
  });
  printTable(`Pages of wcxb that are read as a ${noun}`, [["Type", "Pages", "Share"], ...rows]);
}
