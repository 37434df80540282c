import { TextDecoder } from "@exodus/bytes/encoding.js";

/** The bytes contradict the encoding that they declare, or the encoding that was asked for does not exist. */
export class EncodingError extends Error {
  override readonly name = "EncodingError";
}

/** Fewer undecodable bytes than this are strays, whatever their share. */
const FEWEST_FAILURES = 3;
/** Other encodings fail as UTF-8 most of the time, but one legacy encoding reads much of another without failing. */
const MOST_FAILING = { utf8: 0.25, legacy: 0.05 };
const ADVICE = "if you know the encoding, give it with the `encoding` option (--encoding)";
const UTF16_START = /^\0?(?:[\t\n\r ]\0){0,64}<\0[^\0]\0/;
const START_LENGTH = 140;
const REPLACEMENT_IN_UTF8 = [0xef, 0xbf, 0xbd];

/** Counts non-ASCII characters and decoding failures. */
class Tally {
  nonAscii = 0;
  failed = 0;
  /** How much of a spelled-out U+FFFD the bytes so far end in. */
  private matched = 0;

  /** A U+FFFD that `utf8` spells out is no failure. */
  add(text: string, utf8?: Uint8Array): void {
    let { nonAscii, failed, matched } = this;
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code > 0x7f) nonAscii++;
      if (code === 0xfffd) failed++;
    }
    for (let at = 0; utf8 && at < utf8.length; at++) {
      if (matched === 0) at = utf8.indexOf(REPLACEMENT_IN_UTF8[0], at);
      if (at < 0) break;
      matched = utf8[at] === REPLACEMENT_IN_UTF8[matched] ? matched + 1 : Number(utf8[at] === REPLACEMENT_IN_UTF8[0]);
      if (matched < REPLACEMENT_IN_UTF8.length) continue;
      matched = 0;
      failed--;
    }
    Object.assign(this, { nonAscii, failed, matched });
  }
}

/** Weighs whether a page, read so far in one encoding, is plainly not what it says. */
export class Evidence {
  private start = "";
  private readonly asDeclared = new Tally();
  private readonly asUtf8 = new Tally();
  private readonly utf8 = new TextDecoder();

  constructor(private readonly encoding: string) {}

  add(bytes: Uint8Array, text: string, isLast: boolean): void {
    const isUtf8 = this.encoding === "UTF-8";
    const isWhole = isLast && this.start === "";
    this.start += text.slice(0, START_LENGTH - this.start.length);
    if (!isUtf8) this.asUtf8.add(this.utf8.decode(bytes, { stream: !isLast }), bytes);
    if (!isWhole || text.includes("\ufffd")) this.asDeclared.add(text, isUtf8 ? bytes : undefined);
  }

  /** What is wrong, if anything. */
  complaint(): string | undefined {
    const { encoding, asUtf8 } = this;
    if (encoding.startsWith("UTF-16")) return undefined;
    if (encoding === "replacement") return `the page declares an encoding that browsers refuse; ${ADVICE}`;
    if (UTF16_START.test(this.start)) return `the page looks like UTF-16 without a byte order mark; ${ADVICE}`;
    if (asUtf8.nonAscii > 0 && asUtf8.failed <= asUtf8.nonAscii * MOST_FAILING.legacy) {
      return (
        `the page is labelled ${encoding}, but its bytes are valid UTF-8, as if it was saved again; ` +
        'to read it so, set the `encoding` option to "utf-8" (--encoding utf-8)'
      );
    }
    const { failed, nonAscii } = this.asDeclared;
    if (failed < FEWEST_FAILURES || failed <= nonAscii * MOST_FAILING[encoding === "UTF-8" ? "utf8" : "legacy"]) {
      return undefined;
    }
    return `much of the page's non-ASCII text is not valid ${encoding}, so its encoding is undeclared or wrongly declared; ${ADVICE}`;
  }
}

/** Throws if `text`, which is `bytes` read as `encoding`, is plainly not what the page says. */
export function refuseGarbled(bytes: Uint8Array, text: string, encoding: string): void {
  const evidence = new Evidence(encoding);
  evidence.add(bytes, text, true);
  const complaint = evidence.complaint();
  if (complaint !== undefined) throw new EncodingError(complaint);
}
