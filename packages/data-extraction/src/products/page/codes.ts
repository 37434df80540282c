const MOST_SKU_LENGTH = 64;
const NO_VALUE = /^(?:n\/?a|n\.?\s?[/.]?[dv]\.?|none|null|undefined|false|0+|[-–—_.?]+)$|[{}<>]|:\/\//i;

export function asSku(text: string): string | null {
  return text.length > MOST_SKU_LENGTH || text === "" || NO_VALUE.test(text) ? null : text;
}

export function asGtin(text: string): string | null {
  const digits = text.replace(/[\s-]/g, "");
  return /^(?:\d{8}|\d{12,14})$/.test(digits) && /[1-9]/.test(digits) ? digits : null;
}

export function asBrand(text: string): string | null {
  return asSku(text) !== null && /\p{L}/u.test(text) && !/^(?:unbranded|generic|no brand|default)$/i.test(text)
    ? text
    : null;
}
