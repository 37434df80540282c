import type { CSSProperties, MouseEvent, ReactNode } from "react";
import { useChosenRow } from "../../parts/choosing.js";
import { counted } from "../../parts/counted.js";
import { SourceList } from "../../parts/source-list.js";
import type { Article, BlockRow } from "../../tasks/article.js";
import { excerpt } from "../../tasks/excerpt.js";

const LIST = "Blocks of the page";

/** The style sheet mixes a colour from `--score`. */
function scored(score: number): CSSProperties {
  return { "--score": `${Math.round(score * 100)}%` } as CSSProperties;
}

interface StripProps {
  article: Article;
  onOpen(): void;
  children: ReactNode;
}

/** The whole page at a glance: a bar for each block, as wide as it is long and as tall as its score. */
export function BlockStrip({ article, onOpen, children }: StripProps): ReactNode {
  const { bars, blocks, keptCount, facts } = article;
  const [, choose] = useChosenRow(LIST, blocks);
  const open = ({ target }: MouseEvent): void => {
    const { block } = (target as HTMLElement).dataset;
    onOpen();
    if (block) choose(Number(block));
  };
  return (
    <div className="strip">
      <button type="button" className="strip-bars" aria-label="Show why each block was kept or dropped" onClick={open}>
        {bars.map(({ firstBlock, score, length }) => (
          <span key={firstBlock} data-block={firstBlock} style={{ ...scored(score), flexGrow: Math.sqrt(length) }} />
        ))}
      </button>
      <div className="strip-legend">
        <span>
          <strong>
            Kept {keptCount.toLocaleString("en")} of {counted(blocks.length, "block")}
          </strong>
          {facts.type && (
            <span className="wide-only">{` · ${facts.type} · confidence ${Math.round(facts.confidence * 100)}%`}</span>
          )}
        </span>
        <span className="strip-scale">
          clutter <i /> content
        </span>
        {children}
      </div>
    </div>
  );
}

function blockRow({ score, kept, tag, text, reason }: BlockRow): ReactNode {
  return (
    <div className="block" style={scored(score)} data-kept={kept}>
      <span className="block-score mono">{score.toFixed(2)}</span>
      <span className="clipped block-text" dir="auto">
        {excerpt(text)}
      </span>
      <span className="mono muted">{tag}</span>
      <span className="block-reason">
        <strong>{kept ? "Kept" : "Dropped"}:</strong> {reason}
      </span>
    </div>
  );
}

export function BlockList({ article }: { article: Article }): ReactNode {
  return <SourceList label={LIST} items={article.blocks} row={blockRow} wholeText={({ text }) => text} />;
}
