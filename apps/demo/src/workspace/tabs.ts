/** In sessionStorage, which is this tab's own: its name. */
const TAB = "tagmill:tab";
/** In localStorage: the names of the tabs that have something in the database, the latest first. */
const TABS = "tagmill:tabs";
const MOST_TABS = 10;

const lockOf = (tab: string): string => `${TAB}:${tab}`;

export const keptTabs = (): string[] => localStorage.getItem(TABS)?.split(" ") ?? [];
export const earlierName = (): string | null => sessionStorage.getItem(TAB);

/** Takes a name for as long as this tab lives, unless another has it. A duplicated tab starts with its twin's. */
function claim(tab: string): Promise<boolean> {
  if (!navigator.locks) return Promise.resolve(true);
  return new Promise((resolve) => {
    const hold = (lock: Lock | null): Promise<never> | undefined => {
      resolve(lock !== null);
      return lock ? new Promise(() => {}) : undefined;
    };
    navigator.locks.request(lockOf(tab), { ifAvailable: true }, hold).catch(() => resolve(true));
  });
}

export async function nameThisTab(earlier: string | null): Promise<string> {
  if (earlier !== null && (await claim(earlier))) return earlier;
  const tab = crypto.getRandomValues(new Uint32Array(2)).join("-");
  await claim(tab);
  return tab;
}

/** Notes that this tab is in the database. Returns the tabs that make room for it, which are never open ones. */
export async function listTab(tab: string, place: "first" | "last"): Promise<string[]> {
  const others = keptTabs().filter((other) => other !== tab);
  localStorage.setItem(TABS, (place === "first" ? [tab, ...others] : [...others, tab]).join(" "));
  sessionStorage.setItem(TAB, tab);
  const { held = [] } = (await navigator.locks?.query().catch(() => null)) ?? {};
  const isOpen = (other: string): boolean => other === tab || held.some(({ name }) => name === lockOf(other));
  const tabs = keptTabs();
  const dropped = tabs.slice(MOST_TABS).filter((other) => !isOpen(other));
  localStorage.setItem(TABS, tabs.filter((other) => !dropped.includes(other)).join(" "));
  return dropped;
}
