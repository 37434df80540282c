import type { Repair } from "@tagmill/normalizer";
import { type FragmentContext, RepairLog, type StandardOptions, StandardParser } from "@tagmill/normalizer/internal";
import { LimitError, type Limits, LineIndex } from "@tagmill/tokenizer";
import { resolveLimits } from "@tagmill/tokenizer/internal";
import { DOCUMENT, type Handle, type NodeStore, NodeType } from "../store/node-store.js";
import { StoreSink } from "./store-sink.js";
import { trimTexts } from "./trim.js";

const POLICIES = ["standard", "split", "nearest"] as const;

export type RepairPolicy = (typeof POLICIES)[number];

export interface TreeOptions {
  /** How broken HTML is mended. By default `standard`, which gives a browser's tree; the others add no elements. */
  repair?: RepairPolicy;
  /** Under `split`, leave out the copies of a split element that would hold nothing. */
  dropEmptyCopies?: boolean;
  /** The page's absolute address, against which its links resolve. */
  url?: string | URL;
  /** Read `<noscript>` as text, as a browser that runs scripts does. By default it holds markup. */
  scripting?: boolean;
  /** Cut HTML's white space from both ends of every text, and drop text that has nothing else. */
  trim?: boolean;
  dropComments?: boolean;
  /** Hears of each thing that repair does. */
  onRepair?: (repair: Repair) => void;
  limits?: Partial<Limits>;
}

/** What `repair` and `onRepair` need. A parser is given it, so that the lite one is bundled without it. */
export interface RepairSupport {
  /** Builds the tree of a whole text by a policy other than the standard's. */
  mend(source: string, sink: StoreSink, options: TreeOptions, context?: FragmentContext, log?: RepairLog): void;
  reportingTo(log: RepairLog): StandardOptions["report"];
}

function absoluteUrl(url: string | URL): string {
  if (!URL.canParse(url))
    throw new TypeError(`url must be an absolute address such as https://example.com/, not "${url}"`);
  return new URL(url).href;
}

/** Gives a document the address that its caller named, if any. */
export function locate(store: NodeStore, url: TreeOptions["url"]): void {
  store.url = url === undefined || url === null ? null : absoluteUrl(url);
  store.givenUrl = store.url && String(url);
}

/** Builds a document in an empty store, or with a context a fragment, from text that may come in chunks. */
export class TreeParser<Root extends Handle> {
  private readonly sink: StoreSink;
  /** The other policies run once the input is whole. */
  private readonly standard: StandardParser | undefined;
  private readonly log: RepairLog | undefined;
  private readonly lines: LineIndex | undefined;
  private readonly chunks: string[] = [];
  private length = 0;

  constructor(
    store: NodeStore,
    private readonly options: TreeOptions,
    private readonly context?: FragmentContext,
    private readonly support?: RepairSupport,
  ) {
    const { url, scripting = false, dropComments, onRepair, repair = "standard" } = options;
    if (!POLICIES.includes(repair))
      throw new TypeError(`repair must be "standard", "split" or "nearest", not "${repair}"`);
    store.limits = resolveLimits(options.limits);
    store.scripting = scripting;
    locate(store, url);
    this.sink = new StoreSink(store, context ? store.create(NodeType.DocumentFragment, 0, 0, 0, 0) : DOCUMENT);
    if (onRepair && repair !== "nearest") {
      this.lines = new LineIndex();
      this.log = new RepairLog(this.lines, onRepair);
    }
    if (repair !== "standard") return;
    this.standard = new StandardParser(this.sink, {
      scripting,
      context,
      dropsComments: dropComments,
      report: this.log && support?.reportingTo(this.log),
      limits: store.limits,
    });
  }

  write(chunk: string): void {
    this.accept(chunk);
    this.standard?.write(chunk);
  }

  /** Ends the input, and returns the tree. */
  end(lastChunk = ""): Root {
    const { store, root } = this.sink;
    this.accept(lastChunk);
    const source = this.chunks.length === 1 ? lastChunk : this.chunks.join("");
    if (this.standard) this.standard.end(lastChunk);
    else this.support?.mend(source, this.sink, this.options, this.context, this.log);
    this.sink.finish(source, this.standard !== undefined);
    if (this.options.trim) trimTexts(store);
    store.version = 0;
    return store.handle(root) as Root;
  }

  private accept(chunk: string): void {
    if (typeof chunk !== "string")
      throw new TypeError(`expected HTML as a string, not ${chunk === null ? null : typeof chunk}`);
    const { pageSize } = this.sink.store.limits;
    this.length += chunk.length;
    if (this.length > pageSize) throw new LimitError("pageSize", pageSize);
    this.chunks.push(chunk);
    this.lines?.append(chunk);
  }
}
