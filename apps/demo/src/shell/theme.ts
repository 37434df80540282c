import { Signal } from "../workspace/signal.js";

type Theme = "light" | "dark";

const KEY = "tagmill:theme";
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

/** The theme is the visitor's own, so it is no part of a workspace. Where storage is refused, it lasts one visit. */
function withStorage<Result>(action: (storage: Storage) => Result): Result | undefined {
  try {
    return action(localStorage);
  } catch {
    return undefined;
  }
}

function shownTheme(): Theme {
  return (document.documentElement.dataset.theme as Theme | undefined) ?? (systemIsDark.matches ? "dark" : "light");
}

const kept = withStorage((storage) => storage.getItem(KEY));
if (kept === "light" || kept === "dark") document.documentElement.dataset.theme = kept;

export const theme = new Signal(shownTheme());
systemIsDark.addEventListener("change", () => theme.set(shownTheme()));

export function setTheme(chosen: Theme): void {
  document.documentElement.dataset.theme = chosen;
  withStorage((storage) => storage.setItem(KEY, chosen));
  theme.set(chosen);
}
