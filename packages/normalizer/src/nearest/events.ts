import type { Limits } from "@tagmill/tokenizer";
import { NameTable, resolveLimits } from "@tagmill/tokenizer/internal";
import type { DecodeOptions } from "../decoding/labels.js";
import { type Chunks, readChunks } from "../decoding/text-chunks.js";
import type { Repair } from "../repair-log.js";
import { EventQueue } from "./event-queue.js";
import type { HtmlEvent } from "./event-types.js";
import { NearestReader } from "./nearest-reader.js";

export interface EventOptions extends DecodeOptions {
  dropComments?: boolean;
  /** Read `<noscript>` as text, as a browser that runs scripts does. By default it holds markup. */
  scripting?: boolean;
  /** Hears of each thing that repair does. */
  onRepair?: (repair: Repair) => void;
  /** `pageSize` bounds one token here, not the input. */
  limits?: Partial<Limits>;
}

/** A stream may invent names without end, so its name table starts again after this many characters. */
const NAME_TABLE_SPAN = 1 << 14;

class EventReader {
  private readonly queue: EventQueue;
  private readonly reader: NearestReader;
  private nameTableStart = 0;
  private length = 0;
  private hasText = false;
  private isLastChunk = false;

  constructor(options: EventOptions, isStream: boolean) {
    const { dropComments, scripting, onRepair } = options;
    const limits = resolveLimits(options.limits);
    this.queue = new EventQueue(isStream);
    this.reader = new NearestReader(new NameTable(), this.queue, { dropComments, scripting, onRepair, limits });
    this.queue.boundary("startDocument", 0);
  }

  write(chunk: string, isLast: boolean): void {
    // Reading a file as "utf8" keeps its byte order mark.
    const text = !this.hasText && chunk[0] === "\ufeff" ? chunk.slice(1) : chunk;
    this.hasText ||= chunk !== "";
    this.length += text.length;
    this.isLastChunk = isLast;
    this.reader.scanner.write(text, isLast);
  }

  *read(chunk: string, isLast: boolean): Generator<HtmlEvent, void, undefined> {
    this.write(chunk, isLast);
    for (let event = this.next(); event; event = this.next()) yield event;
  }

  /** The next event that the input so far gives. */
  next(): HtmlEvent | undefined {
    const { queue, reader } = this;
    for (;;) {
      const event = queue.take();
      if (event !== undefined) return event;
      if (reader.step()) this.renewNames();
      else if (!this.isLastChunk) return undefined;
      else {
        this.isLastChunk = false;
        reader.finish();
        queue.boundary("endDocument", this.length);
      }
    }
  }

  private renewNames(): void {
    const { scanner } = this.reader;
    if (scanner.offset + scanner.end - this.nameTableStart < NAME_TABLE_SPAN) return;
    this.nameTableStart = scanner.offset + scanner.end;
    scanner.names = new NameTable();
  }
}

/** Gives the events of text that arrives in chunks, a chunk's worth at a time, which is faster than awaiting each. */
export class EventParser {
  private readonly reader: EventReader;

  constructor(options: EventOptions = {}) {
    this.reader = new EventReader(options, true);
  }

  /** Returns the events that this chunk completes. */
  write(chunk: string): HtmlEvent[] {
    return [...this.reader.read(chunk, false)];
  }

  /** Ends the input, and returns the last events. */
  end(lastChunk = ""): HtmlEvent[] {
    return [...this.reader.read(lastChunk, true)];
  }
}

/** Yields the balanced events of a page, by the `nearest` policy, as they are asked for. */
export function events(html: string, options?: EventOptions): Generator<HtmlEvent, void, undefined>;
/** Yields the balanced events of a page that comes as text or bytes. They are the same wherever the chunks are cut. */
export function events(chunks: Chunks, options?: EventOptions): AsyncGenerator<HtmlEvent, void, undefined>;
export function events(
  input: string | Chunks,
  options: EventOptions = {},
): Iterable<HtmlEvent> | AsyncIterable<HtmlEvent> {
  if (typeof input === "string") return new EventReader(options, false).read(input, true);
  // The encodings' tables are large, so they load only when bytes come.
  const text = readChunks(input, async () => new (await import("../decoding/html-decoder.js")).HtmlDecoder(options));
  return eventsOfChunks(text, new EventReader(options, true));
}

async function* eventsOfChunks(
  chunks: AsyncIterable<string>,
  reader: EventReader,
): AsyncGenerator<HtmlEvent, void, undefined> {
  for await (const chunk of chunks) {
    reader.write(chunk, false);
    for (let event = reader.next(); event; event = reader.next()) yield event;
  }
  reader.write("", true);
  for (let event = reader.next(); event; event = reader.next()) yield event;
}
