import { corpusPages } from "@tagmill/testing";

export interface PageSet {
  name: string;
  pages: string[];
  megabytes: number;
}

function pageSet(name: string, pages: string[]): PageSet {
  return { name, pages, megabytes: pages.reduce((sum, html) => sum + Buffer.byteLength(html), 0) / 1e6 };
}

/** `byScript` splits the pages as V8 stores them: one byte a character if all are Latin-1, else two. */
export function loadPageSets(byScript: boolean): PageSet[] {
  const speed = corpusPages("speed").map((page) => page.html());
  const modern = corpusPages("wcxb").flatMap((page, index) => (index % 10 === 0 ? [page.html()] : []));
  if (!byScript) return [pageSet("speed", speed), pageSet("wcxb/10", modern)];
  const isWide = (html: string): boolean => /[^\0-\xff]/.test(html);
  const all = [...speed, ...modern];
  return [
    pageSet(
      "Latin-1",
      all.filter((html) => !isWide(html)),
    ),
    pageSet("other", all.filter(isWide)),
  ];
}
