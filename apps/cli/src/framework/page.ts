import {
  type Chunks,
  collectBytes,
  type Input,
  type Opened,
  openInput,
  refuseOtherTypes,
} from "@tagmill/batch/internal";
import { textChunks } from "@tagmill/normalizer/decode";
import { resolveLimits } from "@tagmill/tokenizer/internal";
import { type DecodedHtml, type Document, decodeHtml, type ParseOptions, parse, serialize } from "@tagmill/tree";
import type { Task } from "./job.js";
import { rendering } from "./rendering.js";

/** One page, as a command sees it. */
export class Page {
  /** The path or URL that names the page in output and messages. */
  readonly source: string;
  /** The address that its links resolve against. */
  readonly url?: string;
  /** The file that holds exactly `bytes`. A compressed, fetched, piped, archived or rendered page has none. */
  path?: string;
  /** The page after decompression. Empty when the program `streams`. */
  bytes: Uint8Array = new Uint8Array();
  /** What the program's `learnSite` gave for this page's site, if anything. */
  siteData: () => unknown = () => undefined;
  private rendered?: Document;
  private unread?: Chunks;

  private constructor(
    private readonly input: Input,
    private readonly task: Task,
  ) {
    this.source = input.source;
    this.url = (input.record === undefined ? task.reading.url : undefined) ?? input.url;
  }

  static async load(input: Input, task: Task, streams = false, opened?: Opened): Promise<Page> {
    const page = new Page(input, task);
    const { limits } = task.request;
    if (input.captured !== undefined) {
      page.rendered = await rendering.toDocument(input.captured, { url: task.reading.url, limits });
      return page;
    }
    const { head, chunks, isPlainFile } = opened ?? (await openInput(input));
    try {
      refuseOtherTypes(head);
      if (isPlainFile) page.path = input.path;
      if (streams) page.unread = chunks;
      else page.bytes = await collectBytes(chunks, resolveLimits(limits).pageSize);
    } finally {
      if (!page.unread) await chunks.return?.();
    }
    return page;
  }

  /** The page's text, and the encoding that it was read in. */
  decode(): DecodedHtml {
    if (this.rendered) return { text: serialize(this.rendered, { forFile: true }), encoding: "UTF-8" };
    return decodeHtml(this.bytes, { encoding: this.task.reading.encoding, httpCharset: this.input.httpCharset });
  }

  /** Parses the page. Under `--render` this is the browser's tree, whatever the options. */
  document(options: ParseOptions = {}): Document {
    const { reading, request } = this.task;
    const { httpCharset } = this.input;
    return (
      this.rendered ??
      parse(this.bytes, { url: this.url, encoding: reading.encoding, httpCharset, limits: request.limits, ...options })
    );
  }

  /** The page's text as it arrives. It can be read once. */
  async *chunks(): AsyncGenerator<string> {
    if (!this.unread) {
      yield this.decode().text;
      return;
    }
    const options = { encoding: this.task.reading.encoding, httpCharset: this.input.httpCharset };
    yield* textChunks(this.unread, options);
  }
}
