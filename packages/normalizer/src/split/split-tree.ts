import { type Namespace, Scanner, TokenKind } from "@tagmill/tokenizer/internal";
import { MendLog } from "../nesting/mend-log.js";
import { TreeWriter } from "../nesting/tree-writer.js";
import type { RepairLog } from "../repair-log.js";
import type { SinkNode, TreeSink } from "../sink.js";
import { pairTags } from "./pair-tags.js";
import { type Link, Mark, type TokenChain } from "./token-chain.js";
import { type SplitOptions, type SplitVisitor, Uncrosser } from "./uncross.js";

export interface SplitTreeOptions extends SplitOptions {
  log?: RepairLog;
  /** Takes the `id` from a copy, and leaves the element that was copied as it is. */
  removeId(copy: SinkNode): void;
}

/** Fills a sink with the tree of the `split` policy. */
export function buildSplitTree(source: string, sink: TreeSink, options: SplitTreeOptions): void {
  const chain = pairTags(source, sink.names, options);
  sink.setDocumentMode(chain.mode);
  new Uncrosser(chain, new SplitTree(chain, sink, options), options, options.log && new MendLog(options.log)).run();
}

class SplitTree implements SplitVisitor {
  private readonly writer: TreeWriter;
  /** Reads markup a second time, as the chain keeps no attributes. */
  private readonly scanner: Scanner;
  /** By start tag, the element or its latest copy. */
  private readonly nodes: Int32Array;
  private readonly copied = new Set<Link>();

  constructor(
    private readonly chain: TokenChain,
    private readonly sink: TreeSink,
    private readonly options: SplitTreeOptions,
  ) {
    this.writer = new TreeWriter(sink);
    this.nodes = new Int32Array(chain.length);
    this.scanner = new Scanner(sink.names);
    this.scanner.write(chain.source, true);
  }

  leaf(token: Link): void {
    const { chain } = this;
    const kind = chain.kind(token);
    if (kind === TokenKind.Text)
      this.writer.text(chain.source, chain.start(token), chain.end(token), chain.variant(token));
    else if (kind !== TokenKind.EndTag && !chain.has(token, Mark.Misplaced)) this.writer.leaf(this.scan(token), kind);
  }

  drop(): void {}

  empty(tag: Link): void {
    this.open(tag);
    this.writer.close(this.chain.end(tag));
  }

  open(element: Link): void {
    const namespace: Namespace = this.chain.variant(element);
    this.nodes[element] = this.writer.open(this.scan(element), namespace);
  }

  openCopy(element: Link, offset: number): void {
    const copy = this.sink.copyElement(this.nodes[element], offset);
    // Later copies are made from this one, and share its attributes.
    if (!this.copied.has(element)) this.options.removeId(copy);
    this.copied.add(element);
    this.nodes[element] = copy;
    this.writer.enter(copy);
  }

  close(_element: Link, endTag: Link): void {
    this.writer.close(this.chain.end(endTag));
  }

  closeBefore(_element: Link, token: Link): void {
    this.writer.close(this.chain.start(token));
  }

  private scan(token: Link): Scanner {
    const { scanner, chain } = this;
    scanner.end = chain.start(token);
    scanner.allowsCdata = chain.kind(token) === TokenKind.Cdata;
    scanner.next();
    return scanner;
  }
}
