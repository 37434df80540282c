import { Text } from "@codemirror/state";
import type { Sample } from "./samples.js";
import { DEFAULT_SETTINGS, type Settings, type ViewName } from "./settings.js";

/** Where a page came from. */
export interface Origin {
  name: string;
  sample?: Sample;
  /** The bytes of an opened file, to read again in another encoding. */
  file?: { bytes: Blob; encoding: string };
}

export interface Page extends Origin {
  /** Its line ends are LF, so that every offset agrees with the worker's. */
  text: Text;
  /** The text as it came. */
  original: Text;
}

/** All that a visitor has put in or chosen: what is kept, undone, linked to and saved. It is never changed in place. */
export interface Workspace {
  page: Page;
  view: ViewName;
  settings: Settings;
}

export const OWN_PAGE = "Your page";

export function pageOf(html: string, origin: Origin): Page {
  const text = Text.of(html.split(/\r\n?|\n/));
  return { ...origin, text, original: text };
}

/** What is still true of a page's origin: an edited page is no longer that sample or those bytes. */
export function originOf({ text, original, name, sample, file }: Page): Origin {
  if (text.eq(original)) return { name, sample, file };
  return { name: sample || name === OWN_PAGE ? OWN_PAGE : `${name.replace(/ \(edited\)$/, "")} (edited)` };
}

/** Options and queries stay. What pointed into the old page goes, though its recipe can be tried on the new one. */
export function withPage({ view, settings }: Workspace, page: Page): Workspace {
  return {
    page,
    view: view === "layout" ? "article" : view,
    settings: { ...settings, data: DEFAULT_SETTINGS.data, pick: { ...settings.pick, values: [] } },
  };
}

export function withSettings<View extends ViewName>(
  workspace: Workspace,
  view: View,
  change: Partial<Settings[View]>,
): Workspace {
  return { ...workspace, settings: { ...workspace.settings, [view]: { ...workspace.settings[view], ...change } } };
}

/** A sample with its own queries, and otherwise the given settings. */
export function sampleWorkspace(sample: Sample, settings: Settings = DEFAULT_SETTINGS): Workspace {
  const { data, pick } = DEFAULT_SETTINGS;
  return {
    page: pageOf(sample.html, { name: sample.name, sample }),
    view: sample.view,
    settings: {
      ...settings,
      pick,
      query: sample.queries,
      data: { ...data, kind: sample.dataKind ?? null },
      article: { ...settings.article, form: sample.articleForm ?? settings.article.form },
    },
  };
}

/** Whether anything was typed, opened or picked that choosing the sample again would not bring back. */
export function holdsWork({ page, settings: { query, pick, layout } }: Workspace): boolean {
  const queries = originOf(page).sample?.queries;
  if (!queries || pick.recipe !== "" || layout.snapshot) return true;
  return (["selector", "xpath", "expression", "recipe"] as const).some((kind) => query[kind] !== queries[kind]);
}
