import * as Tabs from "@radix-ui/react-tabs";
import { type ReactNode, Suspense, useState } from "react";
import { ErrorBoundary } from "react-error-boundary";
import { Empty } from "../parts/view-frame.js";
import type { ViewName } from "../workspace/settings.js";
import { setView, useWorkspace } from "../workspace/store.js";
import { VIEWS } from "./views.js";

/** A fault in one view must not take the editor, and what was typed in it, along. */
const UNDRAWABLE = <Empty title="This view could not be drawn">Your work is safe. Reload to try again.</Empty>;

export function ResultsPane(): ReactNode {
  const view = useWorkspace((workspace) => workspace.view);
  // With another page a view starts afresh, and shows nothing of the old one meanwhile.
  const original = useWorkspace(({ page }) => page.original);
  const [shown, setShown] = useState({ original, key: 0 });
  if (shown.original !== original) setShown({ original, key: shown.key + 1 });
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
        {Object.entries(VIEWS).map(([value, { View }]) => (
          <Tabs.Content key={value} value={value} className="panel" tabIndex={-1}>
            {value === view && (
              <ErrorBoundary key={shown.key} fallback={UNDRAWABLE}>
                <Suspense fallback={<div className="waiting" />}>
                  <View />
                </Suspense>
              </ErrorBoundary>
            )}
          </Tabs.Content>
        ))}
      </section>
    </Tabs.Root>
  );
}
