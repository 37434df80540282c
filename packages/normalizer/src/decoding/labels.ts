import { isomorphicDecode, isomorphicEncode, labelToName } from "@exodus/bytes/encoding.js";
import { TextMode } from "@tagmill/tokenizer";
import { KNOWN_NAMES, knownName, Scanner, TokenKind, textModeOf } from "@tagmill/tokenizer/internal";
import { ResultType, Sniffer } from "encoding-sniffer/sniffer";
import { EncodingError } from "./encoding-error.js";

export interface DecodeOptions {
  /**
   * The page's encoding, if you know it, or "auto" to have it guessed whatever the page declares. Only a byte order
   * mark overrules it, and a named encoding is not checked.
   */
  encoding?: string;
  /** The `charset` of the HTTP Content-Type that came with the page. */
  httpCharset?: string;
}

/** Enough bytes to show a byte order mark, or the UTF-16 form of `<?x`. */
export const SIGNATURE = 6;
const META = knownName("meta");
const LONGEST_LABEL_TAG = 1024;
/** Nearly every page is labelled within this many bytes. */
const FIRST_STEP = 512;
const MAY_HOLD_LABEL = /<meta\s[^<>]*charset/i;

const verdictOf = (sniffer: Sniffer): string | undefined =>
  sniffer.resultType === ResultType.DEFAULT ? undefined : sniffer.encoding;

/** The encodings that a page is said to have, as the standard's sniffing finds them, however late a `<meta>` comes. */
export class Labels {
  readonly isNamedByUser: boolean;
  /** Hears of the byte order mark, the option and the HTTP header. */
  private readonly outer: Sniffer;
  /** Hears only of real tags: left to itself it takes a `<meta>` in a script for one. */
  private readonly inner = new Sniffer({ maxBytes: Number.POSITIVE_INFINITY });
  private readonly isOverruled: boolean;
  private scanner: Scanner | undefined;

  constructor({ encoding, httpCharset }: DecodeOptions) {
    const isAuto = encoding?.trim().toLowerCase() === "auto";
    if (encoding !== undefined && !isAuto && (labelToName(encoding) ?? "replacement") === "replacement") {
      throw new EncodingError(`unknown encoding "${encoding}"; try auto, utf-8, shift_jis, gbk or windows-1252`);
    }
    this.isOverruled = encoding !== undefined;
    this.isNamedByUser = this.isOverruled && !isAuto;
    const given = isAuto ? {} : { userEncoding: encoding, transportLayerEncodingLabel: httpCharset };
    this.outer = new Sniffer({ maxBytes: SIGNATURE, ...given });
  }

  /** The label that counts, if there is one. */
  get encoding(): string | undefined {
    return verdictOf(this.outer) ?? this.inPage;
  }

  /** What the page's own markup says, which the HTTP header overrules. */
  get inPage(): string | undefined {
    return verdictOf(this.inner);
  }

  /** Whether no later label would count. */
  get isSettled(): boolean {
    return Math.min(this.outer.resultType, this.inner.resultType) <= ResultType.META_TAG;
  }

  /** Whether no markup still to come would matter. A legacy HTTP header is checked against the page's own label. */
  private get areComplete(): boolean {
    const outer = verdictOf(this.outer);
    return this.isOverruled || outer?.startsWith("UTF-") || this.inner.resultType <= ResultType.META_TAG;
  }

  /** Reads the next bytes of a page. With `isLast`, no others follow. */
  write(bytes: Uint8Array, isLast: boolean): void {
    this.outer.write(bytes);
    for (let at = 0, step = FIRST_STEP; at < bytes.length && !this.areComplete; at += step, step *= 4) {
      // To search is several times cheaper than to scan, and most pages with no early label have none.
      const isLate = isLast && step === FIRST_STEP * 16;
      if (isLate && !MAY_HOLD_LABEL.test(isomorphicDecode(bytes.subarray(at - LONGEST_LABEL_TAG)))) return;
      this.scan(isomorphicDecode(bytes.subarray(at, at + step)));
    }
  }

  private scan(markup: string): void {
    this.scanner ??= new Scanner(undefined, Number.POSITIVE_INFINITY);
    const { scanner } = this;
    scanner.write(markup);
    for (let kind = scanner.next(); kind !== TokenKind.None && !this.areComplete; kind = scanner.next()) {
      const isTag = kind === TokenKind.StartTag;
      const mode = isTag ? textModeOf(scanner.name, false) : TextMode.Data;
      if (mode !== TextMode.Data) scanner.enterTextMode(mode, KNOWN_NAMES[scanner.name]);
      // The first token may be an XML declaration.
      const mayLabel = (isTag && scanner.name === META) || scanner.offset + scanner.start === 0;
      if (mayLabel && scanner.end - scanner.start <= LONGEST_LABEL_TAG) {
        this.inner.write(isomorphicEncode(scanner.source.slice(scanner.start, scanner.end)));
      }
    }
  }
}
