import { CJK } from "./cjk-names.js";
import type { Site } from "./site-name.js";

/** Beside Chinese and Japanese, a separator needs no spaces. */
const SEPARATOR =
  /( [-–—|·•»«›>/~@:]{1,2} | ?[|｜] ?|(?<=[^\0-\u2e7f]) ?(?:_{1,2}|-{1,2}|—{1,2}|[－ㅣ<>]) ?|(?:_|-{1,2})(?=[^\0-\u2e7f]))/;
const WORD = /[\u3040-\u30ff\u3400-\u9fff]|[^\s\p{P}\p{S}\u3040-\u30ff\u3400-\u9fff]+/gu;

export function wordSet(text: string): Set<string> {
  return new Set(text.toLowerCase().match(WORD));
}

/** A title's parts, without what separates them. */
export function partsOf(title: string): string[] {
  return title.split(SEPARATOR).filter((_, index) => index % 2 === 0);
}

/** A title without the site's name, and without what follows that. */
export function withoutSiteName(title: string, site: Site): string {
  // Parts and their separators alternate.
  const parts = title.split(SEPARATOR);
  const named = parts.findIndex((part, index) => index % 2 === 0 && index > 0 && site.isNamedBy(part));
  if (named > 0)
    return parts
      .slice(0, named - 1)
      .join("")
      .trim();
  return parts.length > 1 && site.isNamedBy(parts[0]) ? parts.slice(2).join("").trim() : title;
}

/** A declared title without its site and sections. In `<title>`, the last part is the site's even if it is unknown. */
export function ownPart(title: string, site: Site, isWindowTitle: boolean, isShown: (part: string) => boolean): string {
  const unnamed = withoutSiteName(title, site);
  let parts = unnamed.split(SEPARATOR);
  if (unnamed === title && parts.length > 1 && (isWindowTitle || /[|｜_]/.test(parts[parts.length - 2]))) {
    const [first, last] = [parts[0], parts[parts.length - 1]];
    const isSiteFirst =
      !isShown(first) &&
      parts.length === 3 &&
      last.length > 1.5 * first.length &&
      wordSet(last).size > (CJK.test(last) ? 14 : 4);
    parts = isSiteFirst ? [last] : parts.slice(0, -2);
  }
  const endsInSection = (): boolean =>
    (CJK.test(title) || parts[parts.length - 2].includes("|")) && parts[parts.length - 1].length < parts[0].length;
  while (parts.length > 1 && endsInSection()) parts = parts.slice(0, -2);
  return parts.join("").trim();
}

/** A heading without the sections after a bar, a count of results, or the arrow and label that lead into it. */
export function withoutTrimmings(heading: string): string {
  const [first, ...others] = heading.split(" | ");
  const own =
    others.length > 0 && !CJK.test(heading) && others.every((other) => other.length < first.length) ? first : heading;
  return (
    own.replace(
      /^(?:[〉›>*] ?|(?:主[题題]|标题|標題) ?[:：] ?)|(?: ?-){2}$| ?\((?:\d{1,3}\+?|[\d,]+ (?:items|products|results|books|reviews|jobs)|[\w-]+\.(?:com|org|net))\)$/g,
      "",
    ) || heading
  );
}
