import { createStore, delMany, getMany, setMany, type UseStore } from "idb-keyval";
import { complain } from "./notices.js";
import { readSavedForm, type SavedWorkspace, savedForm } from "./saved-form.js";
import { type Timeline, timeline } from "./store.js";

/** In sessionStorage, which is this tab's own: its name, and what had not reached the database when it was left. */
const TAB = "tagmill:tab";
const UNSAVED = "tagmill:unsaved";
/** In localStorage: the names of the tabs that have something in the database, the latest first. */
const TABS = "tagmill:tabs";
const MOST_TABS = 10;
const PAUSE_MS = 400;

type SavedSteps = Record<"past" | "future", SavedWorkspace[]>;

interface Unsaved {
  present: SavedWorkspace;
  replaced?: SavedWorkspace;
}

const keysOf = (tab: string): string[] => [`${tab}:present`, `${tab}:steps`];
const keptTabs = (): string[] => localStorage.getItem(TABS)?.split(" ") ?? [];

/** Takes a name for as long as this tab lives, unless another has it. A duplicated tab starts with its twin's. */
function claim(tab: string): Promise<boolean> {
  if (!navigator.locks) return Promise.resolve(true);
  return new Promise((resolve) => {
    const hold = (lock: Lock | null): Promise<never> | undefined => {
      resolve(lock !== null);
      return lock ? new Promise(() => {}) : undefined;
    };
    navigator.locks.request(`${TAB}:${tab}`, { ifAvailable: true }, hold).catch(() => resolve(true));
  });
}

async function nameThisTab(earlier: string | null): Promise<string> {
  if (earlier !== null && (await claim(earlier))) return earlier;
  const tab = crypto.getRandomValues(new Uint32Array(2)).join("-");
  await claim(tab);
  return tab;
}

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
    if (this.isSaved) return;
    const saving = timeline.get();
    const { present, past, future } = saving;
    const [presentKey, stepsKey] = keysOf(this.tab);
    const entries: [string, SavedWorkspace | SavedSteps][] = [[presentKey, savedForm(present)]];
    if (past !== this.saved?.past)
      entries.push([stepsKey, { past: past.map(savedForm), future: future.map(savedForm) }]);
    try {
      const tabs = [this.tab, ...keptTabs().filter((tab) => tab !== this.tab)];
      await setMany(entries, this.database);
      localStorage.setItem(TABS, tabs.slice(0, MOST_TABS).join(" "));
      sessionStorage.setItem(TAB, this.tab);
      this.saved = saving;
      if (this.isSaved) sessionStorage.removeItem(UNSAVED);
      await delMany(tabs.slice(MOST_TABS).flatMap(keysOf), this.database);
    } catch {
      warnOnce();
    }
  };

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

let hasWarned = false;

function warnOnce(): void {
  if (!hasWarned) complain("This browser does not let the page keep your work. Use Save before you leave.");
  hasWarned = true;
}

/** Brings back this tab's workspace, or in a new tab the latest one, and keeps it from then on. */
export async function keepWorkspace(): Promise<void> {
  try {
    const database = createStore("tagmill-demo", "workspaces");
    const earlier = sessionStorage.getItem(TAB);
    const tabs = keptTabs();
    const isBehind = await restore(database, tabs.find((tab) => tab === earlier) ?? tabs[0]).catch(() => null);
    // What cannot be read, perhaps for being from a later version, is left under its own name.
    const keeper = new Keeper(database, await nameThisTab(isBehind === null ? null : earlier));
    if (isBehind === null) complain("The work that this browser kept could not be opened.");
    if (isBehind) keeper.schedule();
    timeline.subscribe(keeper.schedule);
    document.addEventListener("visibilitychange", keeper.save);
    window.addEventListener("pagehide", keeper.stash);
    window.addEventListener("beforeunload", (event) => keeper.stash() || event.preventDefault());
  } catch {
    warnOnce();
  }
}
