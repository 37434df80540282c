import { type FragmentContext, type Repair, RepairLog, StandardParser } from "@tagmill/normalizer";
import { LimitError, type Limits, LineIndex, resolveLimits } from "@tagmill/tokenizer";
import { createStore } from "../nodes/handles.js";
import type { ParentNode } from "../nodes/parent-node.js";
import { DOCUMENT, NodeType } from "../store/node-store.js";
import { StoreSink } from "./store-sink.js";
import { trimTexts } from "./trim.js";

export interface TreeOptions {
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

function absoluteUrl(url: string | URL): string {
  if (!URL.canParse(url))
    throw new TypeError(`url must be an absolute address such as https://example.com/, not "${url}"`);
  return new URL(url).href;
}

/** Builds a document, or with a context a fragment, from text that may come in chunks. */
export class TreeParser<Root extends ParentNode> {
  private readonly sink: StoreSink;
  private readonly policy: StandardParser;
  private readonly lines: LineIndex | undefined;
  private readonly chunks: string[] = [];
  private length = 0;

  constructor(
    private readonly options: TreeOptions,
    context?: FragmentContext,
  ) {
    const { url, scripting = false, dropComments, onRepair } = options;
    const store = createStore();
    store.limits = resolveLimits(options.limits);
    store.scripting = scripting;
    store.url = url === undefined || url === null ? null : absoluteUrl(url);
    this.sink = new StoreSink(store, context ? store.create(NodeType.DocumentFragment, 0, 0, 0, 0) : DOCUMENT);
    this.lines = onRepair && new LineIndex();
    const log = onRepair && new RepairLog(this.lines as LineIndex, onRepair);
    this.policy = new StandardParser(this.sink, {
      scripting,
      context,
      dropsComments: dropComments,
      log,
      limits: store.limits,
    });
  }

  write(chunk: string): void {
    this.accept(chunk);
    this.policy.write(chunk);
  }

  /** Ends the input, and returns the tree. */
  end(lastChunk = ""): Root {
    const { store, root } = this.sink;
    this.accept(lastChunk);
    this.policy.end(lastChunk);
    this.sink.finish(this.chunks.length === 1 ? lastChunk : this.chunks.join(""), true);
    if (this.options.trim) trimTexts(store);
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
