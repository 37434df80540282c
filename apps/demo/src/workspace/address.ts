import { readFragment, writeFragment } from "./link.js";
import { complain } from "./notices.js";
import { WorkspaceError } from "./saved-form.js";
import { currentWorkspace, replaceWorkspace, timeline } from "./store.js";
import type { Workspace } from "./workspace.js";

/** The workspace of which the address bar holds a link. */
let linked: Workspace | undefined;

function setFragment(fragment: string): void {
  history.replaceState(null, "", location.pathname + location.search + (fragment && `#${fragment}`));
}

function followLink(): void {
  try {
    const workspace = readFragment(location.hash.slice(1));
    if (!workspace) return;
    const fragment = writeFragment(workspace);
    // On a reload it is already there.
    const isOpen = fragment !== null && fragment === writeFragment(currentWorkspace());
    linked = isOpen ? currentWorkspace() : workspace;
    if (!isOpen) replaceWorkspace(workspace, "Opened the link.");
  } catch (error) {
    if (!(error instanceof WorkspaceError)) throw error;
    complain(`Cannot open this link: ${error.message}.`);
  }
}

/** Opens links. One leaves the address bar with the first change, or a reload would put it over later work. */
export function followLinks(): void {
  followLink();
  window.addEventListener("hashchange", followLink);
  timeline.subscribe(() => {
    if (location.hash !== "" && currentWorkspace() !== linked) setFragment("");
  });
}

/** Puts a link to the workspace in the address bar, and returns it. Null if the workspace does not fit. */
export function makeLink(): string | null {
  const fragment = writeFragment(currentWorkspace());
  if (fragment === null) return null;
  linked = currentWorkspace();
  setFragment(fragment);
  return location.href;
}
