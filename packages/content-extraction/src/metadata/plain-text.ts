import { Decoding, decodeSpan } from "@tagmill/tokenizer/internal";
import { oneLine } from "../elements/element-text.js";

const TAG = /<\/?(?:a|b|br|div|em|i|p|span|strong|sup|u)(?: [^<>]{0,300})?\/?>/gi;

/** A declared value on one line. Publishing systems often escape it twice, or leave tags in it. */
export function tidy(value: string): string {
  const decoded = value.includes("&") && value.includes(";") ? value.replace(/&#?\w{1,32};/g, decodeReference) : value;
  return oneLine(
    decoded.includes("<") ? decoded.replace(TAG, (tag) => (/^<\/?(?:br|p|div)/i.test(tag) ? " " : "")) : decoded,
  );
}

function decodeReference(reference: string): string {
  return decodeSpan(reference, 0, reference.length, Decoding.Attribute);
}

/** Letters and digits alone, in lower case, for telling whether two texts say the same. */
export function bare(text: string): string {
  return text.toLowerCase().replace(/[^\0-\x7f]/.test(text) ? /[^\p{L}\p{N}]+/gu : /[^a-z\d]+/g, "");
}
