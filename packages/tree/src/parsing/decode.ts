import { labelToName, legacyHookDecode } from "@exodus/bytes/encoding.js";
import { ResultType, Sniffer } from "encoding-sniffer/sniffer";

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

/** The bytes contradict the encoding that they declare, or the encoding that was asked for does not exist. */
export class EncodingError extends Error {
  override readonly name = "EncodingError";
}

const SNIFF_STEP = 1024;
/** Fewer undecodable bytes than this are strays, whatever their share. */
const FEWEST_FAILURES = 3;
/** Other encodings fail as UTF-8 most of the time, but one legacy encoding reads much of another without failing. */
const MOST_FAILING = { utf8: 0.25, legacy: 0.05 };
const ADVICE = "if you know the encoding, give it with the `encoding` option (--encoding)";

/** The standard's encoding sniffing, with UTF-8 as the default and no bound on how late `<meta>` comes. */
export function sniffEncoding(bytes: Uint8Array, { encoding, httpCharset }: DecodeOptions = {}): string {
  if (encoding !== undefined && !labelToName(encoding)) {
    throw new EncodingError(`unknown encoding "${encoding}"; try utf-8, shift_jis, gbk or windows-1252`);
  }
  const sniffer = new Sniffer({
    maxBytes: Number.POSITIVE_INFINITY,
    userEncoding: encoding,
    transportLayerEncodingLabel: httpCharset,
    defaultEncoding: "utf-8",
  });
  // In steps, because the sniffer reads on to the end even when it has its answer.
  for (let at = 0; at < bytes.length && (at === 0 || sniffer.resultType > ResultType.META_TAG); at += SNIFF_STEP) {
    sniffer.write(bytes.subarray(at, at + SNIFF_STEP));
  }
  return sniffer.encoding;
}

/** Turns a page's bytes into text, and refuses a page that would come out garbled. */
export function decodeHtml(bytes: Uint8Array, options: DecodeOptions = {}): DecodedHtml {
  const encoding = sniffEncoding(bytes, options);
  const text = legacyHookDecode(bytes, encoding);
  if (options.encoding === undefined) refuseGarbled(bytes, text, encoding);
  return { text, encoding };
}

/** Throws if `text`, which is `bytes` read as `encoding`, is plainly not what the page says. */
export function refuseGarbled(bytes: Uint8Array, text: string, encoding: string): void {
  if (encoding.startsWith("UTF-16")) return;
  if (encoding === "replacement")
    throw new EncodingError(`the page declares an encoding that browsers refuse; ${ADVICE}`);
  if (/^\0?(?:[\t\n\r ]\0){0,64}<\0[^\0]\0/.test(text)) {
    throw new EncodingError(`the page looks like UTF-16 without a byte order mark; ${ADVICE}`);
  }
  const isUtf8 = encoding === "UTF-8";
  if (!isUtf8) {
    const asUtf8 = tally(legacyHookDecode(bytes, "utf-8"), bytes);
    if (asUtf8.nonAscii > 0 && asUtf8.failed <= asUtf8.nonAscii * MOST_FAILING.legacy) {
      throw new EncodingError(
        `the page is labelled ${encoding}, but its bytes are valid UTF-8, as if it was saved again; ` +
          'to read it so, set the `encoding` option to "utf-8" (--encoding utf-8)',
      );
    }
  }
  if (!text.includes("\ufffd")) return;
  const { failed, nonAscii } = tally(text, isUtf8 ? bytes : undefined);
  if (failed >= FEWEST_FAILURES && failed > nonAscii * MOST_FAILING[isUtf8 ? "utf8" : "legacy"]) {
    throw new EncodingError(
      `much of the page's non-ASCII text is not valid ${encoding}, so its encoding is undeclared or wrongly declared; ${ADVICE}`,
    );
  }
}

/** Counts non-ASCII characters and decoding failures. A U+FFFD that `utf8` spells out is no failure. */
function tally(text: string, utf8?: Uint8Array): { nonAscii: number; failed: number } {
  let nonAscii = 0;
  let failed = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code > 0x7f) nonAscii++;
    if (code === 0xfffd) failed++;
  }
  for (let at = utf8?.indexOf(0xef) ?? -1; utf8 && at >= 0; at = utf8.indexOf(0xef, at + 1)) {
    if (utf8[at + 1] === 0xbf && utf8[at + 2] === 0xbd) failed--;
  }
  return { nonAscii, failed };
}
