import { useSyncExternalStore } from "react";

export interface Notice {
  message: string;
  isError: boolean;
}

const SHOWN_MS = 5000;
const listeners = new Set<() => void>();
let current: Notice | null = null;

export function setNotice(notice: Notice | null): void {
  current = notice;
  for (const listener of listeners) listener();
}

/** Says for a moment that something was done. */
export function tell(message: string): void {
  const notice = { message, isError: false };
  setNotice(notice);
  setTimeout(() => current === notice && setNotice(null), SHOWN_MS);
}

/** Says what went wrong, until it is dismissed. */
export function complain(message: string): void {
  setNotice({ message, isError: true });
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useNotice(): Notice | null {
  return useSyncExternalStore(subscribe, () => current);
}
