/** The deadline passed. */
export class TimeoutError extends Error {
  override readonly name = "TimeoutError";
}

/** There is no browser, it would not start, or it or the page's tab crashed. */
export class BrowserError extends Error {
  override readonly name = "BrowserError";
}

/** The page could not be fetched or read. */
export class NavigationError extends Error {
  override readonly name = "NavigationError";
}

/** The address leads to a download, a PDF, a picture or plain text. */
export class NotAPageError extends NavigationError {}

/** The connection broke before the whole page had come. Another try may go better. */
export class BrokenConnectionError extends NavigationError {
  /** As Node names it. */
  readonly code = "ECONNRESET";

  constructor(url: string) {
    super(`cannot load ${url}: the connection broke before the end`);
  }
}

/** The server answered with a status of 400 or more. */
export class HttpError extends Error {
  override readonly name = "HttpError";

  constructor(
    readonly url: string,
    readonly status: number,
    /** The response's Retry-After header. */
    readonly retryAfter?: string,
  ) {
    super(`${url} answered with HTTP ${status}; to render the error page, set allowHttpErrors (--allow-http-errors)`);
  }
}

/** Playwright's message, without the name of the call before it and the log after it. */
export function reasonOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return message.split("\n")[0].replace(/^\w+\.\w+: /, "");
}
