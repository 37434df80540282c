import { textChunks } from "@tagmill/normalizer/decode";
import type { Limits } from "@tagmill/tokenizer";
import { resolveLimits } from "@tagmill/tokenizer/internal";
import { type DecodedHtml, type Document, decodeHtml, type ParseOptions, serialize, XmlError } from "@tagmill/tree";
import { decodeXml, parseAs, type Syntax, syntaxOf } from "@tagmill/tree/internal";
import { type Chunks, collectBytes } from "../archives/chunks.js";
import { isXmlName, refuseOtherMediaType, refuseOtherTypes } from "../archives/media-types.js";
import { type Opened, openInput } from "../archives/open.js";
import { Failure } from "../failure.js";
import type { Input, WarcPlace } from "../input.js";
import type { Reading } from "../reading.js";
import type { LoadedPage } from "./page.js";
import { siteDataOf } from "./site-data.js";

/** The forms in which a page is held. It has one of them. */
interface Held {
  bytes?: Uint8Array;
  unread?: Chunks;
  rendered?: Document;
}

function givenUrlOf({ address, record }: Input, { url }: Reading): string | undefined {
  return address ?? (record === undefined ? url : undefined);
}

class HeldPage implements LoadedPage {
  readonly source: string;
  readonly url: string | null;
  readonly truncated: boolean;
  readonly warc: WarcPlace | null;
  readonly bytes: Uint8Array;
  private readonly decoding: Pick<ParseOptions, "encoding" | "httpCharset">;
  private text?: string;
  private parsed?: Document;

  constructor(
    private readonly input: Input,
    private readonly reading: Reading,
    private readonly limits: Partial<Limits>,
    private readonly held: Held,
    readonly path?: string,
  ) {
    this.source = input.source;
    this.url = givenUrlOf(input, reading) ?? input.url ?? null;
    this.truncated = input.truncated ?? false;
    this.warc = input.warc ?? null;
    this.bytes = held.bytes ?? new Uint8Array();
    this.decoding = { encoding: input.encoding ?? reading.encoding, httpCharset: input.httpCharset };
  }

  get syntax(): Syntax {
    const { xml, html } = this.reading;
    if (xml || html) return xml ? "xml" : "html";
    const { mediaType, path = "" } = this.input;
    return syntaxOf(this.bytes, mediaType || (isXmlName(path) ? "application/xml" : null));
  }

  get html(): string {
    this.text ??= this.decode().text;
    return this.text;
  }

  decode(): DecodedHtml {
    const { rendered } = this.held;
    if (rendered) return { text: serialize(rendered, { forFile: true }), encoding: "UTF-8" };
    return (this.syntax === "xml" ? decodeXml : decodeHtml)(this.bytes, this.decoding);
  }

  document(options?: ParseOptions): Document {
    if (this.held.rendered) return this.held.rendered;
    if (options) return this.parse(options);
    this.parsed ??= this.parse({});
    return this.parsed;
  }

  private parse(options: ParseOptions): Document {
    const isMended = !this.reading.xml && (options.repair ?? "standard") !== "standard";
    const settings = { url: this.url ?? undefined, ...this.decoding, limits: this.limits, ...options };
    try {
      return parseAs(isMended ? "html" : this.syntax, this.bytes, settings);
    } catch (error) {
      throw error instanceof XmlError ? new Failure(`${error.message}; to read it as HTML, add --html`) : error;
    }
  }

  async *chunks(): AsyncGenerator<string> {
    if (this.held.unread) yield* textChunks(this.held.unread, this.decoding);
    else yield this.html;
  }

  siteData(): unknown {
    return siteDataOf(this.input);
  }
}

/** Reads an input that needs no network. With `streams`, its bytes are left for `chunks()`. */
export async function loadPage(
  input: Input,
  reading: Reading,
  limits: Partial<Limits>,
  { streams, takesAnyText, opened }: { streams?: boolean; takesAnyText?: boolean; opened?: Opened } = {},
): Promise<LoadedPage> {
  if (input.captured !== undefined) {
    const { capturedDocument } = await import("../rendering/captured-document.js");
    const rendered = capturedDocument(input.captured, givenUrlOf(input, reading), limits);
    return new HeldPage(input, reading, limits, { rendered });
  }
  const { head, chunks, isPlainFile } = opened ?? (await openInput(input));
  const held: Held = {};
  try {
    refuseOtherTypes(head);
    if (!takesAnyText && !reading.html && !reading.xml) refuseOtherMediaType(input.mediaType ?? "", head);
    if (streams) held.unread = chunks;
    else held.bytes = await collectBytes(chunks, resolveLimits(limits).pageSize);
  } finally {
    if (!held.unread) await chunks.return?.();
  }
  return new HeldPage(input, reading, limits, held, isPlainFile ? input.path : undefined);
}
