import { type ReactNode, useMemo, useState } from "react";
import { sourceEditor } from "../editor/source-editor.js";
import { TextView } from "../editor/text-view.js";
import { useSource, useSourceMarks } from "../editor/use-source.js";
import { useTask } from "../engine/use-task.js";
import { Segments, Select } from "../parts/controls.js";
import { CopyButton } from "../parts/exports.js";
import { Empty, ViewFrame } from "../parts/view-frame.js";
import type { Article, Facts, Favor } from "../tasks/article.js";
import { itemAt } from "../tasks/packed-list.js";
import { BlockList, BlockStrip } from "./block-map.js";
import { Reader } from "./reader.js";

const FORMS = { reader: "Reader", markdown: "Markdown", text: "Text", metadata: "Metadata", blocks: "Blocks" };
const FAVORS: Record<Favor, string> = { precision: "precision", balance: "balance", recall: "recall" };

type Form = keyof typeof FORMS;

function Metadata({ facts }: { facts: Facts }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <section className="scrolling" aria-label="Metadata" tabIndex={0}>
      <dl className="facts">
        {Object.entries(facts).map(([name, value]) => (
          <div key={name}>
            <dt className="mono">{name}</dt>
            <dd className={value === null ? "cell-null" : undefined}>{String(value)}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function Content({ article, form, block }: { article: Article; form: Form; block: number }): ReactNode {
  if (form === "metadata") return <Metadata facts={article.facts} />;
  if (form === "blocks" && article.blocks.length > 0) {
    return <BlockList key={block} article={article} firstChosen={block} />;
  }
  if (article.text === "" || form === "blocks") {
    return <Empty title="No main content">Paste a page that has some text, or pick a sample.</Empty>;
  }
  return form === "reader" ? (
    <Reader article={article} />
  ) : (
    <TextView label={`Article as ${form}`} text={article[form]} />
  );
}

export function ArticleView({ page }: { page?: string }): ReactNode {
  const [form, setForm] = useState<Form>("reader");
  const [favor, setFavor] = useState<Favor>("balance");
  const [block, setBlock] = useState(-1);
  const settings = useMemo(() => ({ favor }), [favor]);
  const task = useTask("article", useSource(), settings);
  const article = task.result;
  useSourceMarks("kept", article?.keptSpans);

  const openBlock = (index: number): void => {
    setForm("blocks");
    setBlock(index);
    if (article && index >= 0) sourceEditor.reveal(itemAt(article.blocks, index)?.span ?? null);
  };
  const controls = (
    <>
      <Segments<Form> label="Form of the article" options={FORMS} value={form} onChange={setForm} />
      <span className="spacer" />
      {article && (form === "markdown" || form === "text") && <CopyButton text={article[form]} />}
    </>
  );
  return (
    <ViewFrame
      about="The main content, without menus, advertisements or footers. What was kept is green in the source."
      call={favor === "balance" ? "extract(html)" : `extract(html, { favor: "${favor}" })`}
      task={task}
      controls={controls}
    >
      {article && article.bars.length > 0 && (
        <BlockStrip article={article} onOpen={openBlock}>
          <Select label="Favor" options={FAVORS} value={favor} onChange={setFavor} />
        </BlockStrip>
      )}
      {article && <Content key={page} article={article} form={form} block={block} />}
    </ViewFrame>
  );
}
