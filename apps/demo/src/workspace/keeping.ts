import { createStore, delMany, getMany, setMany, type UseStore } from "idb-keyval";
import { complain } from "./notices.js";
import { readSavedForm, type SavedWorkspace, savedForm } from "./saved-form.js";
import { Signal } from "./signal.js";
import { currentWorkspace, type Timeline, timeline } from "./store.js";
import { earlierName, keptTabs, listTab, nameThisTab } from "./tabs.js";
import { holdsWork } from "./workspace.js";

/** In sessionStorage, which is this tab's own: what had not reached the database when it was left. */
const UNSAVED = "tagmill:unsaved";
const PAUSE_MS = 400;

type SavedSteps = Record<"past" | "future", SavedWorkspace[]>;

interface Unsaved {
  present: SavedWorkspace;
  replaced?: SavedWorkspace;
}

const keysOf = (tab: string): string[] => [`${tab}:present`, `${tab}:steps`];

/** False for as long as the browser's storage is full or refused. */
export const isKept = new Signal(true);

/** Returns whether the database lacks some of it. */
async function restore(database: UseStore, tab: string | undefined): Promise<boolean> {
  const [stored, steps] = tab ? await getMany(keysOf(tab), database) : [];
  const unsaved: Unsaved | null = JSON.parse(sessionStorage.getItem(UNSAVED) ?? "null");
  const present = unsaved?.present ?? stored;
  if (!present) return false;
  const { past = [], future = [] }: Partial<SavedSteps> = steps ?? {};
  if (unsaved?.replaced && JSON.stringify(unsaved.replaced) !== JSON.stringify(past.at(-1)))
    past.push(unsaved.replaced);
  timeline.set({ present: readSavedForm(present), past: past.map(readSavedForm), future: future.map(readSavedForm) });
  return unsaved !== null;
}

/** Writes the timeline to the database as it changes. */
class Keeper {
  /** What the database is known to hold. */
  private saved?: Timeline;
  /** A tab in which nothing was done must not become the latest. */
  private hasChanged = false;
  private timer?: number;

  constructor(
    private readonly database: UseStore,
    private readonly tab: string,
  ) {}

  private get isSaved(): boolean {
    return !this.hasChanged || timeline.get() === this.saved;
  }

  /** Typing waits for a pause. A replacement does not, since what it replaced is nowhere else. */
  readonly schedule = (): void => {
    this.hasChanged = true;
    clearTimeout(this.timer);
    this.timer = window.setTimeout(this.save, timeline.get().past === this.saved?.past ? PAUSE_MS : 0);
  };

  readonly save = async (): Promise<void> => {
    if (!this.isSaved) await this.write();
  };

  async write(): Promise<void> {
    const saving = timeline.get();
    const { present, past, future } = saving;
    const [presentKey, stepsKey] = keysOf(this.tab);
    const entries: [string, SavedWorkspace | SavedSteps][] = [[presentKey, savedForm(present)]];
    if (past !== this.saved?.past)
      entries.push([stepsKey, { past: past.map(savedForm), future: future.map(savedForm) }]);
    try {
      await setMany(entries, this.database);
      const dropped = await listTab(this.tab, this.hasChanged ? "first" : "last");
      this.saved = saving;
      if (this.isSaved) sessionStorage.removeItem(UNSAVED);
      await delMany(dropped.flatMap(keysOf), this.database);
      isKept.set(true);
    } catch {
      isKept.set(false);
    }
  }

  /** A page that is being left cannot wait for the database. Returns whether the work is safe. */
  readonly stash = (): boolean => {
    if (this.isSaved) return true;
    void this.save();
    const { present, past } = timeline.get();
    const replaced = past === this.saved?.past ? undefined : past.at(-1);
    const unsaved: Unsaved = { present: savedForm(present), replaced: replaced && savedForm(replaced) };
    try {
      sessionStorage.setItem(UNSAVED, JSON.stringify(unsaved));
      return true;
    } catch {
      return false;
    }
  };
}

/** Brings back this tab's workspace, or in a new tab the latest one, and keeps it from then on. */
export async function keepWorkspace(): Promise<void> {
  // A stash outlasts a reload, but not the closing of the tab.
  window.addEventListener("beforeunload", (event) => {
    if (!isKept.get() && holdsWork(currentWorkspace())) event.preventDefault();
  });
  try {
    const database = createStore("tagmill-demo", "workspaces");
    const earlier = earlierName();
    const tabs = keptTabs();
    const origin = tabs.find((tab) => tab === earlier) ?? tabs.at(0);
    const isBehind = await restore(database, origin).catch(() => null);
    // What cannot be read, perhaps for being from a later version, is left under its own name.
    const name = await nameThisTab(isBehind === null ? null : earlier);
    const keeper = new Keeper(database, name);
    if (isBehind === null) complain("The work that this browser kept could not be opened.");
    else if (isBehind) keeper.schedule();
    // The tab that it came from may go on to other work.
    else if (origin !== undefined && origin !== name) void keeper.write();
    timeline.subscribe(keeper.schedule);
    document.addEventListener("visibilitychange", keeper.save);
    window.addEventListener("pagehide", keeper.stash);
    window.addEventListener("beforeunload", (event) => keeper.stash() || event.preventDefault());
  } catch {
    isKept.set(false);
  }
}
