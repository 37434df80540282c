import { labelToName, legacyHookDecode } from "@exodus/bytes/encoding.js";
import { ResultType, Sniffer } from "encoding-sniffer/sniffer";
import { EncodingError, refuseGarbled } from "./garbling.js";

export interface DecodeOptions {
  /** The page's encoding, if you know it. Only a byte order mark overrules it, and the result is not checked. */
  encoding?: string;
  /** The `charset` of the HTTP Content-Type that came with the page. */
  httpCharset?: string;
}

export interface DecodedHtml {
  text: string;
  /** The standard's name for the encoding, such as `Shift_JIS`. */
  encoding: string;
}

const SNIFF_STEP = 1024;

export function createSniffer({ encoding, httpCharset }: DecodeOptions): Sniffer {
  if (encoding !== undefined && !labelToName(encoding)) {
    throw new EncodingError(`unknown encoding "${encoding}"; try utf-8, shift_jis, gbk or windows-1252`);
  }
  return new Sniffer({
    maxBytes: Number.POSITIVE_INFINITY,
    userEncoding: encoding,
    transportLayerEncodingLabel: httpCharset,
    defaultEncoding: "utf-8",
  });
}

/** Whether only a byte order mark could still change the sniffer's answer. */
export function isSettled(sniffer: Sniffer): boolean {
  return sniffer.resultType <= ResultType.META_TAG;
}

/** Feeds the sniffer in steps, because it reads on to the end even when it has its answer. */
export function sniff(sniffer: Sniffer, bytes: Uint8Array): void {
  for (let at = 0; at < bytes.length && (at === 0 || !isSettled(sniffer)); at += SNIFF_STEP) {
    sniffer.write(bytes.subarray(at, at + SNIFF_STEP));
  }
}

/** The standard's encoding sniffing, with UTF-8 as the default and no bound on how late `<meta>` comes. */
export function sniffEncoding(bytes: Uint8Array, options: DecodeOptions = {}): string {
  const sniffer = createSniffer(options);
  sniff(sniffer, bytes);
  return sniffer.encoding;
}

/** Turns a page's bytes into text, and refuses a page that would come out garbled. */
export function decodeHtml(bytes: Uint8Array, options: DecodeOptions = {}): DecodedHtml {
  const encoding = sniffEncoding(bytes, options);
  const text = legacyHookDecode(bytes, encoding);
  if (options.encoding === undefined) refuseGarbled(bytes, text, encoding);
  return { text, encoding };
}
