import { TextDecoder } from "@exodus/bytes/encoding.js";
import type { Sniffer } from "encoding-sniffer/sniffer";
import { createSniffer, type DecodeOptions, isSettled, sniff } from "./decode.js";
import { EncodingError, Evidence } from "./garbling.js";

/** How much input waits for a late `<meta>`, or for better text to outweigh a garbled start. */
const MOST_HELD = 1 << 20;
/** Enough to show a byte order mark, or the UTF-16 form of `<?x`. */
const SIGNATURE = 6;
const ESCAPE = 0x1b;

/** Whether these bytes are the same text in every encoding that a `<meta>` can name. */
function isPlainAscii(bytes: Uint8Array): boolean {
  for (let at = 0; at < bytes.length; at++)
    if (bytes[at] > 0x7f || bytes[at] === 0 || bytes[at] === ESCAPE) return false;
  return true;
}

/** `decodeHtml` for a page that comes in chunks: `write` each, then `end`. Both return the text that is ready. */
export class HtmlDecoder {
  private readonly sniffer: Sniffer;
  private readonly ascii = new TextDecoder();
  private decoder: InstanceType<typeof TextDecoder> | undefined;
  private evidence: Evidence | undefined;
  private length = 0;
  private heldBytes: Uint8Array[] = [];
  private heldText = "";
  private heldLength = 0;
  private holdsOnlyAscii = true;

  constructor(private readonly options: DecodeOptions = {}) {
    this.sniffer = createSniffer(options);
  }

  /** The standard's name for the encoding. Until the page has declared one, it is the default. */
  get encoding(): string {
    return this.sniffer.encoding;
  }

  write(bytes: Uint8Array): string {
    return this.read(bytes, false);
  }

  end(): string {
    return this.read(new Uint8Array(), true);
  }

  private read(bytes: Uint8Array, isLast: boolean): string {
    if (this.decoder) return this.decode(bytes, isLast);
    if (this.length < SIGNATURE || !isSettled(this.sniffer)) sniff(this.sniffer, bytes);
    this.length += bytes.length;
    this.heldLength += bytes.length;
    // A copy, as the source may fill the same buffer again.
    this.heldBytes.push(new Uint8Array(bytes));
    this.holdsOnlyAscii &&= isPlainAscii(bytes);
    if (!isLast && this.length < SIGNATURE) return "";
    if (isLast || isSettled(this.sniffer) || (this.heldLength > MOST_HELD && !this.holdsOnlyAscii))
      return this.begin(isLast);
    return this.holdsOnlyAscii ? this.ascii.decode(this.takeHeldBytes()) : "";
  }

  private begin(isLast: boolean): string {
    const { encoding } = this;
    const evidence = new Evidence(encoding);
    if (encoding === "replacement") throw new EncodingError(evidence.complaint());
    if (this.options.encoding === undefined) this.evidence = evidence;
    this.decoder = new TextDecoder(encoding, { ignoreBOM: this.length > this.heldLength });
    return this.decode(this.takeHeldBytes(), isLast);
  }

  private decode(bytes: Uint8Array, isLast: boolean): string {
    const decoded = (this.decoder as InstanceType<typeof TextDecoder>).decode(bytes, { stream: !isLast });
    this.evidence?.add(bytes, decoded, isLast);
    const complaint = this.evidence?.complaint();
    const text = this.heldText + decoded;
    if (complaint !== undefined && (isLast || text.length > MOST_HELD)) throw new EncodingError(complaint);
    this.heldText = complaint === undefined ? "" : text;
    return complaint === undefined ? text : "";
  }

  private takeHeldBytes(): Uint8Array {
    const bytes = new Uint8Array(this.heldLength);
    let at = 0;
    for (const part of this.heldBytes) {
      bytes.set(part, at);
      at += part.length;
    }
    this.heldBytes = [];
    this.heldLength = 0;
    return bytes;
  }
}
