export const wide = (size: number): string => `<div>${"<p class=a>x</p>".repeat(size)}</div>`;
export const deep = (size: number): string => `${"<div>".repeat(size)}<b>x</b>`;
/** Many leaves at the bottom of a deep chain. */
export const broom = (size: number): string => `${"<div>".repeat(size)}${"<p>x</p>".repeat(size)}<b></b>`;
const form = (size: number): string =>
  `<form><fieldset disabled>${"<fieldset><input type=radio name=r required>".repeat(size)}<select>${"<option>x".repeat(size)}`;

/** Pages and selectors on which a naive engine is quadratic or worse. */
export const SELECTOR_SHAPES: [page: (size: number) => string, selector: string][] = [
  [wide, "p:nth-child(2n+1)"],
  [wide, "p:nth-last-of-type(2n)"],
  [wide, "p:nth-child(2n of .a)"],
  [wide, "h1 ~ p"],
  [wide, "p + p"],
  [wide, "p:has(~ h1)"],
  [wide, "div:has(> h1) > p"],
  [wide, "h1 ~ p ~ p ~ p ~ p ~ p ~ p"],
  [wide, "div:contains('y') > p"],
  [wide, ":scope ~ h1"],
  [wide, ":scope ~ p"],
  [deep, "div:has(h1)"],
  [deep, "div:has(div div b)"],
  [deep, "h1 div div div div div div div div"],
  [deep, "div:contains('y')"],
  [deep, "div:lang(en), div:dir(rtl), div:read-write"],
  [broom, "h1"],
  [broom, "b"],
  [broom, "h1 p"],
  [broom, ":scope > div"],
  [broom, ":scope div b"],
  [broom, ":scope > div p + b"],
  [broom, ":scope p h1"],
  [broom, "body :scope > div, :scope h1"],
  [broom, "h1:not(:scope)"],
  [broom, ":is(:scope > h1)"],
  [broom, "p:not(:scope > *)"],
  [form, ":checked, :indeterminate, :default"],
  [form, ":enabled"],
  [form, "fieldset:invalid"],
];
