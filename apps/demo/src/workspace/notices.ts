import { Signal } from "./signal.js";

export interface Notice {
  message: string;
  isError: boolean;
  action?: { label: string; perform(): void };
}

const SHOWN_MS = 6000;

/** The next change of the workspace takes it away, so that it never outlives what it is about. */
export const notice = new Signal<Notice | null>(null);

/** Says for a moment that something was done. */
export function tell(message: string, action?: Notice["action"]): void {
  const told = { message, isError: false, action };
  notice.set(told);
  setTimeout(() => notice.get() === told && notice.set(null), SHOWN_MS);
}

/** Says what went wrong. */
export function complain(message: string, action?: Notice["action"]): void {
  notice.set({ message, isError: true, action });
}
