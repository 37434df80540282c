import type { LabelledPage } from "../corpus/sets.js";

function isOfSecondHalf({ url = "" }: LabelledPage): boolean {
  const hash = [...new URL(url).host].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) >>> 0, 7);
  return (hash & 8) !== 0;
}

/** All pages, and two halves that share no site. Figures that differ much between them show rules that fit too closely. */
export function withHalves<Page extends LabelledPage>(pages: Page[]): [name: string, pages: Page[]][] {
  return [
    ["all", pages],
    ["first half of the sites", pages.filter((page) => !isOfSecondHalf(page))],
    ["second half", pages.filter(isOfSecondHalf)],
  ];
}
