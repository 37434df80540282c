import type { ChangeDesc, Text } from "@codemirror/state";
import { useSyncExternalStore } from "react";
import { notice, tell } from "./notices.js";
import { noteEdit, spanAfter } from "./positions.js";
import { SAMPLES, type Sample } from "./samples.js";
import type { Settings, ViewName } from "./settings.js";
import { Signal } from "./signal.js";
import {
  holdsWork,
  type Origin,
  pageOf,
  sampleWorkspace,
  type Workspace,
  withPage,
  withSettings,
} from "./workspace.js";

export interface Timeline {
  present: Workspace;
  /** What Undo brings back, and what Redo does, each with the next one last. */
  past: Workspace[];
  future: Workspace[];
}

const MOST_STEPS = 30;
const MOST_CHARACTERS = 64_000_000;

export const timeline = new Signal<Timeline>({ present: sampleWorkspace(SAMPLES[0]), past: [], future: [] });
timeline.subscribe(() => notice.get() && notice.set(null));

export function currentWorkspace(): Workspace {
  return timeline.get().present;
}

export function useWorkspace<Part>(select: (workspace: Workspace) => Part): Part {
  return useSyncExternalStore(timeline.subscribe, () => select(currentWorkspace()));
}

export function useSource(): Text {
  return useWorkspace(({ page }) => page.text);
}

/** For what loses nothing, or what an editor's own history can undo. */
function change(present: Workspace): void {
  timeline.set({ ...timeline.get(), present });
}

export function setView(view: ViewName): void {
  change({ ...currentWorkspace(), view });
}

export function changeSettings<View extends ViewName>(view: View, changed: Partial<Settings[View]>): void {
  change(withSettings(currentWorkspace(), view, changed));
}

export function useSettings<View extends ViewName>(
  view: View,
): [Settings[View], (changed: Partial<Settings[View]>) => void] {
  return [useWorkspace(({ settings }) => settings[view]), (changed) => changeSettings(view, changed)];
}

export function editPage(text: Text, changes: ChangeDesc): void {
  const workspace = currentWorkspace();
  noteEdit(workspace.page.text, changes, text);
  const values = workspace.settings.pick.values.map(({ span, ...value }) => ({
    ...value,
    span: span && !changes.touchesRange(span[0] + 1, span[1] - 1) ? spanAfter(span, changes) : null,
  }));
  change(withSettings({ ...workspace, page: { ...workspace.page, text } }, "pick", { values }));
}

function newest(steps: Workspace[]): Workspace[] {
  let size = 0;
  const lastDropped = steps.findLastIndex(({ page, settings }) => {
    const isOver = size > MOST_CHARACTERS;
    size += page.text.length + (settings.layout.snapshot?.json.length ?? 0);
    return isOver;
  });
  return steps.slice(lastDropped + 1).slice(-MOST_STEPS);
}

/** Puts another workspace in place of this one, which Undo brings back. */
export function replaceWorkspace(next: Workspace, done: string): void {
  const { present, past, future } = timeline.get();
  const wasWork = holdsWork(present);
  // What was undone may have been typed in, so it joins the past. A walk through the samples is one step.
  const steps = [...past, ...future.filter(holdsWork), ...(wasWork || holdsWork(next) ? [present] : [])];
  timeline.set({ present: next, past: newest(steps), future: [] });
  if (wasWork) tell(done, { label: "Undo", perform: undoReplacement });
}

export function replacePage(html: string, origin: Origin, done: string): void {
  replaceWorkspace(withPage(currentWorkspace(), pageOf(html, origin)), done);
}

export function chooseSample(sample: Sample): void {
  const { page, view, settings } = currentWorkspace();
  // Someone who went to another view on purpose stays there.
  const stays = view !== "layout" && view !== (page.sample?.view ?? "article");
  // Likewise a form of the article stays, unless it was the last sample's doing.
  const form = settings.article.form === page.sample?.articleForm ? "reader" : settings.article.form;
  const next = sampleWorkspace(sample, { ...settings, article: { ...settings.article, form } });
  replaceWorkspace(stays ? { ...next, view } : next, `Opened the sample “${sample.name}”.`);
}

export function undoReplacement(): void {
  const { present, past, future } = timeline.get();
  if (past.length > 0)
    timeline.set({ present: past[past.length - 1], past: past.slice(0, -1), future: [...future, present] });
}

export function redoReplacement(): void {
  const { present, past, future } = timeline.get();
  if (future.length > 0)
    timeline.set({ present: future[future.length - 1], past: [...past, present], future: future.slice(0, -1) });
}
