/** What a class or id says about its element, from the most lasting kind to the least. */
export type NameKind = "meaningful" | "styling" | "generated" | "passing";

const STYLE_TOOL = /^(?:css|sc|jsx|jss|svelte|astro|emotion|styled|ng-tns|ember|yui|ext-gen|gwt-uid|radix|mui)[-_\d]/i;
const STYLING = new RegExp(
  `^-?(?:${[
    "[mp][trblxyse]?-.*",
    "(?:col|span|grid|offset|order|gap|space|w|h|z|min|max|size|top|left|right|bottom|inset)[-_]?(?:\\d|xs|sm|md|lg|xl|cols|full|auto|[whxy]-).*",
    "(?:text|font|bg|border|rounded|shadow|flex|items|justify|align|self|d|float|pull|overflow|leading|tracking|opacity|cursor|u|is|uk|fs|fw)-.*",
    "(?:small|medium|large|xs|sm|md|lg|xl)(?:-.*)?",
    "row|col|cols|columns?|cell|grid|flex|block|inline|inline-block|relative|absolute|container|wrapper|wrap|inner|outer",
    "clear|clearfix|cf|left|right|center|fl|fr|bold|italic|underline|uppercase|truncate|nowrap|border|rounded|shadow|group",
    "red|green|blue|gr[ae]y|black|white|orange|h[1-6]|[a-z]{1,2}\\d{0,2}",
  ].join("|")})$|[:[/@]`,
  "i",
);
const PASSING =
  /(?:^|[-_])(?:active|selected|current|open|odd|even|first|last|hover|focus|loaded|lazy|lazyload|instock|outofstock)$|^(?:has|no|ng|tag|category|status|product_(?:cat|tag))-/i;
/** A readable name and then a hash, as CSS modules write them. */
const HASHED_END = /^([a-z][a-z_-]{3,}?[a-z])(?:_{1,3}|-{1,2})[\w-]{5,8}$/i;
const MODULE_NAME = /^([A-Za-z][A-Za-z-]+_[A-Za-z-]+)__[\w-]{5}$/;

const WORD_IN_CAMEL_CASE = /^[a-z]{3,}|[A-Z][a-z]{2,}|ID|URL|SKU|ISBN|UPC|EAN|(?:To|By|Of|In|On|No|Id)(?![a-z])/g;

function looksRandom(part: string): boolean {
  if (/\d{3}|\d[a-z]+\d|[a-z]\d+[a-z]|^\d+[a-z]{2}/i.test(part)) return true;
  if (part.length < 5 || !/^[a-z\d]+$/i.test(part)) return false;
  if (!/[aeiouy]/i.test(part)) return true;
  if (!/[a-z]/.test(part) || !/.[A-Z]/.test(part)) return false;
  const inWords = (part.match(WORD_IN_CAMEL_CASE) ?? []).join("").length;
  return inWords <= part.length * 0.6;
}

/** The part of a generated class that the next build keeps: `Price_amount` of `Price_amount__x3Fa1`. */
export function lastingPart(name: string): string | null {
  const [, ofModule] = MODULE_NAME.exec(name) ?? [];
  if (ofModule !== undefined) return ofModule;
  const [, start] = HASHED_END.exec(name) ?? [];
  if (start === undefined || STYLE_TOOL.test(name) || /[-_]\d+$/.test(name)) return null;
  return name.slice(start.length).split(/[-_]/).some(looksRandom) && kindOfName(start) === "meaningful" ? start : null;
}

export function kindOfName(name: string): NameKind {
  if (name.length > 60 || STYLE_TOOL.test(name) || MODULE_NAME.test(name)) return "generated";
  if (name.split(/[-_]/).some(looksRandom) || /^(?:_(?!_[A-Z])|[:\d])/.test(name)) return "generated";
  if (PASSING.test(name)) return "passing";
  return STYLING.test(name) ? "styling" : "meaningful";
}
