import {
  type Chunk,
  chunk,
  type ExplainedBlock,
  type Extraction,
  type ExtractOptions,
  extract,
  toDocument,
} from "@tagmill/content-extraction";
import { type PackedList, type PlacedList, pack, packPlaced } from "./packed-list.js";
import { type ReaderNode, readerRows } from "./reader.js";
import { jsonFile } from "./record-files.js";
import { flatten, spanOfRange } from "./spans.js";

export type Facts = Omit<Extraction, "text" | "markdown" | "html" | "blocks">;
export type BlockRow = Omit<ExplainedBlock, "sourceRange">;

/** One bar of the map: a block or, on a long page, a run of them. */
export interface Bar {
  firstBlock: number;
  score: number;
  length: number;
}

export interface Article {
  facts: Facts;
  text: string;
  markdown: string;
  reader: PackedList<ReaderNode>;
  /** Null unless they were asked for. */
  chunks: PackedList<Chunk> | null;
  blocks: PlacedList<BlockRow>;
  keptCount: number;
  bars: Bar[];
  keptSpans: Int32Array;
}

interface ArticleInput {
  html: string;
  favor: ExtractOptions["favor"];
  /** Of a chunk. Without it, none are made. */
  maxLength?: number;
}

const MOST_BARS = 120;

function barsOf(blocks: ExplainedBlock[]): Bar[] {
  const step = Math.ceil(blocks.length / MOST_BARS);
  const bars: Bar[] = [];
  for (let firstBlock = 0; firstBlock < blocks.length; firstBlock += step) {
    const run = blocks.slice(firstBlock, firstBlock + step);
    const total = (value: (block: ExplainedBlock) => number): number =>
      run.reduce((sum, block) => sum + value(block) * block.text.length, 0);
    const length = total(() => 1) || 1;
    bars.push({ firstBlock, length, score: total((block) => block.score) / length });
  }
  return bars;
}

function factsOf({ text, markdown, html, blocks, ...facts }: Extraction): Facts {
  return facts;
}

export function article({ html, favor, maxLength }: ArticleInput): Article {
  const result = extract(html, { explain: true, favor });
  const blocks = result.blocks ?? [];
  const kept = blocks.filter((block) => block.kept);
  return {
    facts: factsOf(result),
    text: result.text,
    markdown: toDocument(result),
    reader: pack(readerRows(result.html)),
    chunks: maxLength ? pack(chunk(result, { maxLength })) : null,
    blocks: packPlaced(blocks.map(({ sourceRange, ...row }) => [row, spanOfRange(sourceRange)])),
    keptCount: kept.length,
    bars: barsOf(blocks),
    keptSpans: flatten(kept.map((block) => spanOfRange(block.sourceRange))),
  };
}

export type ArticleFormat = "markdown" | "html" | "text" | "chunks" | "metadata" | "blocks";

export function articleFile({ html, favor, maxLength, format }: ArticleInput & { format: ArticleFormat }): Blob {
  const result = extract(html, { explain: format === "blocks", favor });
  if (format === "chunks") return jsonFile(chunk(result, { maxLength }));
  if (format === "metadata") return jsonFile(factsOf(result));
  if (format === "blocks") return jsonFile(result.blocks);
  const type = { markdown: "text/markdown", html: "text/html", text: "text/plain" }[format];
  // The HTML has no <meta>, so a byte order mark says what its encoding is.
  return new Blob([format === "html" ? "\ufeff" : "", toDocument(result, { format }), "\n"], { type });
}
