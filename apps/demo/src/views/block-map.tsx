import type { CSSProperties, MouseEvent, ReactNode } from "react";
import { sourceEditor } from "../editor/source-editor.js";
import { counted } from "../parts/counted.js";
import { SourceList } from "../parts/source-list.js";
import type { Article, BlockRow } from "../tasks/article.js";

/** The style sheet mixes a colour from `--score`. */
function scored(score: number): CSSProperties {
  return { "--score": `${Math.round(score * 100)}%` } as CSSProperties;
}

interface StripProps {
  article: Article;
  onOpen(block: number): void;
  children: ReactNode;
}

/** The whole page at a glance: a bar for each block, as wide as it is long and as tall as its score. */
export function BlockStrip({ article, onOpen, children }: StripProps): ReactNode {
  const { bars, blocks, keptCount, facts } = article;
  const open = ({ target }: MouseEvent): void => onOpen(Number((target as HTMLElement).dataset.block ?? -1));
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
      <span className="clipped block-text">{text}</span>
      <span className="mono muted">{tag}</span>
      <span className="block-reason">
        <strong>{kept ? "Kept" : "Dropped"}:</strong> {reason}
      </span>
    </div>
  );
}

export function BlockList({ article, firstChosen }: { article: Article; firstChosen: number }): ReactNode {
  return (
    <SourceList
      label="Blocks of the page"
      items={article.blocks}
      firstChosen={firstChosen}
      reveal={({ span }) => sourceEditor.reveal(span)}
      row={blockRow}
    />
  );
}
