import { isomorphicDecode, legacyHookDecode, TextDecoder } from "@exodus/bytes/encoding.js";
import { defaultEncoding } from "./decode.js";
import { LEAD_IN, plainLength, SAMPLE_SIZE } from "./detector.js";
import { EncodingError } from "./encoding-error.js";
import { complaintAbout } from "./garbling.js";
import { type DecodeOptions, Labels, SIGNATURE } from "./labels.js";
import { type Chunks, readChunks } from "./text-chunks.js";

function joined(parts: Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    bytes.set(part, at);
    at += part.length;
  }
  return bytes;
}

/**
 * `decodeHtml` for a page that comes in chunks: `write` each, then `end`. Both return the text that is ready.
 *
 * The encoding is judged by a sample that starts with the first chunk that is not plain ASCII, and again wherever
 * bytes fail to decode. A sample's text waits while there is no label, and once a chunk has contradicted the label.
 */
export class HtmlDecoder {
  private readonly labels: Labels;
  private chosen: string | undefined;
  private decoder: InstanceType<typeof TextDecoder> | undefined;
  /** The first bytes, until they are enough to show a byte order mark. */
  private start: Uint8Array | undefined = new Uint8Array();
  /** The end of the plain ASCII that was passed on. */
  private leadIn: Uint8Array = new Uint8Array();
  private sample: Uint8Array[] = [];
  private sampleSize = 0;
  private heldText = "";
  private isInDoubt = false;

  constructor(options: DecodeOptions = {}) {
    this.labels = new Labels(options);
  }

  /** The standard's name for the encoding. Until that is known, it is UTF-8. */
  get encoding(): string {
    return this.chosen ?? this.labels.encoding ?? "UTF-8";
  }

  write(bytes: Uint8Array): string {
    return this.read(bytes, false);
  }

  end(): string {
    return this.read(new Uint8Array(), true);
  }

  private read(chunk: Uint8Array, isLast: boolean): string {
    const bytes = this.start ? joined([this.start, chunk]) : chunk;
    if (this.start) this.start = bytes.length < SIGNATURE && !isLast ? bytes : undefined;
    if (this.start) return "";
    if (!this.decoder) return this.readUndecided(bytes, isLast);
    const text = this.decoder.decode(bytes, { stream: !isLast });
    if (this.sampleSize === 0 && !text.includes("\ufffd")) return text;
    this.addToSample(bytes);
    this.labels.write(bytes, false);
    return this.release(bytes, text, isLast);
  }

  private readUndecided(bytes: Uint8Array, isLast: boolean): string {
    const { labels } = this;
    labels.write(bytes, false);
    if (this.sampleSize === 0 && this.isPlain(bytes)) {
      this.leadIn = joined([this.leadIn, bytes.subarray(-LEAD_IN)]).subarray(-LEAD_IN);
      return isomorphicDecode(bytes);
    }
    this.addToSample(bytes);
    if (!labels.isSettled && !isLast && this.sampleSize < SAMPLE_SIZE) return "";
    const held = joined(this.sample);
    this.chosen = labels.encoding ?? defaultEncoding(joined([this.leadIn, held]));
    // No `TextDecoder` can be made for this one.
    if (this.chosen === "replacement") this.judgeSample();
    this.decoder = new TextDecoder(this.chosen, { ignoreBOM: this.leadIn.length > 0 });
    return this.release(held, this.decoder.decode(held, { stream: !isLast }), isLast);
  }

  private isPlain(bytes: Uint8Array): boolean {
    return plainLength(bytes) === bytes.length && !this.encoding.startsWith("UTF-16");
  }

  private addToSample(bytes: Uint8Array): void {
    // A copy, as the source may fill the same buffer again.
    this.sample.push(new Uint8Array(bytes));
    this.sampleSize += bytes.length;
  }

  private release(bytes: Uint8Array, text: string, isLast: boolean): string {
    if (isLast || this.sampleSize >= SAMPLE_SIZE) this.judgeSample();
    else this.isInDoubt ||= this.complaint(bytes, text) !== undefined;
    const ready = this.heldText + text;
    this.heldText = this.isInDoubt ? ready : "";
    return this.isInDoubt ? "" : ready;
  }

  private judgeSample(): void {
    const sample = joined(this.sample);
    const complaint = this.complaint(sample, legacyHookDecode(sample, this.encoding));
    if (complaint !== undefined) throw new EncodingError(complaint);
    this.sample = [];
    this.sampleSize = 0;
    this.isInDoubt = false;
  }

  private complaint(bytes: Uint8Array, text: string): string | undefined {
    return complaintAbout({ bytes, text, encoding: this.encoding }, this.labels);
  }
}

/** The text of a page that comes in chunks. Bytes are decoded as `parse` decodes them. */
export function textChunks(input: Chunks, options: DecodeOptions = {}): AsyncGenerator<string, void, undefined> {
  return readChunks(input, () => new HtmlDecoder(options));
}
