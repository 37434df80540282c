import type { Page, Request } from "playwright-core";
import { withoutLogin } from "../snapshot/addresses.js";

/** These stay open by design, or change nothing in the page. */
const BACKGROUND_TYPES = new Set(["eventsource", "websocket", "media", "ping"]);

export const BROKEN_CONNECTION =
  /ERR_(?:EMPTY_RESPONSE|CONNECTION_(?:RESET|CLOSED|ABORTED)|CONTENT_LENGTH_MISMATCH|INCOMPLETE_CHUNKED_ENCODING|HTTP2_PROTOCOL_ERROR)/;

/** What a page is fetching, and how its top frame's latest navigation went. */
export class Traffic {
  readonly pending = new Set<Request>();
  /** Grows whenever a request starts or ends. */
  events = 0;
  response: { url: string; status: number; retryAfter?: string } | undefined;
  failure: { url: string; code: string } | undefined;

  /** `onBreak` hears that the top document will never be whole. The browser would leave it loading for ever. */
  constructor(page: Page, onBreak: (url: string) => void) {
    const isTop = (request: Request): boolean => request.isNavigationRequest() && request.frame() === page.mainFrame();
    const end = (request: Request): void => {
      if (this.pending.delete(request)) this.events++;
    };
    page.on("request", (request) => {
      if (BACKGROUND_TYPES.has(request.resourceType())) return;
      // The requests of a document that is being left may never be reported as ended.
      if (isTop(request)) this.pending.clear();
      this.pending.add(request);
      this.events++;
    });
    page.on("response", (response) => {
      if (!isTop(response.request())) return;
      const retryAfter = response.headers()["retry-after"];
      this.response = { url: withoutLogin(response.url()), status: response.status(), retryAfter };
    });
    page.on("requestfinished", end);
    page.on("requestfailed", (request) => {
      end(request);
      if (!isTop(request)) return;
      this.failure = { url: withoutLogin(request.url()), code: request.failure()?.errorText ?? "" };
      if (BROKEN_CONNECTION.test(this.failure.code)) onBreak(this.failure.url);
    });
  }
}
