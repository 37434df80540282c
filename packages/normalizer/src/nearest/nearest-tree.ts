import { TreeWriter } from "../nesting/tree-writer.js";
import type { TreeSink } from "../sink.js";
import { Ending, type NearestOptions, NearestReader, type NearestVisitor } from "./nearest-reader.js";

/** Fills a sink with the tree of the `nearest` policy. */
export function buildNearestTree(source: string, sink: TreeSink, options: NearestOptions): void {
  const writer = new TreeWriter(sink);
  const visitor: NearestVisitor = {
    open: (tag, namespace) => writer.open(tag, namespace),
    close: (token, ending) => writer.close(ending === Ending.Implied ? token.start : token.end),
    text: (token, decoding) => writer.text(source, token.start, token.end, decoding),
    leaf: (token, kind) => writer.leaf(token, kind),
  };
  const reader = new NearestReader(sink.names, visitor, options);
  reader.scanner.write(source, true);
  while (reader.step());
  reader.finish();
  sink.setDocumentMode(reader.mode);
}
