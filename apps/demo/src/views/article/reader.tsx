import { Image } from "lucide-react";
import { createElement, Fragment, type ReactNode } from "react";
import { Virtuoso } from "react-virtuoso";
import { directionOf } from "../../parts/direction.js";
import { useSection } from "../../parts/sections.js";
import type { Article, Facts } from "../../tasks/article.js";
import { clip } from "../../tasks/excerpt.js";
import { itemAt } from "../../tasks/packed-list.js";
import type { ReaderNode } from "../../tasks/reader.js";

/** None of these can run, load or navigate. Any other element gives way to its content. */
const INERT_TAGS = new Set(
  `p blockquote pre ul ol li dl dt dd figure figcaption table caption thead tbody tfoot tr th td
   b strong i em u s del ins mark small sub sup code kbd q cite ruby rt rp
   math mrow mi mn mo ms mtext mfrac msqrt mroot msub msup msubsup munder mover munderover mtable mtr mtd`.split(/\s+/),
);

function draw(node: ReaderNode): ReactNode {
  if (typeof node === "string") return node;
  const { tag, note, colSpan, rowSpan, start } = node;
  const content = createElement(Fragment, null, ...node.children.map(draw));
  if (tag === "annotation") return null;
  if (tag === "br" || tag === "hr") return createElement(tag);
  if (/^h[1-6]$/.test(tag)) return createElement(tag <= "h2" ? "h3" : "h4", null, content);
  if (INERT_TAGS.has(tag)) return createElement(tag, { colSpan, rowSpan, start }, content);
  if (tag === "a") {
    return (
      <span className="reader-link" title={note}>
        {content}
      </span>
    );
  }
  if (tag !== "img") return content;
  return (
    <span className="reader-image" title={note}>
      <Image />
      <span>Image, not loaded{node.children.length > 0 && <>: {content}</>}</span>
    </span>
  );
}

function Headline({ context: { title, siteName, author, published } }: { context: Facts }): ReactNode {
  return (
    <div className="reader-row reader-head" dir={directionOf(title ?? "")}>
      {siteName && <p className="reader-site">{clip(siteName)}</p>}
      {title && <h2>{clip(title)}</h2>}
      <p className="reader-byline">
        {author && <bdi>{clip(author)}</bdi>}
        {author && published && " · "}
        {published && <bdi>{published.slice(0, 10)}</bdi>}
      </p>
    </div>
  );
}

const COMPONENTS = { Header: Headline };

export function Reader({ article: { facts, reader } }: { article: Article }): ReactNode {
  const { first, length, pager } = useSection(reader.length);
  return (
    <>
      <Virtuoso
        key={first}
        className="reader"
        role="article"
        aria-label="Reader view"
        lang={facts.language ?? undefined}
        context={facts}
        components={COMPONENTS}
        totalCount={length}
        increaseViewportBy={1500}
        itemContent={(index) => (
          <div className="reader-row" dir="auto">
            {draw(itemAt(reader, first + index) ?? "")}
          </div>
        )}
      />
      {pager}
    </>
  );
}
