import type { ReactNode } from "react";
import { Virtuoso } from "react-virtuoso";
import { Select } from "../../parts/controls.js";
import { counted } from "../../parts/counted.js";
import { useSection } from "../../parts/sections.js";
import type { Article } from "../../tasks/article.js";
import { itemAt } from "../../tasks/packed-list.js";
import { CHUNK_LENGTHS } from "../../workspace/settings.js";
import { useSettings } from "../../workspace/store.js";

const LENGTHS = Object.fromEntries(
  CHUNK_LENGTHS.map((length) => [length, counted(Number(length), "character")]),
) as Record<(typeof CHUNK_LENGTHS)[number], string>;

export function Chunks({ chunks }: { chunks: NonNullable<Article["chunks"]> }): ReactNode {
  const [{ chunkLength }, change] = useSettings("article");
  const { first, length, pager } = useSection(chunks.length);
  const card = (index: number): ReactNode => {
    const { text = "", headings = [], url } = itemAt(chunks, index) ?? {};
    return (
      <div className="chunk">
        <p className="line">
          <span className="badge">{index + 1}</span>
          <strong className="clipped" dir="auto" title={url ?? undefined}>
            {headings.join(" › ")}
          </strong>
          <span className="spacer" />
          <span className="muted token-span">{counted(text.length, "character")}</span>
        </p>
        <pre>{text}</pre>
      </div>
    );
  };
  return (
    <>
      <div className="toolbar band">
        <strong>{counted(chunks.length, "chunk")}</strong>
        <span className="muted wide-only">Markdown cut at headings, for search and retrieval.</span>
        <span className="spacer" />
        <Select
          label="At most"
          options={LENGTHS}
          value={chunkLength}
          onChange={(chunkLength) => change({ chunkLength })}
        />
      </div>
      <Virtuoso
        key={first}
        className="scrolling"
        role="region"
        aria-label="Chunks"
        totalCount={length}
        itemContent={(index) => card(first + index)}
      />
      {pager}
    </>
  );
}
