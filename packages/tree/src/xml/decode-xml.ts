import { type DecodedHtml, type DecodeOptions, decodeHtml } from "@tagmill/normalizer/decode";

const DECLARED = /^\s*<\?xml\s[^>]*?encoding\s*=\s*["']\s*([^"'\s]+)/i;

/** The first bytes as text, good enough to read markup in any encoding, UTF-16 included. */
export function headOf(bytes: Uint8Array, length: number): string {
  return new TextDecoder().decode(bytes.subarray(0, length)).replace(/^\ufffd{2}|\0/g, "");
}

/** By a byte order mark, else the server's charset, else the XML declaration, else as UTF-8. */
export function decodeXml(bytes: Uint8Array, options: DecodeOptions = {}): DecodedHtml {
  const head = headOf(bytes, 1024);
  const wide = bytes[0] === 0 ? "utf-16be" : bytes[1] === 0 ? "utf-16le" : undefined;
  // A declaration that could be read a byte at a time is not in UTF-16, whatever it says.
  const declared = wide ?? DECLARED.exec(head)?.[1].replace(/^(?:utf-?16|unicode|ucs).*/i, "utf-8");
  // Only in XHTML is a `<meta charset>` the document's own, and not that of a page quoted in it.
  const usual = /^[^[]*<html[\s>]/.test(head) ? undefined : "utf-8";
  return decodeHtml(bytes, { ...options, httpCharset: options.httpCharset ?? declared ?? usual });
}
