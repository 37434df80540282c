import * as v from "valibot";
import { SAMPLES } from "./samples.js";
import { DEFAULT_SETTINGS, readSettings, readView, type Settings, type ViewName } from "./settings.js";
import { OWN_PAGE, originOf, pageOf, sampleWorkspace, type Workspace } from "./workspace.js";

/** A link or a file holds no workspace that can be opened, or cannot hold this one. */
export class WorkspaceError extends Error {}

const FORMAT = "tagmill-workspace";
/** Version 1 was only ever a link. */
export const VERSION = 2;

/** A workspace as JSON: in the browser's storage, in a link and in a file. */
export interface SavedWorkspace {
  format: typeof FORMAT;
  version: number;
  view: ViewName;
  settings: Partial<Settings>;
  page: { name?: string; sample?: string; html?: string };
}

const SAVED = v.object({
  format: v.literal(FORMAT),
  view: v.optional(v.unknown()),
  settings: v.optional(v.record(v.string(), v.unknown()), {}),
  page: v.object({ name: v.optional(v.string()), sample: v.optional(v.string()), html: v.optional(v.string()) }),
});

export function savedForm({ page, view, settings }: Workspace): SavedWorkspace {
  const { name, sample } = originOf(page);
  const html = page.text.toString();
  return { format: FORMAT, version: VERSION, view, settings, page: { name, sample: sample?.id, html } };
}

export function refuseOtherVersion(version: unknown): void {
  if (version !== VERSION) throw new WorkspaceError("it was made by another version of the demo");
}

export function readSavedForm(saved: unknown): Workspace {
  refuseOtherVersion(Object(saved).version);
  const { success, output } = v.safeParse(SAVED, saved);
  const named = success ? SAMPLES.find(({ id }) => id === output.page.sample) : undefined;
  const html = success ? (output.page.html ?? named?.html) : undefined;
  if (!success || html === undefined) throw new WorkspaceError("it is damaged or was cut short");
  // A sample may have been rewritten since.
  const sample = html === named?.html ? named : undefined;
  return {
    page: pageOf(html, { name: sample?.name ?? output.page.name ?? OWN_PAGE, sample }),
    view: readView(output.view),
    settings: readSettings(output.settings, sample ? sampleWorkspace(sample).settings : DEFAULT_SETTINGS),
  };
}

export function workspaceFile(workspace: Workspace): Blob {
  return new Blob([JSON.stringify(savedForm(workspace), null, 2), "\n"], { type: "application/json" });
}
