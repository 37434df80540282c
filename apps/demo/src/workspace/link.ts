import lzString from "lz-string";
import { SAMPLES } from "./samples.js";
import { readSavedForm, refuseOtherVersion, savedForm, VERSION, WorkspaceError } from "./saved-form.js";
import { DEFAULT_SETTINGS, VIEW_NAMES } from "./settings.js";
import { originOf, sampleWorkspace, type Workspace } from "./workspace.js";

/** Longer links get cut by mail and chat programs. The bound also limits what a link can expand to. */
const LONGEST_FRAGMENT = 8000;
/** More than this is not worth compressing to find out. */
const LONGEST_SOURCE = 100_000;

/** Null for a workspace that is too large for a link. */
export function writeFragment(workspace: Workspace): string | null {
  const { page, settings } = workspace;
  if (page.text.length + (settings.layout.snapshot?.json.length ?? 0) > LONGEST_SOURCE) return null;
  const { sample } = originOf(page);
  const usual = sample ? sampleWorkspace(sample).settings : DEFAULT_SETTINGS;
  const changed = VIEW_NAMES.filter((view) => JSON.stringify(settings[view]) !== JSON.stringify(usual[view]));
  const saved = savedForm(workspace);
  const json = JSON.stringify({
    ...saved,
    settings: Object.fromEntries(changed.map((view) => [view, settings[view]])),
    page: sample ? { sample: sample.id } : saved.page,
  });
  // The closing mark shows whether the link arrived whole.
  const packed = `${lzString.compressToEncodedURIComponent(json)}.z`;
  const fragment = new URLSearchParams({ v: String(VERSION), w: packed }).toString();
  return fragment.length > LONGEST_FRAGMENT ? null : fragment;
}

function unpack<Value>(packed: string | null, read: (text: string) => Value): Value {
  let cause: unknown;
  try {
    const text = packed?.endsWith(".z") ? lzString.decompressFromEncodedURIComponent(packed.slice(0, -2)) : null;
    if (typeof text === "string") return read(text);
  } catch (error) {
    cause = error;
  }
  throw new WorkspaceError("it is damaged or was cut short", { cause });
}

/** Version 1 held the page, the view and one query. */
function upgraded(fields: URLSearchParams): unknown {
  const sample = SAMPLES.find(({ id }) => id === fields.get("sample"));
  const kind = fields.get("kind");
  const query = { ...(sample ?? SAMPLES[0]).queries, ...(kind && { kind, [kind]: fields.get("query") ?? "" }) };
  return {
    ...savedForm(sampleWorkspace(SAMPLES[0])),
    view: fields.get("view"),
    settings: { query },
    page: sample ? { sample: sample.id } : { name: "From a link", html: unpack(fields.get("html"), String) },
  };
}

/** Null for a fragment that is no link to a workspace. */
export function readFragment(fragment: string): Workspace | null {
  const fields = new URLSearchParams(fragment);
  if (!fields.has("v")) return null;
  if (fragment.length > LONGEST_FRAGMENT) throw new WorkspaceError("it is longer than any that the demo makes");
  if (fields.get("v") === "1") return readSavedForm(upgraded(fields));
  refuseOtherVersion(Number(fields.get("v")));
  return readSavedForm(unpack(fields.get("w"), JSON.parse));
}
