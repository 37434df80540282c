import * as Tabs from "@radix-ui/react-tabs";
import type { ReactNode } from "react";
import { ErrorBoundary } from "react-error-boundary";
import { Empty } from "../parts/view-frame.js";
import { ArticleView } from "../views/article-view.js";
import { LayoutView } from "../views/layout-view.js";
import { PageDataView } from "../views/page-data-view.js";
import { QueryView } from "../views/query-view.js";
import { RepairsView } from "../views/repairs-view.js";
import { TokensView } from "../views/tokens-view.js";
import { TreeView } from "../views/tree-view.js";
import type { FileOpening } from "./use-file-opening.js";
import type { Workspace } from "./use-workspace.js";
import { VIEWS, type ViewName } from "./views.js";

/** A fault in one view must not take the editor, and what was typed in it, along. */
const UNDRAWABLE = <Empty title="This view could not be drawn">Your source is safe. Switch views to try again.</Empty>;

export function ResultsPane({ workspace, files }: { workspace: Workspace; files: FileOpening }): ReactNode {
  const { origin, view, queries, setView, changeQueries, load } = workspace;
  // A newly loaded page starts afresh, but keeps the form in which an article was being read.
  const page = origin?.name;
  const contents: Record<ViewName, ReactNode> = {
    article: <ArticleView page={page} />,
    query: <QueryView key={page} queries={queries} onChange={changeQueries} />,
    repairs: <RepairsView />,
    tree: <TreeView key={page} />,
    tokens: <TokensView key={page} />,
    data: <PageDataView key={page} />,
    layout: (
      <LayoutView
        file={files.snapshot}
        onOpen={files.openSnapshot}
        onEdit={(html) => load(html, { name: "Snapshot" })}
      />
    ),
  };
  return (
    <Tabs.Root asChild value={view} onValueChange={(name) => setView(name as ViewName)}>
      <section className="pane results-pane" aria-label="Results">
        <Tabs.List className="tabs" aria-label="Views">
          {Object.entries(VIEWS).map(([value, { name, Icon }]) => (
            <Tabs.Trigger key={value} value={value}>
              <Icon />
              {name}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        {Object.entries(contents).map(([value, content]) => (
          <Tabs.Content key={value} value={value} className="panel" tabIndex={-1}>
            <ErrorBoundary fallback={UNDRAWABLE} resetKeys={[origin]}>
              {origin && content}
            </ErrorBoundary>
          </Tabs.Content>
        ))}
      </section>
    </Tabs.Root>
  );
}
