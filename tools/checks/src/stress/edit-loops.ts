import { closest, element, elements, evaluate } from "@tagmill/query";
import { type Document, type Element, parse } from "@tagmill/tree";

type Edit = (document: Document, id: string) => unknown;

const found = (document: Document, id: string): Element => document.getElementById(id) as Element;

/** Each is done once for every row of a table, and must cost the row and not the table. */
const EDITS: Record<string, Edit> = {
  setAttribute: (document, id) => found(document, id).setAttribute("title", id),
  changeId: (document, id) => Object.assign(found(document, id), { id: `new-${id}` }),
  remove: (document, id) => found(document, id).remove(),
  move: (document, id) => found(document, id).parentNode?.prepend(found(document, id)),
  replace: (document, id) => Object.assign(found(document, id), { outerHTML: `<tr id=${id}><td>new` }),
  fillOne: (document, id) => Object.assign(found(document, "total"), { innerHTML: `<b id=sum>${id}</b>` }),
  wrapAll: (document) => found(document, "total").before(found(document, "table")),
  idSelector: (document, id) => element(document, `#${id}`)?.classList.add("seen"),
  insideId: (document, id) => elements(document, `table #${id} > td a, #${id} + tr`)[0].append("!"),
  scoped: (document, id) => elements(found(document, id), ":scope > td, :scope > th")[0].append("!"),
  closest: (document, id) => closest(found(document, id), "table")?.setAttribute("title", id),
  resolveLink(document, id) {
    const link = element(found(document, id), "a") as Element;
    link.href = `${link.href}?seen`;
  },
  readText: (document, id) =>
    found(document, id).setAttribute("title", `${evaluate(document, `text(element("#${id}"))`)}`),
  byIndex(document, id) {
    const rows = found(document, id).parentNode?.children ?? [];
    rows[Number(id.slice(1))].append("!");
  },
  count: (document, id) => found(document, id).after(`${found(document, id).parentNode?.childElementCount}`),
};

/** A table whose rows have the ids that the loops ask for. */
export function rowsWithIds(n: number): string {
  const rows = Array.from({ length: n }, (_, row) => `<tr id=r${row}><th>${row}<td><a class=link href=${row}>link</a>`);
  return `<style>.gone{display:none}</style><table id=table>${rows.join("")}</table><p id=total>`;
}

function loopOf(edit: Edit): (html: string) => void {
  return (html) => {
    const rows = html.match(/(?<=<tr id=)r\d+/g) ?? [];
    if (rows.length === 0) return;
    const document = parse(html, { url: "https://example.com/" });
    for (const id of rows) edit(document, id);
  };
}

/** Operations that do nothing on any shape but `rowsWithIds`. */
export const EDIT_LOOPS: Record<string, (html: string) => unknown> = Object.fromEntries(
  Object.entries(EDITS).map(([name, edit]) => [`edit ${name}`, loopOf(edit)]),
);
