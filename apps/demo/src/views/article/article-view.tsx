import { type ReactNode, useMemo } from "react";
import { PROSE, TextView } from "../../editor/text-view.js";
import { runErrand } from "../../engine/runner.js";
import { useTask } from "../../engine/use-task.js";
import { useSourceMarks } from "../../parts/choosing.js";
import { Segments, Select } from "../../parts/controls.js";
import { CopyButton, DownloadButton } from "../../parts/exports.js";
import { Empty, ViewFrame } from "../../parts/view-frame.js";
import { WholeValueButton } from "../../parts/whole-value.js";
import type { Article, ArticleFormat, Facts } from "../../tasks/article.js";
import { clip } from "../../tasks/excerpt.js";
import type { Settings } from "../../workspace/settings.js";
import { useSettings, useSource } from "../../workspace/store.js";
import { BlockList, BlockStrip } from "./block-map.js";
import { Chunks } from "./chunks.js";
import { Reader } from "./reader.js";

type Form = Settings["article"]["form"];

const FORMS: Record<Form, string> = {
  reader: "Reader",
  markdown: "Markdown",
  text: "Text",
  chunks: "Chunks",
  metadata: "Metadata",
  blocks: "Blocks",
};
const DOWNLOADS: Record<Form, [label: string, format: ArticleFormat, fileName: string]> = {
  reader: ["HTML", "html", "article.html"],
  markdown: ["Markdown", "markdown", "article.md"],
  text: ["Text", "text", "article.txt"],
  chunks: ["JSON", "chunks", "chunks.json"],
  metadata: ["JSON", "metadata", "metadata.json"],
  blocks: ["JSON", "blocks", "blocks.json"],
};
const FAVORS = { precision: "precision", balance: "balance", recall: "recall" };

function Metadata({ facts }: { facts: Facts }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <section className="scrolling" aria-label="Metadata" tabIndex={0}>
      <dl className="facts">
        {Object.entries(facts).map(([name, value]) => {
          const text = typeof value === "string" ? value : JSON.stringify(value);
          return (
            <div key={name}>
              <dt className="mono">{name}</dt>
              <dd className={value === null ? "cell-null" : undefined} dir="auto">
                {clip(text)} {clip(text) !== text && <WholeValueButton name={name} text={text} />}
              </dd>
            </div>
          );
        })}
      </dl>
    </section>
  );
}

function Content({ article, form }: { article: Article; form: Form }): ReactNode {
  if (form === "metadata") return <Metadata facts={article.facts} />;
  if (form === "blocks" && article.blocks.length > 0) return <BlockList article={article} />;
  if (article.text === "" || form === "blocks") {
    return <Empty title="No main content">Paste a page that has some text, or pick a sample.</Empty>;
  }
  if (form === "reader") return <Reader article={article} />;
  if (form === "chunks") return article.chunks && <Chunks chunks={article.chunks} />;
  return <TextView key={form} label={`Article as ${form}`} text={article[form]} extension={PROSE} />;
}

function callFor({ form, favor, chunkLength }: Settings["article"]): string {
  const call = favor === "balance" ? "extract(html)" : `extract(html, { favor: "${favor}" })`;
  if (form === "chunks") return `chunk(${call}, { maxLength: ${chunkLength} })`;
  return form === "markdown" ? `toDocument(${call})` : call;
}

export function ArticleView(): ReactNode {
  const [settings, change] = useSettings("article");
  const { form, favor, chunkLength } = settings;
  const source = useSource();
  const maxLength = form === "chunks" ? Number(chunkLength) : undefined;
  const input = useMemo(() => ({ favor, maxLength }), [favor, maxLength]);
  const task = useTask("article", source, input);
  const article = task.result;
  useSourceMarks("kept", article?.keptSpans, task.source);

  const [label, format, fileName] = DOWNLOADS[form];
  const controls = (
    <>
      <Segments label="Form of the article" options={FORMS} value={form} onChange={(form) => change({ form })} />
      <span className="spacer" />
      {article && (form === "markdown" || form === "text") && <CopyButton text={article[form]} />}
      {article && (article.text !== "" || format === "metadata" || format === "blocks") && (
        <DownloadButton
          label={label}
          fileName={fileName}
          make={() => runErrand("articleFile", { ...input, html: source.toString(), format })}
        />
      )}
    </>
  );
  return (
    <ViewFrame
      about="The main content, without menus, advertisements or footers. What was kept is green in the source."
      call={callFor(settings)}
      task={task}
      controls={controls}
    >
      {article && article.bars.length > 0 && (
        <BlockStrip article={article} onOpen={() => change({ form: "blocks" })}>
          <Select label="Favor" options={FAVORS} value={favor} onChange={(favor) => change({ favor })} />
        </BlockStrip>
      )}
      {article && <Content article={article} form={form} />}
    </ViewFrame>
  );
}
