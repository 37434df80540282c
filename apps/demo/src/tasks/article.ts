import { type ExplainedBlock, type Extraction, type ExtractOptions, extract } from "@tagmill/content-extraction";
import { clip, excerpt } from "./excerpt.js";
import { type PackedList, pack } from "./packed-list.js";
import { type ReaderNode, readerRows } from "./reader.js";
import { flatten, type Span } from "./spans.js";

export type Favor = NonNullable<ExtractOptions["favor"]>;
export type Facts = Omit<Extraction, "text" | "markdown" | "html" | "blocks">;
export type BlockRow = Omit<ExplainedBlock, "sourceRange"> & { span: Span | null };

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
  blocks: PackedList<BlockRow>;
  keptCount: number;
  bars: Bar[];
  keptSpans: Int32Array;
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

function rowOf({ sourceRange: range, ...block }: ExplainedBlock): BlockRow {
  return { ...block, text: excerpt(block.text), span: range && [range.start.offset, range.end.offset] };
}

export function article({ html: source, favor }: { html: string; favor: Favor }): Article {
  const { text, markdown, html, blocks, ...facts } = extract(source, { explain: true, favor });
  const rows = (blocks ?? []).map(rowOf);
  const kept = rows.filter((row) => row.kept);
  const shortFacts = Object.entries(facts).map(([name, fact]) => [name, typeof fact === "string" ? clip(fact) : fact]);
  return {
    facts: Object.fromEntries(shortFacts),
    text,
    markdown,
    reader: pack(readerRows(html)),
    blocks: pack(rows),
    keptCount: kept.length,
    bars: barsOf(blocks ?? []),
    keptSpans: flatten(kept.map((row) => row.span)),
  };
}
