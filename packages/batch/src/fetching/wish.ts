import { Failure } from "../failure.js";

/** What a caller asks of one fetch, by a browser or without. */
export interface Wish {
  /** The most bytes to take. Without it, the body comes as a `stream`. */
  pageSize?: number;
  /** It is an archive or JSON Lines, whatever its type says, so its download may take any time. */
  holdsMany?: boolean;
  /** Tabs that hold their host's turns may be waiting for it, so it must not wait for one. */
  isUrgent?: boolean;
  /** Keeps the user's headers off the request, but for the User-Agent. */
  isStranger?: boolean;
  /** Called before each redirect is followed. It throws to stop there. */
  checkRedirect?(to: URL): Promise<void>;
  /** Called before the body is read. It throws to do without. */
  checkType?(mediaType: string): void;
  /** Runs each try in a browser, from when it has its tab and its turn at the host. It keeps both through its redirects. */
  inTab?<Result>(render: () => Promise<Result>): Promise<Result>;
}

/** The browser found a download, a picture or the like. */
export class NotAPage extends Failure {}

export function headersFor<Value>(headers: Record<string, Value>, { isStranger }: Wish): Record<string, Value> {
  return isStranger ? Object.fromEntries(Object.entries(headers).filter(([name]) => name === "user-agent")) : headers;
}
