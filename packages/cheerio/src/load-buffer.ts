import { decodeHtml } from "@tagmill/tree";
import { getEncoding } from "encoding-sniffer/sniffer";
import { type CheerioAPI, load } from "./load.js";
import { type CheerioOptions, mergeOptions } from "./options.js";

export interface DecodeStreamOptions extends CheerioOptions {
  encoding?: {
    /** The encoding, if you know it. Only a byte order mark overrules it. */
    userEncoding?: string;
    /** The `charset` of the response's Content-Type. */
    transportLayerEncodingLabel?: string;
    /** Where nothing declares one: by default windows-1252, and in XML mode UTF-8. */
    defaultEncoding?: string;
    /** How far to look for a `<meta>`; by default 1,024 bytes. */
    maxBytes?: number;
  };
}

/** Parses a page's bytes, in the encoding that they declare. */
export function loadBuffer(bytes: Uint8Array, options: DecodeStreamOptions = {}): CheerioAPI {
  const defaultEncoding = mergeOptions({}, options).xmlMode ? "utf-8" : "windows-1252";
  const encoding = getEncoding(bytes, { defaultEncoding, ...options.encoding });
  return load(decodeHtml(bytes, { encoding }).text, options);
}
